import { box, capsule, circle, polygon } from "carom";
import fc from "fast-check";
import { expect } from "vitest";
import {
  addFloor,
  addRoom,
  anyAngle,
  between,
  DOWN,
  DT,
  ELASTIC,
  energyOf,
  forAll,
  logBetween,
  near,
  nearVec,
  points,
  RATES,
  randomFrom,
  record,
  run,
  times,
  turned,
  vec,
  velocityOf,
  within,
} from "../support.ts";
import { law } from "./frames.ts";

/** A static wall whose face is at `x` and looks toward -x. */
const addWall = (world, x: number, options = {}) =>
  world.add({ type: "static", shape: box(1, 400), x: x + 0.5, ...options });

function expectClosedFormHits(frame, { height, restitution, radius, rate }) {
  const world = frame.earth();
  addFloor(world);
  world.add({ shape: circle(radius), y: height + radius, restitution });
  const expected = [Math.sqrt(height / 5)];
  for (let flight = 2 * restitution * expected[0]; flight > Math.max(...rate); flight *= restitution) {
    expected.push(expected.at(-1) + flight);
  }
  const hits = record(world, "hit");
  run(world, expected.at(-1) + 0.1, undefined, rate);
  for (const [i, time] of expected.entries()) near(hits[i]?.time, time, 1e-6, `the time of hit ${i}`);
}

/** The greatest height that `body` reaches after its first hit. */
function reboundPeak(world, body, seconds: number) {
  const hits = record(body, "hit");
  let peak = -Infinity;
  run(world, seconds, () => {
    if (hits.length > 0) peak = Math.max(peak, body.y);
  });
  return peak;
}

for (const [name, rate] of Object.entries(RATES)) {
  law(`A2 each bounce comes at its closed-form time at ${name}`, (frame) => {
    expectClosedFormHits(frame, { height: 10, restitution: 0.75, radius: 0.5, rate });
  });
}

law("A2 so it does from any height, for any disc", (frame) => {
  const rate = fc.constantFrom(...Object.values(RATES));
  const model = { height: logBetween(0.1, 30), restitution: between(0.2, 0.8), radius: logBetween(0.02, 3), rate };
  forAll(model, (values) => expectClosedFormHits(frame, values), 8);
});

law("A3 1,000 elastic bounces keep the energy", (frame) => {
  const world = frame.earth();
  addFloor(world, { ...ELASTIC, y: -1 });
  const ball = world.add({ shape: circle(0.5), y: 0.2, ...ELASTIC });
  const energy = energyOf([ball], DOWN);
  const hits = record(world, "hit");
  run(world, 400);
  expect(hits).toHaveLength(1000);
  within(energyOf([ball], DOWN), energy, 1e-6);
});

law("A4 a slow or glancing disc leaves a wall as a mirror would send it", (frame) => {
  const reflect = ({ vx, vy }) => {
    const world = frame.space();
    addWall(world, 0.5 + 0.51 * vx, ELASTIC);
    const ball = world.add({ shape: circle(0.5), vx, vy, ...ELASTIC });
    run(world, 1);
    nearVec(velocityOf(ball), vec(-vx, vy), 1e-6 * Math.hypot(vx, vy));
  };
  reflect({ vx: 0.2, vy: 0 });
  reflect({ vx: 0.2, vy: 3 });
  forAll({ vx: logBetween(0.001, 1000), vy: between(-50, 50) }, reflect);
});

law("A5 two discs part along the line of their centres", (frame) => {
  const world = frame.space();
  const a = world.add({ shape: circle(0.5), x: -3, vx: 2, ...ELASTIC });
  const b = world.add({ shape: circle(0.5), x: 3, y: 0.5, vx: -2, ...ELASTIC });
  run(world, 2);
  nearVec(velocityOf(a), vec(-1, -Math.sqrt(3)), 1e-6);
  nearVec(velocityOf(b), vec(1, Math.sqrt(3)), 1e-6);
});

