import { flag, options as knownOptions, refuse } from "../check.ts";
import type { Camera } from "./camera.ts";
import type { DrawableBody, DrawableSwarm, DrawableWorld } from "./drawable.ts";
import { drawContacts, drawJoints } from "./marks.ts";
import { Painter } from "./painter.ts";
import { Placement } from "./placement.ts";

export interface DrawOptions<B extends DrawableBody = DrawableBody> {
  /** A CSS colour for a body; `null` hides it, and `undefined` leaves it the default. */
  color?(body: B): string | null | undefined;
  /** The same for a swarm. `order` is its place in `world.swarms`. */
  swarmColor?(swarm: DrawableSwarm, order: number): string | null | undefined;
  /** Default true. */
  joints?: boolean;
  /** Marks where bodies touch. */
  contacts?: boolean;
  /** Draws each contact's normal. */
  normals?: boolean;
  /** Dims sleeping bodies. */
  sleep?: boolean;
}

/** All read on a light page and on a dark one. */
const PALETTE = ["#ffc93c", "#ff6250", "#5cb4ff", "#4fd994", "#b995ff"];
const FIXED = { static: "#6485a3", kinematic: "#9db3c7" };
const FAINT = 0.35;
const COLOR_OPTIONS = ["color", "swarmColor"];
const KNOWN = new Set([...COLOR_OPTIONS, "joints", "contacts", "normals", "sleep"]);

export function checkDrawOptions<B extends DrawableBody>(options: DrawOptions<B>): void {
  for (const [name, value] of Object.entries(knownOptions("draw", options, KNOWN))) {
    if (value === undefined) continue;
    if (!COLOR_OPTIONS.includes(name)) flag(name, value);
    else if (typeof value !== "function") refuse(name, "a function that gives a colour", value);
  }
}

function byColor<B extends DrawableBody>(bodies: readonly B[], { color }: DrawOptions<B>): Map<string, B[]> {
  const groups = new Map<string, B[]>();
  for (const body of bodies) {
    const chosen = color?.(body);
    if (chosen === null) continue;
    const style = chosen ?? (body.type === "dynamic" ? PALETTE[body.index % PALETTE.length] : FIXED[body.type]);
    const group = groups.get(style);
    if (group) group.push(body);
    else groups.set(style, [body]);
  }
  return groups;
}

function shownSwarms(swarms: readonly DrawableSwarm[], { swarmColor }: DrawOptions): [string, DrawableSwarm][] {
  return swarms.flatMap((swarm, order) => {
    const chosen = swarmColor?.(swarm, order);
    return chosen === null ? [] : [[chosen ?? PALETTE[order % PALETTE.length], swarm]];
  });
}

/** Draws a world at its blended poses, over whatever has been drawn since `camera.begin()`. */
export function drawWorld<B extends DrawableBody>(
  camera: Camera,
  world: DrawableWorld<B>,
  options: DrawOptions<B> = {},
): void {
  checkDrawOptions(options);
  const { bodies } = world;
  const { joints = true, contacts = false, normals = false, sleep = false } = options;
  // Before `poses`, whose buffer the caller's `color` might use.
  const groups = byColor(bodies, options);
  const swarms = shownSwarms(world.swarms, options);
  const poses = world.poses();
  const place = new Placement();
  const painter = new Painter(
    camera,
    swarms.reduce((sum, [, { count }]) => sum + count, bodies.length),
  );
  camera.context.save();

  for (const [color, group] of groups) {
    let opacity = 0;
    for (const body of group) {
      place.read(poses, body.index);
      for (const shape of body.shapes) {
        const wanted = (shape.options.sensor ?? body.sensor) || (sleep && body.sleeping) ? FAINT : 1;
        if (wanted !== opacity) painter.paint(color, wanted);
        opacity = wanted;
        painter.shape(body, shape, place);
      }
    }
  }
  for (const [color, swarm] of swarms) {
    const { count, radius } = swarm;
    const positions = swarm.positions();
    painter.paint(color, 1);
    for (let i = 0; i < count; i++) painter.disc(positions[2 * i], positions[2 * i + 1], radius);
  }
  painter.finish();

  if (joints) drawJoints(camera, world);
  if (contacts || normals) drawContacts(camera, world, contacts, normals);
  camera.context.restore();
}
