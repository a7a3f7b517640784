// The calls of the world and its bodies.
import { box, circle, World } from "carom";
import { STEP } from "../../../scenes/neutral/layout.ts";
import { type Case, crowd, onBody, onCrowd, stepWith } from "./crowd.ts";

const BALL = circle(0.2);
const PUSH = { x: 0.01, y: 0 };
const ignore = (): void => {};

export const bodies: Case[] = [
  onCrowd(
    "add, then remove",
    ({ world, spot }) =>
      () =>
        world.add({ shape: BALL, ...spot() }).remove(),
  ),
  onCrowd(
    "add a static body, then remove it",
    ({ world, spot }) =>
      () =>
        world.add({ type: "static", shape: BALL, ...spot() }).remove(),
  ),
  onCrowd(
    "add, remove, then read world.bodies",
    ({ world, spot }) =>
      () => {
        world.add({ shape: BALL, ...spot() }).remove();
        return world.bodies;
      },
    true,
  ),
  onBody("read x, y and angle", (body) => body.x + body.y + body.angle),
  onBody("read drawPose and centerOfMass", (body) => body.drawPose.x + body.centerOfMass.x),
  onBody("write x", (body, i) => (body.x += i % 2 ? 0.01 : -0.01)),
  onBody("write vx", (body) => (body.vx = 1)),
  onBody("write friction", (body, i) => (body.friction = (i % 7) / 7)),
  onBody("write mass", (body, i) => (body.mass = 1 + (i % 7))),
  onBody("write mask", (body, i) => (body.mask = 1 + 2 * (i % 7))),
  onBody("write sensor", (body) => (body.sensor = !body.sensor)),
  onBody("write type", (body) => (body.type = body.type === "static" ? "dynamic" : "static")),
  onBody("applyImpulse", (body) => body.applyImpulse(PUSH, body)),
  onBody("applyForce", (body) => body.applyForce(PUSH)),
  onBody("applyTorque", (body) => body.applyTorque(0.01)),
  onBody("contacts", (body) => body.contacts()),
  onBody("on, then off", (body) => body.on("hit", ignore)()),
  onBody("bodyAt", (body, _i, { world }) => world.bodyAt(body.index)),
  {
    name: "moveTo",
    prepare(count) {
      const { pick } = crowd(count, () => ({ type: "kinematic", vx: 0, vy: 0 }));
      return (i) => pick(i).moveTo({ x: pick(i).x + 0.01, y: pick(i).y, angle: 0 });
    },
  },
];

export const steps: Case[] = [
  stepWith("step", ignore),
  stepWith("step, with hit, begin and end listeners", ({ world }) => {
    for (const name of ["hit", "begin", "end"] as const) world.on(name, ignore);
  }),
  stepWith("step, with a listener on every body", ({ bodies }) => {
    for (const body of bodies) body.on("hit", ignore);
  }),
  stepWith("step, with a force on every body", ({ world, bodies }) => {
    world.on("beforeStep", () => {
      for (const body of bodies) body.applyForce(PUSH);
    });
  }),
  stepWith("step, with every tenth body a sensor", ignore, (count) => crowd(count, (i) => ({ sensor: i % 10 === 0 }))),
  onCrowd(
    "step until a hit",
    ({ world }) =>
      () =>
        world.step(STEP, { untilHit: true }),
    true,
  ),
  onCrowd(
    "advance, then poses",
    ({ world }) =>
      () =>
        world.advance(1 / 144) + world.poses()[0],
    true,
  ),
  onCrowd(
    "poses",
    ({ world }) =>
      () =>
        world.poses(0.5),
    true,
  ),
  {
    name: "step, with all asleep",
    prepare(count) {
      const { world } = crowd(count, () => ({ vx: 0, vy: 0 }));
      for (let i = 0; i < 90; i++) world.step(STEP);
      return () => world.step(STEP);
    },
  },
];

const BLOCK = box(1, 0.6);
const near = ({ x, y }: { x: number; y: number }) => ({ x: x + 6, y: y + 3.5 });
const atSpot = (name: string, query: (world: World, at: { x: number; y: number }) => unknown): Case =>
  onCrowd(
    name,
    ({ world, spot }) =>
      () =>
        query(world, spot()),
  );

export const queries: Case[] = [
  atSpot("raycast", (world, at) => world.raycast(at, near(at))),
  atSpot("raycastAll", (world, at) => world.raycastAll(at, near(at))),
  atSpot("shapecast", (world, at) => world.shapecast(BLOCK, { ...at, angle: 0.3 }, near(at))),
  atSpot("queryPoint", (world, at) => world.queryPoint(at)),
  atSpot("queryBox", (world, at) => world.queryBox(at, near(at))),
  atSpot("queryShape", (world, at) => world.queryShape(BLOCK, { ...at, angle: 0.3 })),
  onBody("teleport, then raycast", (body, i, { world }) => {
    body.x += i % 2 ? 0.5 : -0.5;
    return world.raycast(body, near(body));
  }),
  onCrowd(
    "step, then raycast",
    ({ world, spot }) =>
      () =>
        world.step(STEP) && world.raycast(spot(), spot()),
    true,
  ),
];

export const saves: Case[] = [
  onCrowd(
    "hash",
    ({ world }) =>
      () =>
        world.hash(),
    true,
  ),
  onCrowd(
    "snapshot",
    ({ world }) =>
      () =>
        world.snapshot(),
    true,
  ),
  onCrowd("restore", ({ world }) => world.restore.bind(world, world.snapshot()), true),
  onCrowd(
    "fromSnapshot",
    ({ world }) => {
      const { bytes } = world.snapshot();
      return () => World.fromSnapshot(bytes);
    },
    true,
  ),
  onCrowd(
    "toJSON",
    ({ world }) =>
      () =>
        world.toJSON(),
    true,
  ),
  onCrowd(
    "fromJSON",
    ({ world }) => {
      const json = world.toJSON();
      return () => World.fromJSON(json);
    },
    true,
  ),
];
