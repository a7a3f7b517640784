import { box, Character, capsule, chain, circle, cos, polygon, sin, tiles, World } from "carom";
import { describe, expect, test } from "vitest";
import {
  addFloor,
  between,
  DT,
  earth,
  forAll,
  near,
  points,
  record,
  run,
  times,
  turned,
  vec,
  within,
} from "../support.ts";

const degrees = (angle: number) => (angle * Math.PI) / 180;

/** A block that stands on y = 0 between two values of x. */
function addBlock(world, from: number, to: number, height: number, options = {}) {
  return world.add({ type: "static", shape: box(to - from, height), x: (from + to) / 2, y: height / 2, ...options });
}

/** A character 1 tall with its feet at `feet`. Each step it does what `input` then holds; a jump or drop is used up. */
function addHero(world, shape, feet = vec(0, 0), options = {}) {
  const body = world.add({ shape, x: feet.x, y: feet.y + 0.5 });
  const hero = new Character(world, body, options);
  const input = { speed: 0, jump: 0, drop: false };
  world.on("beforeStep", ({ dt }) => {
    hero.move(input, dt);
    Object.assign(input, { jump: 0, drop: false });
  });
  const staysGrounded = () => expect(hero.grounded, `grounded at (${body.x}, ${body.y})`).toBe(true);
  return { hero, body, input, staysGrounded };
}

