import { describe, expect, it } from "vitest";
import { audit, isLawful } from "../../bench/games/pool/audit.ts";
import { hardBreak, randomShot } from "../../bench/games/pool/trials.ts";
import { DIAMETER, RADIUS, RESIN } from "../../games/pool/physics/constants.ts";
import { CUSHIONS, POCKETS } from "../../games/pool/physics/outline.ts";
import { ballAt, record } from "../../games/pool/physics/recording.ts";
import { Table } from "../../games/pool/physics/table.ts";
import { seeded } from "../../games/pool/random.ts";
import { along, bearing, between, distance, dot, turn } from "../../games/pool/vectors.ts";
import { anyAngle, forAll, near, nearVec, between as range, turned, within } from "../support.ts";
import { DEGREE, layoutOf, stepToEvent, stepUntil, stroke } from "./support.ts";

const table = new Table();
const ideal = new Table({ restitution: 1, friction: () => 0 });
const velocity = ({ body }) => ({ x: body.vx, y: body.vy });
const course = (ball) => Math.atan2(ball.body.vy, ball.body.vx) / DEGREE;
const expectDegrees = (value, right) => near(value, right, 0.01, "angle");

/** Strikes along +x at a ball that lies a hair ahead, so that the cue ball meets it with the stroke's own spin. */
function cut(on, degrees, speed, tip = {}) {
  const at = [1e-6 + DIAMETER * Math.cos(degrees * DEGREE), DIAMETER * Math.sin(degrees * DEGREE)];
  on.arrange(layoutOf({ 0: [0, 0], 1: at })).strike(stroke(speed, tip));
  stepToEvent(on, "ball");
  return on.balls;
}

describe("a ball on cloth", () => {
  it("from 1 m/s slides 0.1248 m in 0.1456 s, then rolls at 5/7 of that speed for 2.600 m and 7.281 s", () => {
    // The diagonal is the only line on the table that is long enough.
    const start = { x: -1.23, y: -0.6 };
    table.arrange(new Map([[0, start]])).strike(stroke(1, { angle: Math.atan2(0.6, 1.23) }));
    const [ball] = table.balls;
    stepUntil(table, () => ball.phase === "rolling");
    const slid = { distance: distance(start, ball.body), time: table.time };
    within(slid.distance, 0.1248, 0.001);
    within(slid.time, 0.1456, 0.001);
    expect(Math.hypot(ball.body.vx, ball.body.vy)).toBeCloseTo(5 / 7, 9);

    stepUntil(table, () => ball.phase === "resting");
    within(distance(start, ball.body) - slid.distance, 2.6, 0.001);
    within(table.time - slid.time, 7.281, 0.001);
    expect(table.events).toEqual([]);
  });

  it("rolls at once when struck 0.4 radii above centre", () => {
    table.arrange(layoutOf({ 0: [0, 0] }));
    expect(table.strike(stroke(2, { height: 0.4, angle: 1 })).ball(0).phase).toBe("rolling");
    expect(table.strike(stroke(2, { height: 0.39, angle: 1 })).ball(0).phase).toBe("sliding");
  });

  it("rolls at 5/7 (1 + height) of its speed, in a straight line, whatever the stroke", () => {
    const offset = range(-0.35, 0.35);
    table.arrange(layoutOf({ 0: [0, 0] }));
    forAll({ speed: range(0.01, 1), angle: anyAngle, side: offset, height: offset }, ({ speed, ...how }) => {
      const ball = table.strike(stroke(speed, how)).ball(0);
      stepUntil(table, () => ball.phase === "rolling");
      nearVec(velocity(ball), turned({ x: (5 / 7) * (1 + how.height) * speed, y: 0 }, how.angle), 1e-9);
    });
  });

  it("loses side spin at 10.9 rad/s²", () => {
    const shot = record(table.arrange(layoutOf({ 0: [-1, 0] })), stroke(0.5, { side: 0.5 }));
    const spinAt = (time) => ballAt(shot, 0, time).spin[2] / RADIUS;
    expect(spinAt(0) - spinAt(1)).toBeCloseTo(10.9, 9);
    expect(spinAt(3)).toBe(0);
  });
});

