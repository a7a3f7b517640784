import { box, capsule, chain, circle, polygon, tiles } from "carom";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  addFloor,
  addRoom,
  anyAngle,
  between,
  DT,
  earth,
  forAll,
  logBetween,
  near,
  nearVec,
  points,
  record,
  run,
  times,
  toLocal,
  turned,
  vec,
  velocityOf,
  within,
} from "../support.ts";
import { law } from "./frames.ts";

const solid = (shape) => (world, start) => world.add({ shape, ...start });
const PROJECTILES = {
  disc: solid(circle(0.05)),
  box: solid(box(0.1, 0.1)),
  capsule: solid(capsule(0.1, 0.05, { angle: Math.PI / 2 })),
  "swarm member": (world, start) => world.addMember({ radius: 0.05, mass: 0.01, ...start }),
};

/** Each speed, from starts that spread the meeting over a whole step. It is over within `seconds`. */
function eachShot(frame, shoot: (shot: { speed: number; distance: number; seconds: number }) => void) {
  const starts = frame.isHome ? 20 : 4;
  for (const speed of [30, 300, 3000, 10_000]) {
    for (let i = 0; i < starts; i++) shoot({ speed, distance: 0.2 + speed * DT * (1 + i / starts), seconds: 3 * DT });
  }
}

for (const [kind, fire] of Object.entries(PROJECTILES)) {
  const lawFor = (id: string, claim: string, check) =>
    law(`${kind === "swarm member" ? `B7 (${id})` : id} a ${kind} ${claim}`, check);

  lawFor("B1", "hits a thin wall once, and does not pass", (frame) =>
    eachShot(frame, ({ speed, distance }) => {
      const world = frame.space();
      world.add({ type: "static", shape: box(0.1, 10) });
      const shot = fire(world, { x: -distance, vx: speed });
      const hits = record(shot, "hit");
      run(world, 6 * DT, () => expect(shot.x).toBeLessThan(-0.09));
      expect(hits.length, `hits at ${speed} m/s`).toBe(1);
    }),
  );

  lawFor("B2", "does not pass a plank in flight, and momentum is kept", (frame) =>
    eachShot(frame, ({ speed, distance, seconds }) => {
      const world = frame.space();
      const plank = world.add({ shape: box(0.05, 2), x: 5 * (distance / speed), vx: -5 });
      const shot = fire(world, { x: -distance, vx: speed });
      run(world, seconds, () => expect(toLocal(plank, shot).x).toBeLessThan(0));
      near(shot.mass * shot.vx + plank.mass * plank.vx, shot.mass * speed - 5 * plank.mass, 1e-5 * shot.mass * speed);
    }),
  );

  lawFor("B2", "does not pass a plank that stands on the floor", (frame) =>
    eachShot(frame, ({ speed, distance, seconds }) => {
      const world = frame.earth();
      addFloor(world);
      const plank = world.add({ shape: box(0.05, 2), y: 1 });
      run(world, speed === 300 ? 1 : 0.1);
      const shot = fire(world, { x: -distance, y: 1, vx: speed });
      const hits = record(shot, "hit");
      run(world, seconds);
      expect(hits.length, `hits at ${speed} m/s`).toBeGreaterThan(0);
      expect(shot.vx).toBeLessThan(speed / 2);
      expect(shot.x).toBeLessThan(plank.x);
    }),
  );

  lawFor("B3", "meets another body head on, and crossing", (frame) =>
    eachShot(frame, ({ speed, distance, seconds }) => {
      const headOn = { x: distance, vx: -speed };
      const crossing = { x: 0.02, y: -distance, vy: speed };
      for (const start of [headOn, crossing]) {
        const world = frame.space();
        const other = (kind === "swarm member" ? PROJECTILES.disc : fire)(world, start);
        const shot = fire(world, { x: -distance, vx: speed });
        const hits = record(shot, "hit");
        run(world, seconds);
        expect(hits.length, `hits at ${speed} m/s`).toBeGreaterThan(0);
        if (start === headOn) expect(shot.x).toBeLessThan(other.x);
      }
    }),
  );

  lawFor("B4", "is struck by a fast paddle", (frame) =>
    forAll({ reach: between(0.3, 0.95), bearing: between(0.7, 5.5) }, ({ reach, bearing }) => {
      const world = frame.space();
      const paddle = world.add({ type: "kinematic", shape: box(1, 0.05, { x: 0.5 }), spin: 40 });
      const target = fire(world, turned(vec(reach, 0), bearing));
      const hits = record(target, "hit");
      run(world, 0.2, () => {
        const inSweep = Math.hypot(target.x, target.y) < 0.95;
        if (hits.length > 0 && inSweep) expect(toLocal(paddle, target).y).toBeGreaterThan(0);
      });
      expect(hits[0]?.time).toBeLessThan(bearing / 40);
    }),
  );
}