describe.each([box(0.6, 1), capsule(0.4, 0.3, { angle: Math.PI / 2 }), circle(0.5)])("a $kind", (shape) => {
  function onFloor(options = {}) {
    const world = earth();
    return { world, floor: addFloor(world), ...addHero(world, shape, vec(0, 0), options) };
  }

  test("walks at its speed, stops at once, and sleeps", () => {
    const { world, floor, hero, body, input, staysGrounded } = onFloor();
    input.speed = -4;
    run(world, 1, staysGrounded);
    input.speed = 0;
    run(world, 3, staysGrounded);
    near(body.x, -4, 0.01);
    expect([hero.ground.body === floor, body.sleeping]).toEqual([true, true]);
  });

  test("jumps to its ballistic height, from the ground only, and lands with a hit", () => {
    forAll(
      { jump: between(2, 12) },
      ({ jump }) => {
        const { world, hero, body, input } = onFloor();
        run(world, 0.1);
        const hits = record(body, "hit");
        let peak = 0;
        input.jump = jump;
        run(world, jump / 5 - 2 * DT, () => {
          expect(hero.grounded).toBe(false);
          peak = Math.max(peak, body.y);
          input.jump = world.time < 0.3 ? 20 : 0;
        });
        run(world, 0.1);
        near(peak - 0.5, jump ** 2 / 20, 0.005);
        expect(hero.grounded).toBe(true);
        within(hits[0]?.speed, jump, 0.01);
      },
      10,
    );
  });

  test("is launched by an impulse", () => {
    const { world, body, input } = onFloor();
    input.speed = 5;
    run(world, 0.5);
    body.applyImpulse(vec(0, 4 * body.mass));
    run(world, 0.4);
    near(body.y, 1.3, 0.01);
  });

  test("stays on the ground over a hill, at any speed", () => {
    forAll({ slope: between(5, 48), speed: between(1, 12) }, ({ slope, speed }) => {
      const { world, body, input, staysGrounded } = onFloor();
      const top = turned(vec(3, 0), degrees(slope));
      world.add({ type: "static", shape: polygon([vec(0, 0), top, vec(2 * top.x, 0)]), x: 2 });
      input.speed = speed;
      run(world, 11 / speed, staysGrounded);
      within(body.x, 5 + 2 * top.x, 0.08);
    });
  });

  test("stands still on a walkable slope, and slides off a steeper one", () => {
    for (const [slope, holds] of [
      [45, true],
      [55, false],
    ]) {
      const world = earth();
      addFloor(world, { angle: degrees(slope), y: -1.5 });
      const { hero, body } = addHero(world, shape);
      run(world, 1);
      const { y } = body;
      run(world, 1);
      expect(hero.grounded).toBe(holds);
      if (holds) near(body.y, y, 0.002);
      else within(body.vy, -20 * Math.sin(degrees(slope)) ** 2, 0.3);
    }
  });

  test("cannot run or jump its way up a slope that is too steep", () => {
    const { world, body, input, staysGrounded } = onFloor();
    world.add({ type: "static", shape: polygon(points([2, 0], [7, 0], [7, 8.66])) });
    input.speed = 8;
    run(world, 2, staysGrounded);
    near(body.y, 0.5, 0.02);
    run(world, 4, () => {
      input.jump = 4;
      expect(body.y).toBeLessThan(0.5 + 0.8 + 0.1);
    });
  });

  test("walks up and down stairs without leaving the ground", () => {
    forAll({ rise: between(0.03, 0.245), speed: between(0.5, 8) }, ({ rise, speed }) => {
      const { world, body, input, staysGrounded } = onFloor();
      times(4, (i) => addBlock(world, 1 + 0.7 * i, 50, rise * (i + 1)));
      input.speed = speed;
      run(world, 5 / speed, staysGrounded);
      near(body.y, 0.5 + 4 * rise, 0.01);
      within(body.x, 5, 0.15);
      input.speed = -speed;
      run(world, 6 / speed, staysGrounded);
      near(body.y, 0.5, 0.01);
    });
  });

  test("is stopped by a step that is too tall, or has too little room above it", () => {
    for (const [height, ceiling] of [
      [0.28, 9],
      [0.2, 1.1],
    ]) {
      const { world, body, input } = onFloor();
      addBlock(world, 2, 9, height);
      addBlock(world, -9, 9, 1, { y: ceiling + 0.5 });
      input.speed = 5;
      run(world, 2);
      expect(body.x).toBeLessThan(2);
      expect(body.y).toBeLessThan(0.61);
    }
  });

  test("falls from a cliff, and does not cling to a wall", () => {
    const world = earth();
    addBlock(world, -5, 1, 1, { y: -0.5 });
    addBlock(world, 3, 4, 100, { y: 0 });
    const { hero, body, input } = addHero(world, shape);
    input.speed = 5;
    run(world, 1);
    const { vy } = body;
    run(world, 1);
    expect(hero.grounded).toBe(false);
    within(body.vy - vy, -10, 0.01);
  });

  test.each([
    ["y", "velocity"],
    ["x", "velocity"],
    ["y", "moveTo"],
    ["x", "moveTo"],
  ])("E8 rides a platform that moves along %s by %s", (axis, drive) => {
    const world = earth();
    const platform = addFloor(world, { type: "kinematic", shape: box(4, 1, { y: -0.5 }), y: 0 });
    world.on("beforeStep", ({ dt }) => {
      if (drive === "moveTo") platform.moveTo({ x: 0, y: 0, angle: 0, [axis]: 2 * sin(world.time + dt) });
      else platform[`v${axis}`] = 2 * cos(world.time + dt / 2);
    });
    const { body, staysGrounded } = addHero(world, shape);
    platform[`v${axis}`] = body[`v${axis}`] = 2;
    run(world, 13, () => {
      staysGrounded();
      near(body.x - platform.x, 0, 0.02, "x");
      near(body.y - platform.y, 0.5, 0.02, "y");
    });
  });

  test.each([{ type: "kinematic", vx: 3, vy: -1 }, { surfaceSpeed: 3 }])(
    "walks relative to moving ground (%o)",
    (motion) => {
      const world = earth();
      addFloor(world, motion);
      const { body, input, staysGrounded } = addHero(world, shape);
      for (const speed of [0, -1, 2]) {
        input.speed = speed;
        run(world, 0.5);
        run(world, 0.5, staysGrounded);
        within(body.vx, 3 + speed, 0.01);
      }
    },
  );

  test("pushes a light crate at its own speed, and cannot shift a heavy one", () => {
    for (const [weight, moves] of [
      [1, true],
      [10, false],
    ]) {
      const { world, body, input } = onFloor();
      const crate = world.add({ shape: box(2, 1), x: 2, y: 0.5, mass: weight * body.mass });
      input.speed = 2;
      run(world, 3);
      near(crate.vx, moves ? 2 : 0, 0.15);
    }
  });

  test.each([box(4, 0.2, { y: 1.9 }), chain(points([-2, 2], [2, 2])), tiles([[1, 1, 1]], 0.5, { x: -0.75, y: 1.5 })])(
    "jumps up through a one-way $kind, and drops back down",
    (platform) => {
      const { world, body, input, staysGrounded } = onFloor();
      world.add({ type: "static", shape: platform, oneWay: vec(0, 1) });
      for (const [action, y] of [
        [{ drop: true }, 0.5],
        [{ jump: 5.5 }, 0.5],
        [{ jump: 7 }, 2.5],
        [{ drop: true }, 0.5],
      ]) {
        Object.assign(input, action);
        run(world, 2);
        staysGrounded();
        near(body.y, y, 0.01);
      }
    },
  );

  test("rolls back with the world, and with a copy of it", () => {
    const play = (hero, world) =>
      times(120, () => {
        hero.move({ speed: world.random() < 0.1 ? 0 : 4, jump: world.random() < 0.02 ? 4 : 0 }, DT);
        world.step(DT);
        return [world.hash(), hero.grounded];
      });
    const world = earth();
    addFloor(world);
    times(12, (i) => addBlock(world, 1 + 2 * i, 2 + 2 * i, 0.2));
    const hero = new Character(world, world.add({ shape, y: 0.5 }));
    play(hero, world);
    const snapshot = world.snapshot();
    const expected = play(hero, world);
    world.restore(snapshot);
    expect(play(hero, world)).toEqual(expected);
    const copy = World.fromSnapshot(snapshot.bytes);
    expect(play(new Character(copy, copy.bodyAt(hero.body.index)), copy)).toEqual(expected);
  });
});

