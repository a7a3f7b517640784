// Three sets of random calls: anything at all, what must stay in the room, and what must gain no energy.
import { World } from "carom";
import { ensure, ensureNumbers, HALF, type Model, type Move, type Moves } from "./model.ts";
import {
  anyShapes,
  type Dice,
  JOINT_SETTINGS,
  jointOptions,
  PASSIVE_MATERIAL,
  PASSIVE_MOTION,
  SETTINGS,
  SWARM_SETTINGS,
  solidShape,
  VELOCITY,
} from "./random-options.ts";

const DT = 1 / 60;
const TYPES = ["dynamic", "dynamic", "dynamic", "static", "kinematic"];
const pose = (dice: Dice) => ({ ...dice.vector(HALF - 1), angle: dice.about(Math.PI) });
const anyMove = (moves: Moves, dice: Dice): Move => [dice.pick(Object.keys(moves)), 1 + dice.below(1e6)];

/** A move on one of the model's bodies, joints or swarms, if it has any that `suits`. */
function on(kind: string, act: (it, dice: Dice, model: Model) => unknown, suits = (_) => true) {
  return (model: Model, dice: Dice) => {
    const it = dice.pick(model.world[kind].filter((it) => !model.walls.includes(it) && suits(it)));
    if (it) act(it, dice, model);
  };
}

function addSwarm(model: Model, options) {
  const swarm = model.world.addSwarm(options);
  swarm.on("hit", (event) => model.hear("member", event));
  model.known.swarms.push(swarm);
  return swarm;
}

/** A move that steps for a while, and calls `check` after each step. */
function stepping(check: (model: Model) => void) {
  return (model: Model, dice: Dice) => {
    const [dt, kind] = [dice.pick([DT, DT, DT, 1 / 144, 1 / 30, 0.1, 1e-6]), dice.below(6)];
    for (let steps = dice.pick([1, 1, 3, 10, 45]); steps > 0; steps--) {
      const waiting = model.known.waiting;
      if (kind === 0) model.world.advance(2 * DT);
      else model.world.step(dt, { untilHit: kind === 1 });
      model.check();
      if (waiting === model.known.waiting) model.checkTouches();
      check(model);
    }
  };
}

const remove = on("bodies", (body, _, model) => model.remove(body));
const isMoving = ({ type }) => type !== "static";
const push = on("bodies", (body, dice) => Object.assign(body, dice.some(VELOCITY, 0.7)), isMoving);

/** What may also be called from inside a listener. */
const EDITS: Moves = {
  add(model, dice) {
    for (let count = dice.pick([1, 1, 2, 6]); count > 0; count--) {
      const options = { type: dice.pick(TYPES), shape: anyShapes(dice), ...pose(dice) };
      model.add({ ...options, ...dice.some(SETTINGS, 0.1), ...dice.some(VELOCITY, 0.3) });
    }
  },
  remove,
  push,
  change: on("bodies", (body, dice) => Object.assign(body, dice.some(SETTINGS, 0.2))),
  weigh: on("bodies", (body, dice) => Object.assign(body, { mass: dice.pick([0.01, 1, 100]) })),
  retype: on("bodies", (body, dice) => Object.assign(body, { type: dice.pick(TYPES) })),
  teleport: on("bodies", (body, dice) => Object.assign(body, pose(dice))),
  impulse: on("bodies", (body, dice) => body.applyImpulse(dice.vector(10), body)),
  force: on("bodies", (body, dice) => [body.applyForce(dice.vector(50), body), body.applyTorque(dice.about(5))]),
  carry: on(
    "bodies",
    (body, dice) => body.moveTo(pose(dice)),
    ({ type }) => type === "kinematic",
  ),
  drop: on("bodies", (body, dice) => (dice.chance(0.5) ? body.dropThrough() : body.wake())),
  dig: on(
    "bodies",
    (body, dice) => body.setTile(dice.below(4), dice.below(3), dice.chance(0.5)),
    ({ shapes }) => shapes.some(({ kind }) => kind === "tiles"),
  ),
  join: on("bodies", (a, dice, { world, known }) => {
    const b = dice.pick(world.bodies.filter((body) => body !== a));
    known.joints.push(world.addJoint(jointOptions(dice, a, b)));
  }),
  tune: on("joints", (joint, dice) => Object.assign(joint, dice.some(JOINT_SETTINGS[joint.type], 0.5))),
  part: on("joints", (joint, _, { known }) => {
    joint.remove();
    known.joints = known.joints.filter((other) => other !== joint);
  }),
  swarm: (model, dice) => addSwarm(model, { radius: dice.size() / 10, ...dice.some(SWARM_SETTINGS, 0.3) }),
  burst: on("swarms", (swarm, dice) =>
    swarm.burst({ ...pose(dice), count: dice.below(20), speed: dice.pick([0, 5, 300]) }),
  ),
  thin: on("swarms", (swarm, dice) => (dice.chance(0.2) ? swarm.clear() : swarm.remove(dice.below(20)))),
  disband: on("swarms", (swarm, _, { world, known }) => {
    world.removeSwarm(swarm);
    known.swarms = known.swarms.filter((other) => other !== swarm);
  }),
  weather({ world }, dice) {
    const [gravity, sleep] = [() => dice.vector(20), () => dice.chance(0.7)];
    Object.assign(world, dice.some({ gravity, sleep, minBounceSpeed: () => dice.pick([0, 1]) }, 0.4));
  },
  query({ world }, dice) {
    const [hash, from, to, shape] = [world.hash(), pose(dice), dice.vector(2 * HALF), solidShape(dice)];
    const [nearest, all] = [world.raycast(from, to), world.raycastAll(from, to)];
    ensure(nearest?.distance === all[0]?.distance, "raycast finds the first of raycastAll");
    ensureNumbers([all, world.shapecast(shape, from, to), world.bodies.map((body) => body.contacts())], "a finding");
    const around = world.queryBox({ x: from.x - 0.1, y: from.y - 0.1 }, { x: from.x + 0.1, y: from.y + 0.1 });
    ensure(
      world.queryPoint(from).every((body) => around.includes(body)),
      "what is at a point is in a box round it",
    );
    ensure(
      world.queryShape(shape, from).every(({ alive }) => alive),
      "a query finds living bodies",
    );
    ensure(world.hash() === hash, "queries change nothing");
  },
  save({ world }) {
    const text = JSON.stringify(world);
    // A sleeper that an edit has just put against a waking body loads awake, a step early.
    const [one, other] = [text, JSON.stringify(World.fromJSON(text))].map((save) =>
      save.replaceAll(',"sleeping":true', ""),
    );
    ensure(one === other, "a save comes back as it was");
  },
  snapshot: (model) => model.marks.push(model.mark()),
  restore: (model, dice) => model.marks.length > 0 && model.goBack(dice.pick(model.marks)),
};

