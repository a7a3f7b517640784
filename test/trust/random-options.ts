// Valid options of every kind, drawn from a seed. They use only arithmetic, so every engine draws the same.
import { box, capsule, chain, circle, cos, polygon, sin, tiles } from "carom";

/** Park and Miller's generator, with the usual ways to use it. */
export class Dice {
  private state: number;

  constructor(seed: number) {
    this.state = (seed * 7919 * 48271) % 2147483647 || 1;
  }

  between(min: number, max: number) {
    this.state = (this.state * 48271) % 2147483647;
    return min + ((max - min) * this.state) / 2147483647;
  }

  below = (count: number) => Math.floor(this.between(0, count));
  chance = (share: number) => this.between(0, 1) < share;
  pick = <T>(choices: readonly T[]) => choices[this.below(choices.length)];
  /** Often a round number, as flush faces and equal places are where geometry goes wrong. */
  about = (most: number) => (this.chance(0.3) ? ((this.below(9) - 4) * most) / 4 : this.between(-most, most));
  vector = (most: number) => ({ x: this.about(most), y: this.about(most) });
  size = () => this.pick([0.5, 1, this.between(0.1, 2)]);
  direction = () => ({ x: this.pick([0, 1, -0.3]), y: this.pick([1, -1, 0.2]) });

  /** Each of `makers` with this chance. */
  some(makers: Record<string, (dice: Dice) => unknown>, share: number) {
    const chosen = Object.entries(makers).filter(() => this.chance(share));
    return Object.fromEntries(chosen.map(([name, make]) => [name, make(this)]));
  }
}

/** Options that neither add energy nor let a body through a wall. */
export const PASSIVE_MATERIAL = {
  density: (dice) => dice.pick([0.2, 1, 5]),
  friction: (dice) => dice.pick([0, 0.3, 2]),
  restitution: (dice) => dice.pick([0, 0.5, 0.9, 1]),
  bounceDrag: (dice) => dice.pick([0, 0.4, 1]),
  rollingResistance: (dice) => dice.pick([0, 0.2]),
};

export const MATERIAL = {
  ...PASSIVE_MATERIAL,
  surfaceSpeed: (dice) => dice.about(4),
  sensor: (dice) => dice.chance(0.5),
  category: (dice) => dice.pick([0, 1, 2, 3, -1]),
  mask: (dice) => dice.pick([0, 1, ~2, -1]),
  oneWay: (dice) => (dice.chance(0.3) ? null : dice.direction()),
};

export const PASSIVE_MOTION = {
  linearDamping: (dice) => dice.pick([0, 0.5, 100]),
  angularDamping: (dice) => dice.pick([0, 0.5, 100]),
  fixedRotation: (dice) => dice.chance(0.5),
};

export const SETTINGS = { ...MATERIAL, ...PASSIVE_MOTION, gravityScale: (dice) => dice.about(2) };

export const VELOCITY = {
  vx: (dice) => dice.about(dice.pick([1, 10, 10, 300])),
  vy: (dice) => dice.about(dice.pick([1, 10, 10, 300])),
  spin: (dice) => dice.about(dice.pick([2, 40])),
};

function star(dice: Dice, least: number) {
  const [count, size] = [4 + dice.below(8), dice.size()];
  return Array.from({ length: count }, (_, i) => {
    const [angle, radius] = [(2 * Math.PI * i) / count, size * dice.between(least, 1)];
    return { x: radius * cos(angle), y: radius * sin(angle) };
  });
}

const SOLIDS = [
  (dice, options) => circle(dice.size() / 2, options),
  (dice, options) => box(dice.size(), dice.size(), options),
  (dice, options) => box(dice.size(), dice.size(), { radius: 0.04, ...options }),
  (dice, options) => capsule(dice.size(), dice.size() / 4, options),
  (dice, options) => polygon(star(dice, dice.pick([0.3, 1])), options),
];

const SCENERY = [
  (dice, options) => chain(star(dice, 0.5), { loop: dice.chance(0.5), ...options }),
  (dice, options) => {
    const rows = Array.from({ length: 3 }, () => Array.from({ length: 4 }, () => dice.chance(0.6)));
    return tiles(rows, dice.pick([0.5, 1]), options);
  },
];

export const solidShape = (dice: Dice) => dice.pick(SOLIDS)(dice, undefined);

export function anyShapes(dice: Dice) {
  return Array.from({ length: dice.pick([1, 1, 1, 2, 3]) }, () => {
    const options = { ...dice.some(MATERIAL, 0.05), ...(dice.chance(0.3) ? dice.vector(1) : {}) };
    return dice.pick([...SOLIDS, ...SCENERY])(dice, options);
  });
}

const spring = (dice) =>
  dice.chance(0.2) ? null : { hertz: dice.pick([0.5, 4, 500]), dampingRatio: dice.pick([0, 1]) };
const strength = (dice) => dice.pick([0, 10, 1000, Infinity]);
const LIMITS = [null, [0, 0], [0, 1], [0.5, 3], [0, Infinity]];
const limits = (dice) => dice.pick([...LIMITS, [-1, 1], [-Infinity, 0]]);
const motor = (name) => (dice) => (dice.chance(0.2) ? null : { speed: dice.about(5), [name]: strength(dice) });
const COMMON = { spring, breakForce: (dice) => dice.pick([5, 500, Infinity]) };

/** What can be written on each type of joint. */
export const JOINT_SETTINGS = {
  revolute: { ...COMMON, limits, motor: motor("maxTorque") },
  prismatic: { ...COMMON, limits, motor: motor("maxForce") },
  wheel: { ...COMMON, limits, motor: motor("maxTorque") },
  distance: { ...COMMON, limits: (dice) => dice.pick(LIMITS), length: (dice) => dice.pick([0, 1, 3]) },
  weld: COMMON,
  target: { ...COMMON, target: (dice) => dice.vector(4), maxForce: strength },
};

export function jointOptions(dice: Dice, a, b) {
  const type = dice.pick(Object.keys(JOINT_SETTINGS));
  const near = (body) => ({ x: body.x + dice.about(1), y: body.y + dice.about(1) });
  const places = type === "distance" ? { anchorA: () => near(a), anchorB: () => near(b) } : { anchor: () => near(a) };
  const axis = type === "prismatic" || type === "wheel" ? { axis: dice.direction() } : {};
  const pair = type === "target" ? {} : { b, collide: dice.chance(0.3) };
  return { type, a, ...pair, ...axis, ...dice.some({ ...places, ...JOINT_SETTINGS[type] }, 0.4) };
}

export const SWARM_SETTINGS = {
  bounceOff: (dice) => dice.pick([0, 1, -1]),
  removeOn: (dice) => dice.pick([1, 2]),
  restitution: PASSIVE_MATERIAL.restitution,
  gravityScale: SETTINGS.gravityScale,
  linearDamping: PASSIVE_MOTION.linearDamping,
  lifetime: (dice) => dice.pick([0.01, 0.5]),
  mass: (dice) => dice.pick([0.01, 5]),
};

/** A static body takes no other velocity. */
export const STILL = { vx: 0, vy: 0, spin: 0 };
