import { readFileSync } from "node:fs";
import { box, circle, World } from "carom";
import { describe, expect, test } from "vitest";
import { addFloor, addRoom, apart, DT, earth, near, nearVec, record, run, times, vec } from "../support.ts";
import { everyFeature } from "./every-feature.ts";

const VERSION_1 = readFileSync(new URL("saves/version-1.json", import.meta.url), "utf8");
const reloaded = (world: World) => World.fromJSON(JSON.parse(JSON.stringify(world)));
const named = (world: World, name: string) => world.bodies.find(({ data }) => data === name);

const pick = (from, names: string) => names.split(" ").map((name) => [name, from[name]]);
const BODY =
  "index type x y angle vx vy spin mass density inertia centerOfMass friction restitution bounceDrag " +
  "rollingResistance surfaceSpeed linearDamping angularDamping gravityScale fixedRotation sensor category mask " +
  "oneWay sleeping data";

/** All that the public API shows, to 12 digits: a centre of mass is worked out anew. */
function described(world: World) {
  const values = [
    pick(world, "gravity sleep stepRate minBounceSpeed time"),
    world.bodies.map((body) => [pick(body, BODY), body.shapes.map((shape) => pick(shape, "kind options pieces"))]),
    world.joints.map((joint) => [
      [joint.a.index, joint.b?.index],
      pick(joint, "type anchorA anchorB position collide limits motor spring breakForce"),
    ]),
    world.swarms.map((swarm) => [
      pick(swarm, "radius bounceOff removeOn restitution gravityScale linearDamping lifetime mass"),
      [swarm.ids(), swarm.ages(), swarm.positions(1), swarm.velocities()].map((array) => [...array]),
    ]),
  ];
  return JSON.stringify(values, (_, value) => (typeof value === "number" ? value.toFixed(12) : value), 1);
}

describe("F4", () => {
  test("every body, shape, joint and member is back with its values", () => {
    const world = everyFeature();
    const loaded = reloaded(world);
    expect(described(loaded)).toBe(described(world));
    expect(loaded.toJSON()).toStrictEqual(JSON.parse(JSON.stringify(world)));
    expect(loaded.random()).toBe(world.random());
    expect(loaded.swarms[0].spawn({})).toBe(world.swarms[0].spawn({}));
  });

  test("a loaded world moves on as the saved one does", () => {
    const world = everyFeature();
    const loaded = reloaded(world);
    for (const each of [world, loaded]) run(each, 0.5);
    for (const [i, body] of world.bodies.entries()) nearVec(loaded.bodies[i], body, 0.002, String(body.data));
    expect(loaded.swarms[0].positions()).toEqual(world.swarms[0].positions());
  });

  test("a settled pile stays put, asleep, and falls when its floor goes", () => {
    const world = earth();
    addRoom(world, 4);
    const pile = times(40, (i) => world.add({ shape: box(0.9, 0.9), x: (i % 5) - 2, y: -3.5 + Math.floor(i / 5) }));
    run(world, 5);
    const loaded = reloaded(world);
    const [events, copies] = [record(loaded, "begin", "hit", "end"), loaded.bodies.slice(4)];
    run(loaded, 2);
    expect(copies.map((copy, i) => [apart(copy, pile[i]), copy.sleeping])).toEqual(times(40, () => [0, true]));
    expect(events.map(({ name }) => name)).toEqual(times(40, () => "begin"));
    loaded.bodies[0].remove();
    run(loaded, 1);
    for (const [i, copy] of copies.entries()) near(pile[i].y - copy.y, 5, 0.2, "the fall");
  });

  test("a stack saved awake sags by under 2% of a box", () => {
    const world = earth({ sleep: false });
    addFloor(world);
    const [top] = times(10, (i) => world.add({ shape: box(1, 1), y: 9.5 - i }));
    run(world, 3);
    const loaded = reloaded(world);
    run(loaded, 2, () => nearVec(loaded.bodies[1], top, 0.02));
  });

  test("free indices are used again, and no living one is", () => {
    const world = new World();
    for (const body of times(6, () => world.add({ shape: circle(1) }))) if (body.index % 2 === 0) body.remove();
    const loaded = reloaded(world);
    expect(times(4, () => loaded.add({ shape: circle(1) }).index).sort()).toEqual([0, 2, 4, 6]);
  });

  test("a body that moveTo has just carried stays there", () => {
    const world = new World();
    world.add({ type: "kinematic", shape: circle(1) }).moveTo({ x: 3 });
    world.step(DT);
    const loaded = reloaded(world);
    run(loaded, 1);
    expect(loaded.bodies[0].x).toBe(3);
  });

  test("a body that has fallen for ever does not spoil the save", () => {
    const world = new World({ gravity: vec(0, -1e15) });
    world.add({ shape: circle(1) });
    run(world, 2);
    expect(reloaded(world).bodies[0].y).toBe(-1e15);
  });

  test("data is copied if it is plain JSON, and left out if not", () => {
    const world = new World();
    const [shared, loop] = [{ a: 1 }, []];
    loop.push(loop);
    const plain = [0, "", null, false, [shared, shared], JSON.parse('{"__proto__": {"b": 1}}')];
    const other = [NaN, 1n, new Map(), new Date(), () => {}, loop, [undefined], { world }];
    for (const data of [...plain, ...other]) world.add({ shape: circle(1), data });
    const json = world.toJSON();
    const loaded = World.fromJSON(json).bodies.map(({ data }) => data);
    expect(loaded).toEqual([...plain, ...other.map(() => undefined)]);
    expect(new Set([plain[4], json.bodies[4].data, loaded[4]]).size).toBe(3);
  });
});

