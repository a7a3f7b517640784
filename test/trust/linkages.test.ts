// Random joints between random bodies, with closed loops and anchors many sizes from their bodies.
import { box, circle, World } from "carom";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DT, earth, energyOf, near, run, times, vec } from "../support.ts";
import { Dice, jointOptions, solidShape } from "./random-options.ts";
import { LONG, search } from "./search.ts";

/** The most energy that a weightless linkage with no motor, spring or limit has in two seconds, over its first. */
function peakEnergy(seed, speed) {
  const [dice, world] = [new Dice(seed), new World()];
  const bodies = times(2 + dice.below(3), (i) => {
    const place = { shape: solidShape(dice), ...dice.vector(3), mask: 0 };
    const type = i === 0 && dice.chance(0.5) ? "static" : "dynamic";
    const velocity = { vx: dice.about(speed), vy: dice.about(speed), spin: dice.about(speed / 2) };
    return world.add({ ...place, type, ...(type === "dynamic" && velocity) });
  });
  for (let count = 1 + dice.below(bodies.length); count > 0; count--) {
    const a = dice.pick(bodies);
    const b = dice.pick(bodies.filter((other) => other !== a));
    const { breakForce, motor, length, limits, spring, ...rigid } = jointOptions(dice, a, b);
    if (rigid.type !== "target") world.addJoint(rigid);
  }
  const movers = bodies.filter(({ type }) => type === "dynamic");
  const first = energyOf(movers);
  let peak = first;
  run(world, 2, () => {
    peak = Math.max(peak, energyOf(movers));
  });
  return peak / first;
}

test.each([61, 77, 165, 198, 318, 330, 515, 558])("linkage %d, once a runaway, gains no energy", (seed) => {
  expect(peakEnergy(seed, 3)).toBeLessThan(1.2);
  expect(peakEnergy(seed, 60)).toBeLessThan(1.2);
});

test("no unpowered linkage gains energy", LONG, () => {
  const linkages = fc.tuple(fc.integer({ min: 1, max: 1e6 }), fc.constantFrom(3, 60));
  search(linkages, ([seed, speed]) => expect(peakEnergy(seed, speed)).toBeLessThan(1.2), 150);
});

test("an undamped target joint at a corner gains no energy", () => {
  const world = new World();
  const a = world.add({ shape: box(0.7, 0.7), vx: 40, vy: -20, spin: 10 });
  world.addJoint({ type: "target", a, anchor: vec(0.5, 0.7), spring: { hertz: 4, dampingRatio: 0 } });
  const first = energyOf([a]);
  run(world, 3, () => expect(energyOf([a])).toBeLessThan(1.02 * first));
});

test("a weight that is winched in swings faster, and keeps its angular momentum", () => {
  const world = new World();
  const a = world.add({ type: "static", shape: circle(0.1) });
  const b = world.add({ shape: circle(0.25), x: 6, vy: 3 });
  const rope = world.addJoint({ type: "distance", a, b });
  run(world, 1.5, () => {
    rope.length -= 2 * DT;
  });
  near(b.x * b.vy - b.y * b.vx, 18, 1.5);
});

test("a kinematic hand flings a heavy weight on a light chain", () => {
  const world = earth();
  const hand = world.add({ type: "kinematic", shape: circle(0.1), mask: 0 });
  const links = times(6, (i) => world.add({ shape: box(0.1, 0.5), y: -0.25 - 0.5 * i, mass: i < 5 ? 0.1 : 10 }));
  for (const [i, b] of links.entries()) {
    world.addJoint({ type: "revolute", a: links[i - 1] ?? hand, b, anchor: vec(0, -0.5 * i) });
  }
  run(world, 0.5);
  hand.vy = 4;
  run(world, 0.3);
  near(links[5].vy, 4, 0.4);
});