describe("ball on ball", () => {
  it.each([10, 30, 45, 75])("an ideal stun shot parts at 90° from a cut of %d°", (degrees) => {
    const [cue, object] = cut(ideal, degrees, 2);
    expectDegrees(course(object), degrees);
    expectDegrees(course(object) - course(cue), 90);
  });

  it.each([
    [0.75, 27.63],
    [0.5, 33.67],
    [0.25, 27.27],
  ])("an ideal rolling cue ball that hits %d of a ball is deflected %d°", (fullness, deflection) => {
    const [cue] = cut(ideal, Math.asin(1 - fullness) / DEGREE, 1, { height: 0.4 });
    stepUntil(ideal, () => cue.phase === "rolling");
    expectDegrees(-course(cue), deflection);
  });

  it("a 30° stun cut with restitution 0.95 parts at 87.52°", () => {
    const [cue, object] = cut(new Table({ restitution: 0.95, friction: () => 0 }), 30, 2);
    expectDegrees(course(object) - course(cue), 87.52);
  });

  it.each([
    [10, 1.44],
    [20, 2.98],
    [30, 3.55],
    [45, 2.77],
  ])("a %d° stun cut at 1.341 m/s throws the object ball %d°", (degrees, thrown) => {
    const [, object] = cut(new Table({ ...RESIN, restitution: 1 }), degrees, 1.341);
    expectDegrees(degrees - course(object), thrown);
  });

  it("follow carries the cue ball on, and draw brings it back, at 2/7 of its spin", () => {
    for (const height of [0.4, -0.4]) {
      const [cue] = cut(ideal, 0, 1, { height });
      stepUntil(ideal, () => cue.phase === "rolling");
      expect(cue.body.vx).toBeCloseTo((2 / 7) * 2.5 * height, 4);
    }
  });

  it("right english throws the object ball left, and spins it the other way", () => {
    const [cue, object] = cut(table, 0, 1, { side: 0.3 });
    expect(course(object)).toBeGreaterThan(2);
    expect(cue.spinZ).toBeGreaterThan(0);
    expect(object.spinZ).toBeLessThan(0);
    expect(cue.body.vy + object.body.vy).toBeCloseTo(0, 12);
  });

  it("passes a hit down a frozen row of ideal balls to the last alone", () => {
    const row = Object.fromEntries([1, 2, 3, 4].map((n) => [n, [n * DIAMETER, 0]]));
    ideal.arrange(layoutOf({ 0: [-0.001, 0], ...row })).strike(stroke(2));
    stepUntil(ideal, () => ideal.ball(4).phase !== "resting");
    expect(ideal.balls.map(({ body }) => Math.abs(Number(body.vx.toFixed(3))))).toEqual([0, 0, 0, 0, 1.999]);
  });
});

describe("cushions", () => {
  function rebound(tip, angle = 0) {
    table.arrange(layoutOf({ 0: [1.27 - RADIUS - 1e-6, 0] })).strike(stroke(2, { ...tip, angle }));
    stepToEvent(table, "cushion");
    return table.ball(0);
  }

  it("return 0.85 of the speed into them", () => {
    expect(rebound({}).body.vx).toBeCloseTo(-1.7, 4);
    expect(rebound({ height: 0.4 }, 60 * DEGREE).body.vx).toBeCloseTo(-0.85, 4);
  });

  it("send right english to the player's right, and left to the left", () => {
    const right = velocity(rebound({ side: 0.3 }));
    expect(right.y).toBeLessThan(-0.3);
    expect(rebound({ side: -0.3 }).body.vy).toBeCloseTo(-right.y, 9);
  });

  it("grip no harder than their friction of 0.2 allows", () => {
    const [into, alongside] = [2 * Math.cos(80 * DEGREE), 2 * Math.sin(80 * DEGREE)];
    const noseCos = Math.sqrt(1 - 0.27 ** 2);
    expect(rebound({}, 80 * DEGREE).body.vy).toBeCloseTo(alongside - (0.2 * 1.85 * into) / noseCos, 4);
  });
});

