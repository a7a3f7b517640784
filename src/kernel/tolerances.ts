// The engine's tolerances; a constant of one function's method stands beside that function.
// Lengths are shares of a body's size (the radius of the largest disc that fits in it), so no unit needs setting.
// A pair's size is that of its smaller dynamic body; those about how far one may pass into the other (DEEPEST_PUSH,
// CROWD_GIVE, MOST_GIVE, SOFT_TRAVEL) go by the mean of the two.

/** Bodies this close have met: above the rounding of a position a billion sizes from the origin. */
export const TOUCH: f64 = 1e-6;
/** Touching bodies part at this gap, so that a trembling pile sends no events. */
export const RELEASE: f64 = 0.02;
/** The solver takes a slow pair this far ahead of its meeting, as it may change their speeds. */
export const FORESIGHT: f64 = 0.05;
/** The higher corner of a face gets a row within this gap, so that a rocking box lands on it. */
export const SECOND_POINT: f64 = 0.25;
/** A contact keeps its normal and lever arms until its bodies have slid or turned this far (Catto's contact recycling). */
export const RECYCLE: f64 = 0.01;
export const CROWD_RECYCLE: f64 = 0.04;
/** However fast they turn, shapes this much further apart than they travel in a slice get no points. */
export const FAR: f64 = 1.5;
/** Overlap past this depth pushes no harder, so that bodies made on one spot part gently. */
export const DEEPEST_PUSH: f64 = 0.66;
/** The same for bodies that are mostly inside each other, and have this many contacts each. */
export const HEAPED_PUSH: f64 = 0.15;
export const HEAPED: i32 = 12;
/** A quarter of a body's thickness: no load presses it deeper into a wall. */
export const GUARD: f64 = 0.5;

/** A supported body slides over a corner that stands this much higher than twice its own sink. */
export const SEAM: f64 = 0.002;
/** No corner higher than this is taken for a seam. */
export const HIGHEST_SEAM: f64 = 0.2;

/** The search for an instant of impact ends within this gap. */
export const IMPACT_GAP: f64 = 1e-10;
/** The relative rounding of a separation, given the lengths that went into it. */
export const ROUNDING: f64 = 1e-14;
/** Shapes that touch without closing may sink this much between two looks; without it the search would stall. */
export const IMPACT_SLACK: f64 = 1e-3;
/** Points this close to the first one take part in the same bounce, so that a flat landing gives no spin. */
export const SAME_INSTANT: f64 = 1e-3;
/** A speed under this many sizes a second is rounding. */
export const STILL: f64 = 1e-8;
/** Neighbours in a crowd may overlap this much more within a step before they hit; the solver parts them next. */
export const CROWD_GIVE: f64 = 0.25;
/** After many hits, a pair that closes by less than this in a step is left to the solver: too slow to pass through. */
export const MOST_GIVE: f64 = 1.2;
/** Bodies within this gap are neighbours, and three dynamic neighbours make a crowd. */
export const NEIGHBOUR: f64 = 0.5;
export const CROWD: i32 = 3;
/** The solver takes a meeting only if the pair moves less than this in a step; a faster one could slip past it. */
export const SOFT_TRAVEL: f64 = 2;
/** Amid commotion, it also takes a meeting of up to this restitution, if the rebound would rise less than SLIGHT. */
export const DULL: f64 = 0.5;
export const SLIGHT: f64 = 0.1;
/** How much further a tumbling body may sink within a step, into what it has no bounce on, before it hits again. */
export const TUMBLE_GIVE: f64 = 0.1;
/** Radians. The solver's straight-line view of a contact holds for a turn of this much in a slice. */
export const WHIRL: f64 = 0.2;
/** A contact braces a hit if it bears this share of the pair's weight. */
export const LOADED: f64 = 0.01;
/** After repeated hits in one step, a pair that closes by less than this a step stops bouncing. */
export const CHATTER: f64 = 0.1;
/** The cosine of the steepest normal at which a one-way shape is solid. */
export const ONE_WAY: f64 = 0.5;

/** Bounds reach this far past a body's path, so that the solver's changes seldom leave them. */
export const BOUNDS_MARGIN: f64 = 0.08;
/** New bounds get this much more room, so that a slow body keeps them for many steps. */
export const BOUNDS_ROOM: f64 = 0.15;

/** Seconds. The solver's longest substep, and the longest stretch that one look at the contacts can serve. */
export const SUBSTEP: f64 = 1.0 / 240;
export const LONGEST_SLICE: f64 = 1.0 / 30;
/** While nothing touches, a step that stops at a hit looks this many sizes ahead at once. */
export const LONG_TRAVEL: f64 = 16;
/** Stiffness in hertz at the base substep rate: about an eighth of it for contacts, a quarter for joints. */
export const CONTACT_HERTZ: f64 = 32;
export const CONTACT_DAMPING: f64 = 10;
export const JOINT_HERTZ: f64 = 60;
export const JOINT_DAMPING: f64 = 2;
/** Load that sinks a contact, or opens a joint, this far doubles its island's substeps. */
export const STRAIN: f64 = 0.02;
export const JOINT_STRAIN: f64 = 0.012;
/** A load this many times the strain is a blow. Outside a busy world, its island is audited. */
export const BLOW: f64 = 8;
/** A joint open by this share of its smaller body's extent is torn, and its island is audited however large. */
export const TORN: f64 = 0.5;
/** A rope or rod this much too long or short, as a share of its larger body's extent, is being winched. */
export const WINCHED: f64 = 0.06;
/** Motors and kinematic bodies may bring an audited island to this many times the speed of the fastest. */
export const LEVERAGE: f64 = 8;
/** A world with more constraints than this bears this many times the strain before it pays for substeps. */
export const BUSY: i32 = 512;
export const BUSY_STRAIN: f64 = 2.5;
/** In sizes a second. */
export const SETTLED_SPEED: f64 = 0.2;
/** A ratio of masses past which a blow is always a hit, outside a crowd. */
export const UNEVEN: f64 = 4;
/** A ratio of masses past which a strain is met early: the heavy body would gather speed before it showed. */
export const LOPSIDED: f64 = 16;
/** Halving the substeps makes a sink four times as deep, so they are halved only under this share of the strain. */
export const SLACKENED: f64 = 0.15;
/** Slices between tries at fewer substeps. */
export const BOOST_PATIENCE: u32 = 32;
/** The most doublings, and the most rows times substep multiple that an island may spend on them. */
export const MOST_BOOST: i32 = 4;
export const BOOST_ROWS: i32 = 512;

/** A supported body sleeps after this many seconds under this many sizes a second. */
export const SLEEP_TIME: f64 = 0.5;
export const SLEEP_SPEED: f64 = 0.05;
/** And only if it has gained less speed than this meanwhile. */
export const SLEEP_GAIN: f64 = 0.01;