test("a character climbs tiles in pixels, with y down", () => {
  const world = new World({ gravity: vec(0, 1800) });
  world.add({ shape: tiles([times(60, (i) => i > 20), times(60, (i) => i > 10), times(60, () => 1)], 8) });
  const hero = new Character(world, world.add({ shape: box(20, 40), x: 20, y: -4 }));
  world.on("beforeStep", ({ dt }) => hero.move({ speed: 200 }, dt));
  run(world, 1.5, () => expect(hero.grounded).toBe(true));
  within(hero.body.x, 320, 0.02);
  near(hero.body.y, -20, 0.4);
});

test.each([
  ["mask", { mask: ~4 }, { category: 4 }],
  ["category", { category: 2 }, { mask: ~2 }],
])("a character with a sensor walks through what its solid shape's %s lets pass", (_, own, filter) => {
  const world = earth();
  addFloor(world);
  addBlock(world, 2, 9, 0.2, filter);
  const { body, input } = addHero(world, [circle(1, { sensor: true }), box(0.6, 1, own)]);
  input.speed = 3;
  run(world, 2, () => near(body.y, 0.5, 0.005, "y"));
  within(body.x, 6, 0.01);
});

test("G1 bad input to a character is refused", () => {
  const world = earth();
  const body = world.add({ shape: circle(1) });
  expect(() => new Character(world, body, { maxSlope: 45 })).toThrow(/maxSlope.*radians.*45/);
  expect(() => new Character(world, body, { stepheight: 1 })).toThrow(/stepheight/);
  expect(() => new Character(world, addFloor(world))).toThrow(/"dynamic", not "static"/);
  expect(() => new Character(earth(), body)).toThrow(/another world/);
  expect(() => new Character(world, world.add({ shape: polygon(points([0, 0], [1, 0], [0, 1])) }))).toThrow(/polygon/);
  expect(() => new Character(world, world.add({ shape: circle(1, { sensor: true }) }))).toThrow(/not a sensor/);
  expect(body.fixedRotation).toBe(false);
  const hero = new Character(world, body);
  expect(() => hero.move({ speed: NaN }, DT)).toThrow(/speed.*NaN/);
  expect(() => hero.move({ jump: true }, DT)).toThrow(/jump.*true/);
  world.gravity = vec(0, 0);
  expect(() => hero.move({}, DT)).toThrow(/needs gravity/);
});
