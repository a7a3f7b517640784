// Builds a world from a save. Everything goes through the checks of the public API, and the world is new, so a
// refusal leaves nothing behind.
import { direction, finite, flag, nonNegative, options, refuse, show, vector, whole } from "../check.ts";
import { JointLayout as J, WorldLayout as W } from "../generated/layout.ts";
import { type Shape, shapeFrom } from "../shapes/index.ts";
import type { Body } from "./body.ts";
import { MAX_BODIES } from "./body-options.ts";
import { JOINT_NAMES, type JointOptions } from "./joint-options.ts";
import {
  type BodyJSON,
  FORMAT,
  type JointJSON,
  plainCopy,
  type SwarmJSON,
  VERSION,
  type WorldJSON,
} from "./save-format.ts";
import type { World, WorldOptions } from "./world.ts";

const SETTINGS = ["gravity", "sleep", "stepRate", "minBounceSpeed"];
const NAMES = new Set(["format", "version", ...SETTINGS, "time", "random", "shapes", "bodies", "joints", "swarms"]);
/** A removed body keeps its index until its `end` events, so indices can run past the count of bodies. */
const INDICES = 2 * MAX_BODIES;

/** Runs `read`, and says where in the save any error arose. */
function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw new Error(`${place}: ${(cause as Error).message}`, { cause });
  }
}

function list<T>(name: string, value: readonly T[], length?: number): readonly T[] {
  if (!Array.isArray(value)) refuse(name, "an array", value);
  return length === undefined || value.length === length ? value : refuse(name, `an array of ${length}`, value);
}

function readEach<T, Read>(name: string, entries: readonly T[], read: (entry: T) => Read): Read[] {
  return Array.from(list(name, entries), (entry, i) =>
    within(`${name}[${i}]`, () => (isRecord(entry) ? read(entry) : refuse("it", "an object", entry))),
  );
}

const isRecord = (value: unknown): boolean => typeof value === "object" && value !== null && !Array.isArray(value);

/** The public API takes these, but a save holds them in another form. */
function forbid(fields: object, ...names: string[]): void {
  for (const name of names) if (name in fields) throw new TypeError(`a save has no field "${name}" here`);
}

function readBody(world: World, shapes: readonly Shape[], json: BodyJSON): void {
  const { index, shapes: numbers, mass, sleeping: _sleeping, force, torque, goal, data, ...rest } = json;
  forbid(rest, "shape");
  if (whole("index", index) >= INDICES) refuse("index", `under ${INDICES}`, index);
  if (world.bodyAt(index)) throw new Error(`two bodies have the index ${index}`);
  const shape = list("shapes", numbers).map(
    (number) =>
      shapes[whole("a shape's number", number)] ?? refuse("a shape's number", `under ${shapes.length}`, number),
  );
  const hasBoth = mass !== undefined && rest.density !== undefined;
  const body = world.addAt(index, Object.assign(rest, { shape, data: plainCopy(data) }, hasBoth ? {} : { mass }));
  if (hasBoth) Object.assign(body, { mass, spin: body.spin });
  if (force !== undefined) body.applyForce(force);
  if (torque !== undefined) body.applyTorque(torque);
  if (goal !== undefined) body.moveTo(goal);
}

function readJoint(world: World, json: JointJSON): void {
  const { a, b, localAnchorA, localAnchorB, localAxis, restAngle, limits, ...rest } = json;
  forbid(rest, "anchor", "anchorA", "anchorB", "axis");
  const body = (name: string, index: unknown): Body =>
    world.bodyAt(whole(name, index)) ?? refuse(name, "the index of a body", index);
  const given: Record<string, unknown> = { ...rest, a: body("a", a) };
  if (b !== undefined) given.b = body("b", b);
  if (limits !== undefined) given.limits = list("limits", limits, 2).map((end, i) => end ?? (i ? Infinity : -Infinity));
  const joint = world.addJoint(given as unknown as JointOptions);
  joint.writePair(joint.b ? J.anchorAx : J.anchorBx, vector("localAnchorA", localAnchorA));
  if (joint.b) {
    joint.writePair(J.anchorBx, vector("localAnchorB", localAnchorB));
    joint.write(J.restAngle, finite("restAngle", restAngle));
  } else vector("target", rest.target);
  if (joint.type === "distance") nonNegative("length", rest.length);
  if (JOINT_NAMES[joint.type].has("axis")) joint.writePair(J.axisX, direction("localAxis", localAxis));
}