for (const [title, fire] of [
  ["B5 a disc", PROJECTILES.disc],
  ["B7 (B5) a swarm member", PROJECTILES["swarm member"]],
]) {
  law(`${title} that just clears a corner is left alone`, (frame) =>
    forAll({ start: between(5, 10), lean: between(0.1, 1.4) }, ({ start, lean }) => {
      const world = frame.space();
      world.add({ type: "static", shape: box(1, 1, { x: -0.5, y: -0.5 }), angle: lean });
      const disc = fire(world, { x: -start, y: 1.05 * 0.05, vx: 300 });
      const events = [record(world, "begin", "hit", "end"), record(disc, "hit")];
      run(world, 0.1);
      expect(events.flat().length).toBe(0);
      nearVec(velocityOf(disc), vec(300, 0), 1e-9);
    }),
  );
}

const ring = (half: number) => points([-half, -half], [half, -half], [half, half], [-half, half]);
const border = times(22, (j) => times(22, (i) => i % 21 === 0 || j % 21 === 0));
const ROOMS = {
  boxes: (world) => addRoom(world, 1, {}, 0.1),
  "a chain": (world) => world.add({ shape: chain(ring(1), { loop: true }) }),
  tiles: (world) => world.add({ shape: tiles(border, 0.1), x: -1.1, y: -1.1 }),
};

for (const [walls, build] of Object.entries(ROOMS)) {
  law(`B1 nothing leaves a room of ${walls}, at any speed, spin or heading`, (frame) => {
    const shape = fc.constantFrom(circle(0.05), box(0.1, 0.1), capsule(0.3, 0.02), box(0.5, 0.02));
    const motion = { speed: logBetween(30, 10_000), heading: anyAngle, angle: anyAngle, spin: between(-100, 100) };
    forAll(
      { shape, restitution: fc.constantFrom(0, 0.5, 1), ...motion },
      ({ speed, heading, ...options }) => {
        const world = frame.earth();
        build(world);
        const { x: vx, y: vy } = turned(vec(speed, 0), heading);
        const body = world.add({ vx, vy, ...options });
        run(world, 0.25, () => expect(Math.max(Math.abs(body.x), Math.abs(body.y))).toBeLessThan(1));
      },
      10,
    );
  });
}

law("B2 an off-centre shot meets a plank on time, and keeps momentum", (frame) =>
  forAll(
    { speed: logBetween(30, 10_000), y: between(-0.95, 0.95), restitution: between(0, 1) },
    ({ speed, y, restitution }) => {
      const world = frame.space();
      const plank = world.add({ shape: box(0.05, 2) });
      const shot = world.add({ shape: circle(0.05), x: -0.075 - 0.02 * speed, y, vx: speed, restitution });
      const hits = record(shot, "hit");
      run(world, 2 * DT);
      near(hits[0]?.time, 0.02, 1e-6, "time");
      within(shot.mass * shot.vx + plank.mass * plank.vx, shot.mass * speed, 1e-5, "x momentum");
      near(shot.mass * shot.vy + plank.mass * plank.vy, 0, 1e-5 * shot.mass * speed, "y momentum");
    },
  ),
);

for (const size of [0.2, 0.5]) {
  for (const shape of [box(size, size), circle(size / 2)]) {
    law(`B6 a ${shape.kind} of ${size} stays above a thin floor under 1,000 times its weight`, (frame) => {
      const world = frame.earth();
      addFloor(world, { shape: box(20, 0.1), y: -0.05 });
      const small = world.add({ shape, y: size / 2 });
      const heavy = world.add({ shape: box(1, 1), y: 3, mass: 1000 * small.mass, fixedRotation: true });
      run(world, 4, () => expect(small.y).toBeGreaterThan(0));
      near(small.x, heavy.x, 0.5, "the small body's x");
      expect(small.y + size / 2 - (heavy.y - 0.5)).toBeLessThan(0.15 * size);
    });
  }
}

for (const [walls, shape] of Object.entries({
  "a chain": chain(ring(1), { loop: true }),
  "a polygon": polygon(ring(1.5), { holes: [ring(1)] }),
  tiles: tiles(border, 0.1, { x: -1.1, y: -1.1 }),
})) {
  test(`B7 no swarm member leaves a spinning room of ${walls}`, () => {
    const world = earth();
    world.add({ type: "kinematic", shape, spin: 2 });
    const swarm = world.addSwarm({ radius: 0.02, restitution: 0.5 });
    swarm.burst({ count: 40, speed: 80 });
    run(world, 2);
    expect(swarm.positions().filter((value) => !(Math.abs(value) < Math.SQRT2)).length).toBe(0);
  });
}
