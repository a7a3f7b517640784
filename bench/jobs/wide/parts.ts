// Joints, swarms, shapes, tiles and motion.
import {
  arrive,
  type Body,
  Character,
  capsule,
  chain,
  flee,
  type JointOptions,
  polygon,
  type Shape,
  seek,
  separate,
  steer,
  tiles,
  World,
  wander,
} from "carom";
import { STEP } from "../../../scenes/neutral/layout.ts";
import { type Case, type Crowd, crowd, onBody, onCrowd, stepWith } from "./crowd.ts";

const AXIS = { x: 1, y: 0 };
const SPRING = { hertz: 3, dampingRatio: 0.7 };
const at = ({ x, y }: Body) => ({ x, y });

const JOINTS: Record<string, (a: Body, b: Body) => JointOptions> = {
  revolute: (a, b) => ({ type: "revolute", a, b, anchor: at(a), limits: [-1, 1], motor: { speed: 1, maxTorque: 1 } }),
  prismatic: (a, b) => ({ type: "prismatic", a, b, anchor: at(a), axis: AXIS, limits: [-0.5, 0.5] }),
  wheel: (a, b) => ({ type: "wheel", a, b, anchor: at(b), axis: AXIS, spring: SPRING }),
  distance: (a, b) => ({ type: "distance", a, b, anchorA: at(a), anchorB: at(b) }),
  weld: (a, b) => ({ type: "weld", a, b, anchor: at(a) }),
  target: (a) => ({ type: "target", a, target: at(a) }),
};

/** Joins each body to its neighbour in the row above. */
function joinInPairs({ world, bodies }: Crowd, joint: (a: Body, b: Body) => JointOptions): void {
  const columns = Math.ceil(Math.sqrt(bodies.length));
  for (let i = 0; i + columns < bodies.length; i++) {
    if (Math.floor(i / columns) % 2 === 0) world.addJoint(joint(bodies[i], bodies[i + columns]));
  }
}

function onJoint(name: string, call: (joint: World["joints"][number], world: World, i: number) => unknown): Case {
  return onCrowd(name, (scene) => {
    joinInPairs(scene, JOINTS.revolute);
    const joints = [...scene.world.joints];
    return (i) => call(joints[(i * 7919) % joints.length], scene.world, i);
  });
}

export const joints: Case[] = [
  ...Object.entries(JOINTS).map(([type, joint]) =>
    stepWith(`step, with ${type} joints`, (scene) => joinInPairs(scene, joint)),
  ),
  onJoint("addJoint, then remove", ({ a, b }, world) => world.addJoint(JOINTS.weld(a, b as Body)).remove()),
  onJoint("write motor", (joint, _world, i) => (joint.motor = { speed: i % 3, maxTorque: 1 })),
  onJoint("read force and position", (joint) => joint.force.x + joint.position),
];

/** As many members as bodies. */
function swarmIn({ world, bodies, spot }: Crowd, mass = 0) {
  const swarm = world.addSwarm({ radius: 0.03, mass });
  for (const _ of bodies) swarm.spawn({ ...spot(), vx: 40 * world.random() - 20, vy: 40 * world.random() - 20 });
  return swarm;
}

function onSwarm(name: string, call: (swarm: ReturnType<typeof swarmIn>) => unknown, linear = false): Case {
  return onCrowd(name, (scene) => call.bind(null, swarmIn(scene)), linear);
}

export const swarms: Case[] = [
  stepWith("step, with a member for each body", (scene) => void swarmIn(scene)),
  stepWith("step, with mass and a listener", (scene) => void swarmIn(scene, 0.001).on("hit", () => {})),
  onSwarm("spawn, then remove", (swarm) => swarm.remove(swarm.spawn({ x: 1, y: 1, vx: 1, vy: 0 }))),
  onSwarm("burst of 20", (swarm) => swarm.burst({ x: 1, y: 1, count: 20, speed: 5 })),
  onSwarm("positions and ids", (swarm) => swarm.positions(0.5).length + swarm.ids().length, true),
];

/** A ragged, concave outline. */
function coastline(count: number) {
  return Array.from({ length: count }, (_, i) => {
    const [angle, radius] = [(2 * Math.PI * i) / count, count / 6 + 2 * Math.sin(1.7 * i) + Math.sin(0.31 * i)];
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
}

/** 100 cells for each body that other cases have. */
function cave(count: number): Uint8Array[] {
  const side = Math.round(10 * Math.sqrt(count));
  return Array.from({ length: side }, (_, j) =>
    Uint8Array.from({ length: side }, (_, i) => +(Math.sin(0.4 * i) + Math.sin(0.3 * j) > 0.8)),
  );
}

function inCave(name: string, call: (ground: Body, world: World, cell: number) => unknown): Case {
  return {
    name,
    prepare(count) {
      const [world, rows] = [new World({ gravity: { x: 0, y: -10 }, sleep: false }), cave(count)];
      const ground = world.add({ shape: tiles(rows, 1) });
      // Above the floor of one hollow, whatever the size of the grid.
      for (let i = 0; i < 5; i++) world.add({ shape: capsule(0.3, 0.2), x: 4, y: 14 + i });
      return (i) => call(ground, world, (i * 7919) % rows.length);
    },
  };
}

export const shapes: Case[] = [
  {
    name: "add a concave polygon of this many points",
    linear: true,
    prepare: (count) => adding(polygon, coastline(count)),
  },
  { name: "add a chain of this many points", linear: true, prepare: (count) => adding(chain, coastline(count)) },
  {
    name: "add tiles, 100 times this many",
    linear: true,
    prepare: (count) => adding((rows) => tiles(rows, 1), cave(count)),
  },
  inCave("setTile", (ground, _world, cell) => ground.setTile(cell, cell, !ground.tileAt(cell, cell))),
  inCave("raycast on those tiles", (_ground, world, cell) =>
    world.raycast({ x: cell, y: 15.5 }, { x: cell + 9, y: 30 }),
  ),
  inCave("step five bodies on those tiles", (_ground, world) => world.step(STEP)),
];

function adding<Input>(make: (input: Input) => Shape, input: Input): () => void {
  const world = new World();
  return () => {
    world.add({ type: "static", shape: make(input) }).remove();
    world.step(STEP);
  };
}

const GOAL = { x: 3, y: 3 };

export const motion: Case[] = [
  onBody("steer toward seek", (body) => steer(body, seek(body, GOAL, 2), { halfLife: 0.2 }, STEP)),
  onBody("flee and arrive", (body) => flee(body, GOAL, 2).x + arrive(body, GOAL, { speed: 2, radius: 3 }).x),
  onBody("wander", (body, _i, { world }) => wander(body, world, { speed: 2, jitter: 1 }, STEP)),
  onBody("separate from those within 2 m", (body, _i, { world }) => {
    const others = world.queryBox({ x: body.x - 2, y: body.y - 2 }, { x: body.x + 2, y: body.y + 2 });
    return separate(body, others, { speed: 2, radius: 2 });
  }),
  {
    name: "Character.move",
    prepare(count) {
      const { world, side } = crowd(count, undefined, -10);
      const body = world.add({ shape: capsule(0.8, 0.3), angle: Math.PI / 2, x: side / 2, y: side + 1.7 });
      const character = new Character(world, body);
      return () => character.move({ speed: 3 }, STEP);
    },
  },
];