/** After the joints, as making one wakes its bodies. */
function putToSleep(world: World, bodies: readonly BodyJSON[]): void {
  const { calls } = world.core.kernel;
  const asleep = readEach("bodies", bodies, ({ sleeping = false }) => flag("sleeping", sleeping));
  if (!world.sleep || !asleep.includes(true)) return;
  for (const [i, { index }] of bodies.entries()) if (asleep[i]) calls.markRested(index);
  calls.sleepRested();
}

function readSwarm(world: World, json: SwarmJSON): void {
  const { nextId, ids, ages, positions, velocities, ...rest } = json;
  const swarm = world.addSwarm(rest);
  const count = list("ids", ids).length;
  list("ages", ages, count);
  list("positions", positions, 2 * count);
  list("velocities", velocities, 2 * count);
  let least = 0;
  for (let i = 0; i < count; i++) {
    if (whole("an id", ids[i]) < least) refuse(`ids[${i}]`, "more than the id before it", ids[i]);
    if (nonNegative("an age", ages[i]) > swarm.lifetime) refuse(`ages[${i}]`, "within the lifetime", ages[i]);
    const member = { x: positions[2 * i], y: positions[2 * i + 1], vx: velocities[2 * i], vy: velocities[2 * i + 1] };
    swarm.skipTo(ids[i]);
    swarm.spawnAged(member, ages[i]);
    least = ids[i] + 1;
  }
  if (whole("nextId", nextId) < least) refuse("nextId", "more than every id", nextId);
  swarm.skipTo(nextId);
}

function parse(given: unknown): WorldJSON {
  const json =
    typeof given === "string" ? within("it is not JSON", () => JSON.parse(given.replace(/^\uFEFF/, ""))) : given;
  if (!isRecord(json) || json instanceof ArrayBuffer || ArrayBuffer.isView(json)) {
    throw new TypeError("it must be what world.toJSON() returned, or that as text; bytes must be decoded first");
  }
  if (json.format !== FORMAT) throw new Error(`it is not a save of a world: its format is ${show(json.format)}`);
  if (json.version !== VERSION) {
    throw new Error(`its version is ${show(json.version)}, and this release of Carom opens version ${VERSION}`);
  }
  return options("it", json, NAMES);
}

export function readSave(given: unknown, create: (settings: WorldOptions) => World): World {
  return within("The save cannot be opened", () => {
    const json = parse(given);
    const { gravity, sleep, stepRate, minBounceSpeed, time, random } = json;
    const world = create({ gravity, sleep, stepRate, minBounceSpeed });
    const { kernel } = world.core;
    if (typeof random !== "string" || !/^[\da-f]{16}$/.test(random)) refuse("random", "16 hexadecimal digits", random);
    new BigUint64Array(kernel.f64.buffer)[kernel.world + W.randomState] = BigInt(`0x${random}`);
    kernel.f64[kernel.world + W.time] = nonNegative("time", time);
    if (list("bodies", json.bodies).length > MAX_BODIES) refuse("bodies", `at most ${MAX_BODIES}`, json.bodies);
    const shapes = readEach("shapes", json.shapes, shapeFrom);
    readEach("bodies", json.bodies, (body) => readBody(world, shapes, body));
    kernel.calls.freeUnusedBodies();
    readEach("joints", json.joints, (joint) => readJoint(world, joint));
    putToSleep(world, json.bodies);
    readEach("swarms", json.swarms, (swarm) => readSwarm(world, swarm));
    return world;
  });
}
