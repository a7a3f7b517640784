// A world beside a model of what its user knows: which handles live, and which pairs touch. Each call is checked.
import { type Body, box, World } from "carom";
import { Dice, STILL } from "./random-options.ts";

/** One random call: which, and the seed of its arguments. */
export type Move = readonly [name: string, seed: number];
export type Moves = Record<string, (model: Model, dice: Dice) => unknown>;

/** The inner faces of the room's walls are this far from the origin. */
export const HALF = 5;

export function ensure(holds: boolean, claim: string) {
  if (!holds) throw new Error(`Expected that ${claim}`);
}

export function ensureNumbers(value: unknown, what: string) {
  if (typeof value === "number") ensure(Number.isFinite(value), `${what} is finite`);
  else if (typeof value === "object" && value !== null && !("alive" in value)) {
    for (const part of Object.values(value)) ensureNumbers(part, what);
  }
}

const same = (one, other) => one.length === other.length && one.every((item, i) => item === other[i]);

export class Model {
  readonly world: World<number>;
  readonly walls: Body<number>[] = [];
  readonly moves: Moves;
  /** Rolls back with the world. `waiting` are moves to make inside listeners; `touching` is null while unknown. */
  known = { made: 0, bodies: [], joints: [], swarms: [], waiting: [], touching: new Set<string>() };
  marks = [];
  /** Every event, and the hash after every move. */
  log: string[] = [];
  /** The name of the event whose listener is running. */
  inside: string | undefined;

  constructor(moves: Moves, seed: number) {
    const dice = new Dice(seed);
    this.moves = moves;
    this.world = new World({ seed, gravity: { x: 0, y: dice.pick([0, -10, -10]) }, sleep: dice.chance(0.8) });
    for (const at of [-HALF - 0.1, HALF + 0.1]) {
      this.walls.push(this.add({ type: "static", shape: box(3 * HALF, 0.2), y: at }));
      this.walls.push(this.add({ type: "static", shape: box(0.2, 3 * HALF), x: at }));
    }
    for (const name of ["beforeStep", "begin", "hit", "end", "break"] as const) {
      this.world.on(name, (event) => this.hear(name, event));
    }
  }

  add(options) {
    const body = this.world.add({ ...options, ...(options.type === "static" && STILL), data: this.known.made++ });
    this.known.bodies.push(body);
    return body;
  }

  remove(body) {
    body.remove();
    this.known.bodies = this.known.bodies.filter((other) => other !== body);
    this.known.joints = this.known.joints.filter(({ a, b }) => a !== body && b !== body);
  }

  hear(name: string, event) {
    const { known } = this;
    ensureNumbers(event, `each number of a ${name} event`);
    this.log.push(name + JSON.stringify(event, (_, value) => (value?.alive === undefined ? value : value.data)));
    if (name === "break") known.joints = known.joints.filter((joint) => joint !== event.joint);
    if (name === "begin" || name === "hit") ensure(event.a.alive && event.b.alive, `a ${name} names living bodies`);
    if (known.touching && ["begin", "hit", "end"].includes(name)) {
      const pair = [event.a.data, event.b.data].sort().join();
      ensure(known.touching.has(pair) === (name !== "begin"), `the ${name} of ${pair} comes in its turn`);
      if (name === "begin") known.touching.add(pair);
      if (name === "end") known.touching.delete(pair);
    }
    const due = known.waiting.find(({ event }) => event === name);
    if (!due) return;
    known.waiting = known.waiting.filter((other) => other !== due);
    this.inside = name;
    this.moves[due.move[0]](this, new Dice(due.move[1]));
    this.inside = undefined;
  }

  mark() {
    const known = copy(this.known);
    // A snapshot does not hold the events that this step has still to deliver.
    if (this.inside && this.inside !== "beforeStep") {
      known.touching = null;
      known.joints = known.joints.filter(({ alive }) => alive);
    }
    return { snapshot: this.world.snapshot(), hash: this.world.hash(), known };
  }

  goBack({ snapshot, hash, known }) {
    this.world.restore(snapshot);
    this.known = copy(known);
    ensure(this.world.hash() === hash, "a restore brings back the hash");
  }

  play([name, seed]: Move) {
    this.moves[name](this, new Dice(seed));
    this.check();
    this.log.push(this.world.hash());
  }

  check() {
    const { world, known } = this;
    for (const kind of ["bodies", "joints", "swarms"]) ensure(same(world[kind], known[kind]), `${kind} are as made`);
    const poses = world.poses(1);
    for (const { x, y, angle, vx, vy, spin, mass, inertia, index } of world.bodies) {
      ensureNumbers([x, y, angle, vx, vy, spin, mass, inertia], "each number of a body");
      ensure(same(poses.subarray(3 * index, 3 * index + 3), [x, y, angle]), "poses() agrees with each body");
    }
    for (const { force, torque, position } of world.joints) ensureNumbers([force, torque, position], "a joint's load");
    for (const swarm of world.swarms) ensureNumbers([swarm.positions(), swarm.velocities()], "each member's number");
  }

  /** Holds after a step in which no listener changed anything. */
  checkTouches() {
    const { touching } = this.known;
    if (!touching) return;
    const pairs = this.world.bodies.flatMap((a) => a.contacts().map(({ body }) => [a.data, body.data].sort().join()));
    ensure(
      pairs.every((pair) => touching.has(pair)),
      "contacts() lists only pairs that have begun",
    );
    const living = new Set(this.world.bodies.map(({ data }) => String(data)));
    ensure(
      [...touching].flatMap((pair) => pair.split(",")).every((id) => living.has(id)),
      "the removed have had their ends",
    );
  }
}

function copy(known: Model["known"]) {
  const { made, bodies, joints, swarms, waiting, touching } = known;
  const lists = { bodies: [...bodies], joints: [...joints], swarms: [...swarms], waiting: [...waiting] };
  return { made, ...lists, touching: touching && new Set(touching) };
}