// Never edit or write this file again: it stands for the saves that players have.
describe("the version 1 file", () => {
  test("opens whole", () => {
    const world = World.fromJSON(VERSION_1);
    expect(world.toJSON()).toEqual(JSON.parse(VERSION_1));
    expect([world.bodies.length, world.joints.length, world.swarms[0].count]).toEqual([16, 6, 3]);
    expect([named(world, "cave").tileAt(2, 1), named(world, "cave").tileAt(1, 1)]).toEqual([true, false]);
    expect([named(world, "ring").mass, named(world, "walker").mass]).toEqual([4, 70]);
    expect(world.joints[0].limits).toEqual([-0.5, Infinity]);
    expect(world.joints[1].motor).toEqual({ speed: 0.5, maxForce: Infinity });
    run(world, 0.5);
    expect(named(world, "lift").y).toBe(1.1);
    nearVec(named(world, "weld"), vec(12, 12), 0.01);
    near(named(world, "weld").angle, 0.4, 0.01);
  });

  test("opens with a byte-order mark", () => {
    expect(World.fromJSON(`\uFEFF${VERSION_1}`).hash()).toBe(World.fromJSON(VERSION_1).hash());
  });
});

describe("G4", () => {
  test.each([
    [undefined, "what world.toJSON() returned"],
    [[], "what world.toJSON() returned"],
    [Buffer.from(VERSION_1), "bytes must be decoded"],
    [VERSION_1.slice(0, 500), "not JSON"],
    [{ type: "map", version: 1 }, "not a save of a world"],
  ])("a foreign save is refused (%#)", (given, cause) => expect(() => World.fromJSON(given)).toThrow(cause));

  test.each([
    [(json) => Object.assign(json, { version: 2 }), "its version is 2"],
    [(json) => Object.assign(json, { bodys: [] }), "bodys"],
    [(json) => Object.assign(json, { joints: null }), "joints must be an array"],
    [(json) => Object.assign(json, { random: 5 }), "random must be"],
    [(json) => Object.assign(json.shapes[1], { width: -1 }), "shapes[1]: box's width"],
    [(json) => Object.assign(json.bodies[2], { x: null }), "bodies[2]: x must be a finite number, not null"],
    [(json) => Object.assign(json.bodies[2], { index: json.bodies[0].index }), "two bodies have the index"],
    [(json) => Object.assign(json.bodies[2], { index: 1e9 }), "index must be under"],
    [(json) => Object.assign(json.bodies[2], { shapes: [99] }), "a shape's number must be under"],
    [(json) => Object.assign(json.joints[0], { b: 99 }), "joints[0]: b must be the index of a body"],
    [(json) => Object.assign(json.joints[0], { anchor: vec(0, 0) }), '"anchor"'],
    [(json) => json.swarms[0].ids.reverse(), "swarms[0]: ids[1]"],
    [(json) => json.swarms[0].positions.pop(), "positions must be an array of 6"],
    [(json) => Object.assign(json.swarms[0], { nextId: 0 }), "nextId"],
  ])("a damaged save is refused (%#)", (damage, cause) => {
    const json = JSON.parse(VERSION_1);
    damage(json);
    expect(() => World.fromJSON(json)).toThrow(cause);
  });
});
