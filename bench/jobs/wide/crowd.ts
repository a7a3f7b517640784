import { type Body, type BodyOptions, box, capsule, circle, polygon, type Vec, World } from "carom";
import { STEP } from "../../../scenes/neutral/layout.ts";
import type { Platform } from "../index.ts";

/** One call to time, in a world of a given number of bodies. */
export interface Case {
  readonly name: string;
  /** Its work is rightly in proportion to the number of bodies. Otherwise it should not grow with them. */
  readonly linear?: boolean;
  /** Returns the call, which gets a count of the calls before it. A promise is awaited. */
  prepare(count: number, platform: Platform): Call | Promise<Call>;
}

export type Call = (i: number) => unknown;

export const SPACING = 1.5;

const WEDGE = polygon([
  { x: -0.4, y: -0.3 },
  { x: 0.5, y: -0.2 },
  { x: 0, y: 0.45 },
]);
const SHAPES = [circle(0.35), box(0.7, 0.5), capsule(0.5, 0.2), WEDGE, circle(0.15)];

export interface Crowd {
  readonly world: World;
  readonly bodies: readonly Body[];
  /** The length of the square's side. It starts at the origin. */
  readonly side: number;
  /** A different body for each `i`, in an order that no cache can foresee. */
  pick(i: number): Body;
  /** A point within the square. */
  spot(): Vec;
}

/** Mixed shapes that drift about in a walled square, one step after they were added. */
export function crowd(count: number, adjust?: (i: number) => Partial<BodyOptions>, gravity = 0): Crowd {
  const world = new World({ seed: count, gravity: { x: 0, y: gravity } });
  const columns = Math.ceil(Math.sqrt(count));
  const side = columns * SPACING;
  for (const edge of [-0.5, side + 0.5]) {
    world.add({ type: "static", shape: box(side + 2, 1), x: side / 2, y: edge });
    world.add({ type: "static", shape: box(1, side + 2), x: edge, y: side / 2 });
  }
  const drift = (): number => 2 * world.random() - 1;
  const bodies = Array.from({ length: count }, (_, i) => {
    const [x, y] = [((i % columns) + 0.5) * SPACING, (Math.floor(i / columns) + 0.5) * SPACING];
    const motion = { angle: 3 * drift(), vx: 2 * drift(), vy: 2 * drift(), restitution: 0.5 };
    return world.add({ shape: SHAPES[i % SHAPES.length], x, y, ...motion, ...adjust?.(i) });
  });
  world.step(STEP);
  const spot = (): Vec => ({ x: side * world.random(), y: side * world.random() });
  return { world, bodies, side, pick: (i) => bodies[(i * 7919) % count], spot };
}

/** A call on a crowd. */
export function onCrowd(name: string, prepare: (scene: Crowd) => Call, linear = false): Case {
  return { name, linear, prepare: (count) => prepare(crowd(count)) };
}

/** A call on one body after another. */
export function onBody(name: string, call: (body: Body, i: number, scene: Crowd) => unknown): Case {
  return onCrowd(name, (scene) => (i) => call(scene.pick(i), i, scene));
}

/** A step of a crowd, once `change` has been made to it. */
export function stepWith(name: string, change: (scene: Crowd) => void, make: (count: number) => Crowd = crowd): Case {
  return {
    name,
    linear: true,
    prepare(count) {
      const scene = make(count);
      change(scene);
      return () => scene.world.step(STEP);
    },
  };
}
