// The benchmark's own judgement: what it counts as overlap, who it compares with, and what it publishes.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { mergeTiles } from "../../bench/engines/translate.ts";
import { deepestOverlap } from "../../bench/jobs/overlap.ts";
import { judge } from "../../bench/jobs/quality.ts";
import { layoutOf, Run } from "../../bench/jobs/scene.ts";
import { parseOptions, select } from "../../bench/options.ts";
import { writeDocs } from "../../bench/report/docs.ts";
import { sceneSections } from "../../bench/report/scenes.ts";
import { raceScenes } from "../../bench/suites/scenes.ts";
import { driveCarom } from "../../scenes/neutral/carom.ts";
import { disc, pill, rectangle } from "../../scenes/neutral/layout.ts";
import { randomFrom, times } from "../support.ts";

test.each([
  ["two discs", disc(1), disc(0.5), 1.25, 0, 0.25],
  ["a disc and a box's corner", rectangle(2, 2), disc(1), 1.3, 1.4, 0.5],
  ["a disc that only the corner's bounds meet", rectangle(2, 2), disc(1), 1.8, 1.8, 0],
  ["a box sunk in a box", rectangle(4, 2), rectangle(1, 1), 0.5, 1.4, 0.1],
  ["a capsule on a capsule", pill(2, 0.5), pill(2, 0.5), 1, 0.8, 0.2],
])("the overlap of %s", (_name, [first], [second], x, y, depth) => {
  const placed = [
    { shape: first, pose: { x: 0, y: 0, angle: 0 } },
    { shape: second, pose: { x, y, angle: 0 } },
  ];
  expect(deepestOverlap(placed)).toBeCloseTo(depth, 12);
});

test("the peers' merged boxes cover each solid tile once, and no other", () => {
  const random = randomFrom(1);
  const rows = times(12, () => times(15, () => random() < 0.7));
  const walls = mergeTiles({ rows, size: 2 });
  const covering = (i: number, j: number) =>
    walls.filter(
      ({ x, y, shapes: [box] }) => Math.abs(2 * i + 1 - x) < box.width / 2 && Math.abs(2 * j + 1 - y) < box.height / 2,
    ).length;
  expect(rows.map((row, j) => row.map((_, i) => covering(i, j)))).toEqual(rows.map((row) => row.map(Number)));
  expect(walls.length).toBeLessThan(rows.flat().filter(Boolean).length / 2);
});

test("the measures of quality notice a body that escapes and hits that go unheard", () => {
  const [heard, unheard] = [true, false].map(
    (listen) => new Run(driveCarom, layoutOf("arena", { size: 0.02, seed: 0 }), listen),
  );
  for (const run of [heard, unheard]) run.frames(3);
  expect(judge(heard, ["escaped", "unreported"])).toEqual({ escaped: 0, unreported: 0 });
  unheard.simulation.world.bodies.at(-1).x = 100;
  const { escaped, unreported } = judge(unheard, ["escaped", "unreported"]);
  expect([escaped, unreported > 0]).toEqual([1, true]);
});

/** Races the ball pit with made-up results for each engine's runs, and returns the report and the order of the runs. */
async function racePit(results: Record<string, object[]>) {
  const order: string[] = [];
  const options = parseOptions(["--peers", "box2d,rapier,matter"]);
  const run = async (_job, { engine }) => {
    order.push(engine);
    return {
      slowestMs: 9,
      finished: true,
      bodies: 100,
      hash: "h",
      quality: { escaped: 0, overlap: 0.1 },
      ...results[engine].shift(),
    };
  };
  const rows = await raceScenes({
    options,
    selected: new Set(["ballpit"]),
    host: { run },
    attempt: (_label, job) => job(),
  });
  return { order, sections: sceneSections(rows, options.peers) };
}

const taking = (...list: number[]) => list.map((ms) => ({ ms }));
const PEERS = () => ({
  box2d: taking(8, 20, 9),
  rapier: taking(30),
  matter: times(3, () => ({ ms: 1, quality: { escaped: 50 } })),
});

test("engines take turns, medians count, and the ratio is to the fastest peer that keeps its bodies", async () => {
  const { order, sections } = await racePit({ carom: taking(2, 1, 5), ...PEERS() });
  expect(order.join(" ")).toBe("carom box2d rapier matter matter box2d carom carom box2d matter");
  expect(sections[0].rows).toEqual([["ballpit", "2", "9", "30", "leaks", "4.5x", "4x", "met", "h"]]);
});

test.each([
  ["too slow", { ms: 3 }, "MISSED"],
  ["fast but too soft", { ms: 1, quality: { escaped: 0, overlap: 0.116 } }, "MISSED: quality"],
  ["fast but broken", { ms: 1, quality: { escaped: 0, overlap: NaN } }, "MISSED: quality"],
])("a run that is %s misses its target", async (_name, result, verdict) => {
  expect((await racePit({ carom: times(3, () => result), ...PEERS() })).sections[0].rows[0]).toContain(verdict);
});

test("publishing replaces what is between the markers, and keeps the rest of the page", async () => {
  const folder = mkdtempSync(join(tmpdir(), "carom-docs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const page = () => readFileSync(join(folder, "performance.md"), "utf8");
  writeFileSync(
    join(folder, "performance.md"),
    "Before\n<!-- bench:scenes -->\nstale\n<!-- /bench:scenes -->\nAfter\n",
  );
  const { sections } = await racePit({ carom: taking(2, 2, 2), ...PEERS() });
  writeDocs(folder, sections, "Caption", "");
  const first = page();
  expect(first).toMatch(/^Before\n.*performance.svg.*\| ballpit .*Caption.*After\n\n## Quality/s);
  expect(first).not.toContain("stale");
  expect(readFileSync(join(folder, "performance.svg"), "utf8")).toContain("Box2D 9 ms");
  writeDocs(folder, sections, "Caption", "");
  expect(page()).toBe(first);
});

test("a mistaken command line is refused by name", () => {
  expect([...select(["arena", "ga"], ["arena", "arena-swarm", "gas", "game"])]).toEqual(["arena", "gas", "game"]);
  expect(() => select(["pit"], ["gas"])).toThrow('Nothing is named "pit"');
  expect(() => parseOptions(["--peers", "havok"])).toThrow('no peer "havok"');
  expect(() => parseOptions(["--repeat", "0"])).toThrow("--repeat must be a whole number, 1 or more");
  expect(() => parseOptions(["gas", "--write"])).toThrow("needs a whole, standard run");
});