law("A5 so do discs of any size, mass and restitution", (frame) => {
  const model = { radius: logBetween(0.02, 10), mass: logBetween(0.01, 100), speed: logBetween(0.1, 500) };
  forAll(
    { ...model, restitution: between(0.1, 1), cut: between(-1.4, 1.4) },
    ({ radius, mass, speed, restitution, cut }) => {
      const world = frame.space();
      const normal = turned(vec(1, 0), cut);
      const material = { restitution, friction: 0 };
      const a = world.add({ shape: circle(0.5), x: -0.11 * speed, vx: speed, mass: 1, ...material });
      const b = world.add({ shape: circle(radius), ...turned(vec(0.5 + radius, 0), cut), mass, ...material });
      run(world, 0.3);
      const impulse = ((1 + restitution) * speed * normal.x) / (1 + 1 / mass);
      nearVec(velocityOf(a), vec(speed - impulse * normal.x, -impulse * normal.y), 1e-6 * speed);
      nearVec(velocityOf(b), turned(vec(impulse / mass, 0), cut), 1e-6 * speed);
    },
  );
});

/** The speeds of a row of five discs, after the first has struck the rest at 5 m/s. */
function strikeRow(world, gap: number, order: number[]) {
  const discs = [];
  for (const i of order) {
    discs[i] = world.add({ shape: circle(0.5), x: i ? i * (1 + gap) : -2.03, y: 0.5, vx: i ? 0 : 5, ...ELASTIC });
  }
  run(world, 1.5);
  return discs.map(({ vx }) => vx);
}

const order = fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 });

for (const gap of [0, 0.001, 0.3]) {
  law(`A6 a hit passes down a row with gaps of ${gap}`, (frame) => {
    const check = ({ order }) => {
      for (const [i, vx] of strikeRow(frame.space(), gap, order).entries())
        near(vx, i === 4 ? 5 : 0, 1e-6, `disc ${i}`);
    };
    forAll({ order }, check, 6);
  });

  law(`A16 and down one that rests on a floor, with gaps of ${gap}`, (frame) => {
    const check = ({ order }) => {
      const world = frame.earth();
      addFloor(world, { friction: 0 });
      for (const [i, vx] of strikeRow(world, gap, order).entries()) near(vx, i === 4 ? 5 : 0, 0.05, `disc ${i}`);
    };
    forAll({ order }, check, 6);
  });
}

law("A7 a gas keeps its energy, and stays in its room", (frame) => {
  const [count, columns, half] = frame.isHome ? [5000, 71, 50] : [400, 20, 14.5];
  const world = frame.space();
  const random = randomFrom(3);
  addRoom(world, half, ELASTIC);
  const discs = times(count, (i) => {
    const [x, y] = [i % columns, Math.floor(i / columns)].map(
      (n) => 1.38 * (n - (columns - 1) / 2) + random(-0.4, 0.4),
    );
    const heading = turned(vec(10, 0), random(0, 2 * Math.PI));
    return world.add({ shape: circle(0.2), x, y, vx: heading.x, vy: heading.y, ...ELASTIC });
  });
  const energy = energyOf(discs);
  run(world, 5);
  within(energyOf(discs), energy, 1e-6);
  expect(discs.filter(({ x, y }) => !(Math.max(Math.abs(x), Math.abs(y)) < half)).length).toBe(0);
  expect(discs.filter((disc) => Math.abs(Math.hypot(disc.vx, disc.vy) - 10) > 0.01).length).toBeGreaterThan(
    0.9 * count,
  );
});

for (const [name, rate] of Object.entries(RATES)) {
  for (const [title, add] of [
    ["A8 a fast disc", (world, start) => world.add({ shape: circle(0.1), ...start, ...ELASTIC })],
    ["B7 a swarm member", (world, start) => world.addMember({ radius: 0.1, ...start })],
  ]) {
    law(`${title} between walls follows the folded line at ${name}`, (frame) => {
      const world = frame.space();
      addWall(world, 0.5, ELASTIC);
      addWall(world, -1.5, ELASTIC);
      const disc = add(world, { x: 0.13, y: 0, vx: 300, vy: 0 });
      const hits = record(disc, "hit");
      const folded = () => 0.4 - Math.abs(((0.53 + 300 * world.real.time) % 1.6) - 0.8);
      run(world, 1, () => near(disc.x, folded(), 1e-6), rate);
      expect(hits).toHaveLength(375);
    });
  }
}