/** Joints that fight each other can fling a body without limit, and its thousands of hits would eat the search's time. */
const step = stepping((model) => {
  for (const body of model.world.bodies)
    if (Math.abs(body.vx) + Math.abs(body.vy) + Math.abs(body.spin) > 2000) model.remove(body);
});

const PLAYS: Moves = {
  ...EDITS,
  addMore: EDITS.add,
  joinMore: EDITS.join,
  step,
  stepMore: step,
  stepAgain: step,
  listen({ known }, dice) {
    const wait = () => ({
      event: dice.pick(["beforeStep", "begin", "hit", "end", "break", "member"]),
      move: anyMove(EDITS, dice),
    });
    known.waiting = [...known.waiting, wait(), wait(), wait()];
  },
};

export const ANYTHING: Moves = {
  ...PLAYS,
  replay(model, dice) {
    const moves = Array.from({ length: 6 }, () => anyMove(PLAYS, dice));
    const [mark, { marks, log }] = [model.mark(), model];
    const [first, second] = [0, 1].map(() => {
      model.goBack(mark);
      Object.assign(model, { marks: [...marks], log: [] });
      for (const move of moves) model.play(move);
      return model.log.join();
    });
    ensure(first === second, "the same calls after a restore give the same events and hashes");
    model.log = [...log, first];
  },
  joinLate(model) {
    const { world, known } = model;
    const guest = World.fromSnapshot(world.snapshot().bytes);
    known.waiting = [];
    for (let i = 0; i < 5; i++) for (const each of [world, guest]) each.step(DT);
    ensure(guest.hash() === world.hash(), "a world made from a snapshot has the same future");
  },
};

/** Adds solid bodies where nothing else is. */
function place(model: Model, dice: Dice) {
  for (let count = dice.pick([1, 3, 8]); count > 0; count--) {
    const [shape, at] = [solidShape(dice), pose(dice)];
    const options = { ...dice.some({ ...PASSIVE_MATERIAL, ...PASSIVE_MOTION }, 0.3), ...dice.some(VELOCITY, 0.5) };
    const type = dice.chance(0.1) ? "static" : "dynamic";
    if (model.world.queryShape(shape, at).length === 0) model.add({ type, shape, ...at, ...options });
  }
}

function checkRoom({ world, walls }: Model) {
  const isInside = (value: number) => Math.abs(value) < HALF + 0.1;
  for (const body of world.bodies) {
    const { x, y } = body.centerOfMass;
    ensure(walls.includes(body) || (isInside(x) && isInside(y)), `body ${body.data} is in the room`);
  }
  for (const swarm of world.swarms) ensure(swarm.positions(1).every(isInside), "every member is in the room");
}

export const IN_A_ROOM: Moves = {
  place,
  remove,
  push,
  change: on("bodies", (body, dice) => Object.assign(body, dice.some(PASSIVE_MATERIAL, 0.4))),
  fire(model, dice) {
    const swarm = addSwarm(model, {
      radius: 0.05,
      mass: dice.pick([0, 0.01]),
      restitution: dice.pick([0, 0.5, 1]),
      lifetime: 2,
    });
    swarm.burst({ ...pose(dice), count: 8, speed: dice.pick([5, 300]) });
  },
  step: stepping(checkRoom),
  stepMore: stepping(checkRoom),
};

/** Measured from the floor. */
function energyOf({ world }: Model) {
  let energy = 0;
  for (const { vx, vy, spin, mass, inertia, centerOfMass } of world.bodies.filter(isMoving)) {
    energy +=
      mass * ((vx * vx + vy * vy) / 2 - world.gravity.y * (centerOfMass.y + HALF)) + (inertia * spin * spin) / 2;
  }
  return energy;
}

/** The most that a run of steps may add, as a share of the energy before it: working off an overlap lifts a body. */
const GAIN = 0.05;

export const UNPOWERED: Moves = {
  place,
  remove,
  push,
  step(model, dice) {
    // Nothing can slow the spin of a body whose rotation is fixed: it is a motor.
    for (const body of model.world.bodies) if (body.fixedRotation) body.spin = 0;
    const before = energyOf(model);
    stepping(() => {
      const now = energyOf(model);
      ensure(now <= before * (1 + GAIN) + 1e-3, `no energy comes from nowhere, but ${before} became ${now}`);
    })(model, dice);
  },
};
