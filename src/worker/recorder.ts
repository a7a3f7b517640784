import type { Body, Shape, World } from "../index.ts";
import { type ShapeJSON, shapeToJSON } from "../shapes/index.ts";
import { BODY_TYPES } from "../world/body-options.ts";
import { type Frame, SENSOR, SLEEPING, type Span } from "./protocol.ts";

type Picture = Pick<Frame, "removed" | "added" | "flags" | "poses" | "anchors" | "swarms">;

/** Takes pictures of a world for the page. A body's shapes and data go in only the first picture that has it. */
export class Recorder<Data> {
  readonly #world: World<Data>;
  readonly #describe: (body: Body<Data>) => unknown;
  /** The bodies that the page knows, by index. */
  readonly #known: (Body<Data> | undefined)[] = [];

  constructor(world: World<Data>, describe: (body: Body<Data>) => unknown) {
    this.#world = world;
    this.#describe = describe;
  }

  record(): Picture {
    const { bodies, joints, swarms } = this.#world;
    const poses = span((alpha) => this.#world.poses(alpha));
    const flags = new Uint8Array(poses[0].length / 3);
    for (const body of bodies) {
      flags[body.index] = BODY_TYPES.indexOf(body.type) | (body.sensor ? SENSOR : 0) | (body.sleeping ? SLEEPING : 0);
    }
    const anchors = new Float64Array(4 * joints.length);
    joints.forEach(({ anchorA, anchorB }, i) => {
      anchors.set([anchorA.x, anchorA.y, anchorB.x, anchorB.y], 4 * i);
    });
    return {
      removed: this.#removed(),
      added: this.#added(),
      flags,
      poses,
      anchors,
      swarms: swarms.map((swarm) => ({ radius: swarm.radius, positions: span((alpha) => swarm.positions(alpha)) })),
    };
  }

  #removed(): number[] {
    const removed: number[] = [];
    this.#known.forEach((body, index) => {
      if (!body || body.alive) return;
      removed.push(index);
      this.#known[index] = undefined;
    });
    return removed;
  }

  #added(): Picture["added"] {
    // A shape that many bodies share is one object in the message, and so one shape on the page.
    const written = new Map<Shape, ShapeJSON>();
    const write = (shape: Shape): ShapeJSON => {
      const json = written.get(shape) ?? shapeToJSON(shape);
      written.set(shape, json);
      return json;
    };
    const added = this.#world.bodies.filter((body) => this.#known[body.index] !== body);
    for (const body of added) this.#known[body.index] = body;
    return added.map((body) => ({ index: body.index, shapes: body.shapes.map(write), data: this.#describe(body) }));
  }
}

/** Copies, because the engine reuses its buffers. */
function span(read: (alpha: number) => ArrayLike<number>): Span {
  return [new Float64Array(read(0)), new Float64Array(read(1))];
}

/** The buffers that move to the page rather than being copied. */
export function buffersOf({ flags, poses, anchors, swarms }: Picture): ArrayBuffer[] {
  const arrays = [flags, anchors, ...poses, ...swarms.flatMap(({ positions }) => positions)];
  return arrays.map(({ buffer }) => buffer as ArrayBuffer);
}