law("A9 a hit reports its true impulse, speed, point, normal and time", (frame) => {
  const world = frame.space();
  const wall = addWall(world, 2.1);
  const ball = world.add({ shape: circle(0.5), y: 0.3, vx: 5, mass: 2, restitution: 0.5 });
  const hits = record(world, "hit");
  run(world, 1);
  expect(hits).toHaveLength(1);
  const [{ a, b, impulse, speed, point, normal, time }] = hits;
  expect((a === ball && b === wall) || (a === wall && b === ball)).toBe(true);
  near(impulse, 15, 1e-6, "impulse");
  near(speed, 5, 1e-6, "speed");
  near(time, 0.32, 1e-6, "time");
  nearVec(point, vec(2.1, 0.3), 1e-6, "point");
  nearVec(normal, vec(a === ball ? 1 : -1, 0), 1e-6, "normal");
});

for (const shape of [box(1, 1), box(3, 1, { radius: 0.1 }), capsule(2, 0.5)]) {
  law(`A10 a ${shape.options.radius ? "rounded " : ""}${shape.kind} that lands flat rebounds without spin`, (frame) => {
    const world = frame.earth();
    addFloor(world);
    const body = world.add({ shape, x: 3, y: 2.5, restitution: 0.5 });
    within(reboundPeak(world, body, 1.2) - 0.5, 0.5, 0.01, "the rise");
    near(body.spin, 0, 1e-3, "spin");
  });
}

law("A11 a tumbling body keeps its energy over 100 hits", (frame) => {
  const tumble = ({ shape, angle, spin }) => {
    const world = frame.earth();
    addFloor(world, ELASTIC);
    const body = world.add({ shape, y: 3, angle, spin, ...ELASTIC });
    const energy = energyOf([body], DOWN);
    const hits = record(world, "hit");
    while (hits.length < 100 && world.real.time < 300) world.step(DT);
    expect(hits.length).toBeGreaterThanOrEqual(100);
    within(energyOf([body], DOWN), energy, 0.01, "energy");
  };
  tumble({ shape: box(1, 1), angle: 0.3, spin: 2 });
  const shape = fc.constantFrom(box(1.5, 0.4), capsule(1, 0.2), polygon(points([-0.5, -0.3], [0.5, -0.3], [0, 0.6])));
  forAll({ shape, angle: anyAngle, spin: between(-8, 8) }, tumble, 3);
});

law("A12 a disc that slides on a floor rebounds from a wall", (frame) => {
  const slide = ({ speed }) => {
    const world = frame.earth();
    addFloor(world, { friction: 0 });
    addWall(world, 0.5 + 0.31 * speed, { restitution: 0.8 });
    const disc = world.add({ shape: circle(0.5), y: 0.5, vx: speed, friction: 0 });
    run(world, 0.6, () => near(disc.y, 0.5, 0.005, "y"));
    within(disc.vx, -0.8 * speed, 0.01, "vx");
  };
  slide({ speed: 0.5 });
  forAll({ speed: logBetween((1.05 * 10 * DT) / 4 / 0.8, 100) }, slide);
});

law("A13 a bouncy disc comes to rest and sleeps", (frame) => {
  const world = frame.earth();
  addFloor(world);
  const disc = world.add({ shape: circle(0.5), y: 1.5, restitution: 0.9 });
  run(world, 10);
  expect(disc.real.sleeping).toBe(true);
  near(disc.y, 0.5, 0.005);
});

for (const [state, wait] of [
  ["new", 0],
  ["settled", 3],
]) {
  law(`A17 a disc rebounds from a ${state} twin that the floor braces`, (frame) => {
    const world = frame.earth();
    addFloor(world);
    world.add({ shape: circle(0.5), y: 0.5, restitution: 0.8 });
    run(world, wait);
    const disc = world.add({ shape: circle(0.5), y: 3.5, restitution: 0.8 });
    within(reboundPeak(world, disc, 1.4) - 1.5, 1.28, 0.05, "the rise");
  });
}