describe("pockets", () => {
  it.each(POCKETS.map((pocket, index) => [index, pocket, pocket.mouth.x === 0]))(
    "pocket %d has its stated mouth and facings, and takes a ball as its centre passes the shelf",
    (index, { mouth, inward }, isSide) => {
      const [width, facing, shelf] = isSide ? [0.129, 104, 0.005] : [0.116, 142, 0.04];
      const ends = CUSHIONS.flatMap(([a, b, c, d]) => [
        [a, b, d],
        [b, a, c],
      ]);
      const jaws = ends.filter(([tip]) => distance(tip, mouth) < 0.1);
      expect(distance(jaws[0][0], jaws[1][0])).toBeCloseTo(width, 9);
      for (const [tip, nose, back] of jaws)
        expectDegrees(Math.abs(turn(between(tip, nose), between(tip, back))) / DEGREE, facing);

      // A rolling ball stops after v² / 2a.
      const start = along(mouth, inward, -0.2);
      const rollTo = (depth) =>
        stroke(Math.sqrt(2 * 0.0981 * (0.2 + depth)), { angle: bearing(start, mouth), height: 0.4 });
      table.arrange(new Map([[0, start]]));
      const hanging = table.play(rollTo(shelf - 1e-4)).layout.get(0);
      expect(dot(between(mouth, hanging), inward)).toBeCloseTo(shelf - 1e-4, 9);
      const potted = table.play(rollTo(shelf + 1e-4));
      expect(potted.events).toMatchObject([{ type: "pocket", ball: 0, pocket: index }]);
      expect(potted.layout.size).toBe(0);
    },
  );

  it("can rattle a ball from jaw to jaw and out again", () => {
    table.arrange(layoutOf({ 0: [0.6, 0.55] }));
    const rattles = Array.from({ length: 100 }, (_, i) => table.play(stroke(3, { angle: i * 0.002 })).events).filter(
      ([a, b, c]) => a.type === "cushion" && b?.type === "cushion" && b.time - a.time < 0.05 && c?.type === "cushion",
    );
    expect(rattles.some((events) => events.every(({ type }) => type !== "pocket"))).toBe(true);
  });
});

describe("whole shots", () => {
  function expectLawful(trials) {
    const audits = trials.map((trial, index) => ({ index, ...audit(table, trial) }));
    expect(audits.filter((result) => !isLawful(result))).toEqual([]);
  }

  it("over 300 random shots and breaks: energy never rises, nothing overlaps or leaves, and every shot ends", () => {
    const random = seeded(1);
    expectLawful(Array.from({ length: 300 }, () => randomShot(random)));
  });

  it("the same holds where spin presses a ball against a cushion or another ball", () => {
    const rail = 1.27 - RADIUS;
    const layouts = [
      { 0: [rail, 0] },
      { 0: [rail - DIAMETER - 0.01, 0], 1: [rail, 0] },
      { 0: [rail - 2 * DIAMETER, 0], 1: [rail - DIAMETER, 0], 2: [rail, 0] },
      { 0: [rail - 0.2, 0], 1: [rail - 0.001, 0], 2: [rail - DIAMETER - 0.002, 0] },
    ];
    const strokes = [0.02, 0.3, 2, 12].flatMap((v) => [0, 0.05].map((angle) => stroke(v, { angle, height: 0.5 })));
    expectLawful(layouts.flatMap((balls) => strokes.map((stroke) => ({ layout: layoutOf(balls), stroke }))));
  });

  it("the same holds for a rack with no gaps at all", () => {
    const balls = { 0: [-0.7, 0] };
    for (let row = 0, n = 1; row < 5; row++) {
      for (let i = 0; i <= row; i++) balls[n++] = [0.635 + row * RADIUS * Math.sqrt(3), (2 * i - row) * RADIUS];
    }
    expectLawful(
      [0.8, 4, 12].flatMap((v) =>
        [0, 0.01].map((angle) => ({ layout: layoutOf(balls), stroke: stroke(v, { angle }) })),
      ),
    );
  });

  it("a shot is the same, bit for bit, whatever the table did before", () => {
    const { layout, stroke: hard } = hardBreak(seeded(2));
    const fresh = new Table().arrange(layout).play(hard);
    table.arrange(layout).play(stroke(3, { side: 0.5 }));
    expect(table.play(hard)).toEqual(fresh);
  });

  it("a recording runs without a jump from the layout to the resting places", () => {
    const { layout, stroke: hard } = hardBreak(seeded(3));
    const shot = record(table.arrange(layout), hard);
    for (const [number, rest] of shot.layout) {
      expect(ballAt(shot, number, 0)).toMatchObject(layout.get(number));
      expect(ballAt(shot, number, shot.duration + 1)).toMatchObject(rest);
      for (const { time } of shot.keyframes.slice(1)) {
        expect(distance(ballAt(shot, number, time - 1e-9), ballAt(shot, number, time))).toBeLessThan(1e-5);
      }
    }
  });
});
