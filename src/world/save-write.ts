// Describes a world as plain data. It only reads.
import { MAX_MAGNITUDE } from "../check.ts";
import {
  BodyLayout as B,
  BodyFlag,
  JointLayout as J,
  SettingsLayout as S,
  SwarmLayout,
  WorldLayout as W,
} from "../generated/layout.ts";
import { type Shape, tiles } from "../shapes/index.ts";
import type { Vec } from "../vec.ts";
import type { Body } from "./body.ts";
import { FIELDS } from "./body-options.ts";
import type { Joint } from "./joint.ts";
import { JOINT_NAMES } from "./joint-options.ts";
import {
  type BodyJSON,
  FORMAT,
  type JointJSON,
  plainCopy,
  type SwarmJSON,
  VERSION,
  type WorldJSON,
} from "./save-format.ts";
import { ShapeTable } from "./shape-table.ts";
import type { Swarm } from "./swarm.ts";
import type { World } from "./world.ts";

/** The numbers whose default is not 0. */
const DEFAULTS: Record<string, number> = { density: 1, friction: 0.6, category: 1, mask: 0xffffffff, gravityScale: 1 };
const NUMBERS = Object.entries(FIELDS).filter(([name]) => !["oneWay", "sensor", "fixedRotation"].includes(name));

/** What has fallen for ever may be further out than a load accepts. Adding 0 turns -0, which JSON lacks, to 0. */
const bounded = (value: number): number => Math.max(-MAX_MAGNITUDE, Math.min(value, MAX_MAGNITUDE)) + 0;
const pair = (x: number, y: number): Vec => ({ x: bounded(x), y: bounded(y) });

/** JSON has no Infinity, which is the default wherever a field may hold it. */
function withoutInfinite<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== Infinity)) as T;
}

/** Tiles that `setTile` has changed become a shape of their own. */
function shapeNow(body: Body, source: number): Shape {
  const shape = body.shapes[source];
  if (shape.kind !== "tiles") return shape;
  const cells = body.cellsOf(source);
  if (cells.every((cell, i) => cell === shape.cells[i])) return shape;
  const { columns, rowCount, size } = shape;
  const { angle: _angle, radius: _radius, ...options } = shape.options;
  const rows = Array.from({ length: rowCount }, (_, j) => cells.subarray(j * columns, (j + 1) * columns));
  return tiles(rows, size, options);
}

function writeBody(body: Body, table: ShapeTable): BodyJSON {
  const { index, type, oneWay } = body;
  const shapes = body.shapes.map((_, source) => table.numberOf(shapeNow(body, source)));
  const json: BodyJSON = { index, type, shapes };
  const { kernel } = body.core;
  const [record, settings] = [kernel.body(index), kernel.settings(index)];
  const setting = (offset: number): number => bounded(kernel.f64[settings + offset]);
  for (const [name, { isSetting, offset }] of NUMBERS) {
    const value = bounded(kernel.f64[(isSetting ? settings : record) + offset]);
    if (value !== (DEFAULTS[name] ?? 0)) json[name as "x"] = value;
  }
  if (body.sleeping) json.sleeping = true;
  if (body.sensor) json.sensor = true;
  if (body.fixedRotation) json.fixedRotation = true;
  if (oneWay) json.oneWay = pair(oneWay.x, oneWay.y);
  if (setting(S.forceX) || setting(S.forceY)) json.force = pair(setting(S.forceX), setting(S.forceY));
  if (setting(S.torque)) json.torque = setting(S.torque);
  // A body that has arrived still has the speed of its trip: only its goal stops it.
  if (kernel.i32[2 * record + B.flags] & (BodyFlag.Heading | BodyFlag.Arrived)) {
    json.goal = { x: setting(S.goalX), y: setting(S.goalY), angle: setting(S.goalAngle) };
  }
  const data = plainCopy(body.data);
  if (data !== undefined) json.data = data;
  return json;
}

function writeJoint(joint: Joint): JointJSON {
  const { type, a, b, limits, motor, spring } = joint;
  const vector = (offset: number): Vec => pair(joint.read(offset), joint.read(offset + 1));
  const json: JointJSON = { type, a: a.index, localAnchorA: vector(b ? J.anchorAx : J.anchorBx) };
  if (b) {
    json.b = b.index;
    json.localAnchorB = vector(J.anchorBx);
    json.restAngle = bounded(joint.read(J.restAngle));
  } else {
    json.target = vector(J.anchorAx);
    json.maxForce = joint.maxForce;
  }
  if (JOINT_NAMES[type].has("axis")) json.localAxis = vector(J.axisX);
  if (type === "distance") json.length = bounded(joint.length);
  if (joint.collide) json.collide = true;
  if (limits) json.limits = limits.map((end) => (Number.isFinite(end) ? end : null)) as JointJSON["limits"];
  if (motor) json.motor = withoutInfinite(motor);
  if (spring) json.spring = { ...spring };
  return withoutInfinite({ ...json, breakForce: joint.breakForce });
}

function writeSwarm(swarm: Swarm): SwarmJSON {
  const { radius, bounceOff, removeOn, restitution, gravityScale, linearDamping, lifetime, mass } = swarm;
  const { kernel } = swarm.core;
  const { ids, ages, positions, velocities } = swarm.copyMembers();
  return {
    ...withoutInfinite({ radius, bounceOff, removeOn, restitution, gravityScale, linearDamping, lifetime, mass }),
    nextId: kernel.f64[kernel.swarm(swarm.index) + SwarmLayout.nextId],
    ids: Array.from(ids),
    ages: Array.from(ages),
    positions: Array.from(positions, bounded),
    velocities: Array.from(velocities, bounded),
  };
}

export function writeSave(world: World): WorldJSON {
  const { gravity, sleep, stepRate, minBounceSpeed, time } = world;
  const { kernel } = world.core;
  const random = new BigUint64Array(kernel.f64.buffer)[kernel.world + W.randomState];
  const table = new ShapeTable();
  const bodies = world.bodies.map((body) => writeBody(body, table));
  return {
    format: FORMAT,
    version: VERSION,
    gravity: pair(gravity.x, gravity.y),
    sleep,
    stepRate,
    minBounceSpeed,
    time,
    random: random.toString(16).padStart(16, "0"),
    shapes: table.toJSON(),
    bodies,
    joints: world.joints.map(writeJoint),
    swarms: world.swarms.map(writeSwarm),
  };
}
