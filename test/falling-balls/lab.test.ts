import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Lab } from "../../games/falling-balls/rules/lab.ts";
import { LAB, layOut } from "../../games/falling-balls/rules/room.ts";
import { DEFAULTS, readSettings, writeSettings } from "../../games/falling-balls/rules/settings.ts";

function open(settings = {}) {
  const samples = [];
  const lab = new Lab((name, payload) => name === "sample" && samples.push(payload));
  lab.configure({ ...DEFAULTS, ...settings });
  const run = (seconds) => {
    for (let i = 0; i < seconds * 60; i++) lab.world.step(1 / 60);
  };
  return { lab, samples, run, balls: () => lab.world.bodies.filter(({ type }) => type === "dynamic") };
}

function expectAgreement(samples, least) {
  const compared = samples.filter(({ closedForm }) => closedForm);
  expect(compared.length).toBeGreaterThan(least);
  for (const { measured, closedForm } of compared) {
    expect(measured.height).toBeCloseTo(closedForm.height, 1);
    expect(measured.energy / 1000).toBeCloseTo(closedForm.energy / 1000, 1);
  }
}

describe("the plots", () => {
  test.each([
    {},
    { gravity: 900, loss: 10, restSpeed: 20 },
    { loss: 0 },
    { loss: 100 },
    { loss: 12 },
    { restSpeed: 0 },
  ])("agree with the closed form under %j", (settings) => {
    const { samples, run } = open(settings);
    run(12);
    expectAgreement(samples, 660);
  });

  test("follow a change of gravity in mid-flight", () => {
    const { lab, samples, run } = open();
    run(1);
    lab.configure({ ...DEFAULTS, gravity: 600 });
    run(5);
    expectAgreement(samples.slice(60), 280);
  });

  test("would show an engine that was wrong, since the closed form takes nothing from a bounce", () => {
    const { samples, run, balls } = open({ count: 1 });
    balls()[0].restitution = 0.7;
    run(3.4);
    const { measured, closedForm } = samples.at(-1);
    expect(closedForm.height - measured.height).toBeGreaterThan(10);
  });
});

test("a ball can be picked up, carried and thrown", () => {
  const { lab, run, balls } = open({ count: 1 });
  const [ball] = balls();
  lab.pickUp({ x: ball.x, y: ball.y }, 0);
  lab.carry({ x: 300, y: 80 });
  run(2);
  expect(Math.hypot(ball.x - 300, ball.y - 80)).toBeLessThan(2);
  for (let i = 1; i <= 30; i++) {
    lab.carry({ x: 300 + 10 * i, y: 80 });
    lab.world.step(1 / 60);
  }
  lab.letGo();
  run(0.2);
  expect(ball.vx / 600).toBeCloseTo(1, 1);
});

test("a push upward lifts the watched ball under any gravity", () => {
  const { lab, run, balls } = open({ count: 1, gravity: 1000 });
  const start = balls()[0].y;
  lab.push({ x: 0, y: -1 });
  run(0.5);
  expect(start - balls()[0].y).toBeCloseTo(75, 0);
});

test("colliding balls end in a pile inside the room, and others lie on the ground", () => {
  const heights = (collisions) => {
    const { run, balls } = open({ count: 60, collisions, gravity: 1000, loss: 70 });
    run(12);
    for (const { x } of balls()) expect(Math.abs(x - LAB.width / 2)).toBeLessThan(LAB.width / 2);
    // A slow ball may still be on the plank, or on its way down from it.
    return balls()
      .filter(({ y, vy }) => y > LAB.plankTop && Math.abs(vy) < 1)
      .map(({ y, data }) => LAB.ground - y - data.radius);
  };
  expect(Math.max(...heights(true))).toBeGreaterThan(20);
  const apart = heights(false);
  expect(apart.length).toBeGreaterThan(20);
  expect(Math.max(...apart.map(Math.abs))).toBeLessThan(0.1);
});

test("a restart gives the same balls, and new laws leave them where they are", () => {
  const { lab, run, balls } = open();
  const state = () => balls().map(({ x, y, vx, data }) => ({ x, y, vx, data }));
  const start = state();
  run(1);
  const later = state();
  lab.configure({ ...DEFAULTS, loss: 50 });
  expect(state()).toEqual(later);
  lab.configure(DEFAULTS, true);
  expect(state()).toEqual(start);
});

test("any number of balls starts inside the room, each in a cell of its own", () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 10_000 }),
    fc.integer({ min: 2, max: 40 }),
    (count, largest) => {
      const { scale, foot } = layOut({ ...DEFAULTS, count, largest });
      const radius = scale * largest;
      const feet = Array.from({ length: count }, (_, i) => foot(i));
      expect(feet.every(({ x, y }) => x >= radius && x <= LAB.width - radius && y >= 2 * radius)).toBe(true);
      const cells = feet.map(({ x, y }) => `${Math.floor(x / radius / 2)} ${Math.floor(y / radius / 2)}`);
      expect(new Set(cells).size).toBe(count);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 30 });
});

describe("settings in the address", () => {
  const read = (query) => readSettings(new URLSearchParams(query));

  test("come back as they were written", () => {
    const settings = { ...DEFAULTS, gravity: 0, count: 10_000, collisions: true, trails: false };
    expect(String(writeSettings(settings))).toBe("gravity=0&count=10000&collisions=true&trails=false");
    expect(readSettings(writeSettings(settings))).toEqual(settings);
  });

  test("are brought into range, and nonsense is ignored", () => {
    expect(read("count=1e9&loss=-4&smallest=39")).toEqual({ ...DEFAULTS, count: 10_000, loss: 0, smallest: 25 });
    expect(read("count=many&gravity=&trails=maybe&other=1")).toEqual(DEFAULTS);
  });
});
