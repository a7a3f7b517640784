import { expect, test } from "vitest";
import { faultIn, specifiersIn } from "../../scripts/import-rules.ts";

test.each([
  ["site/playground/main.tsx", "../../scenes/index.ts"],
  ["site/playground/peer.ts", "../../bench/engines/index.ts"],
  ["games/pool/view/table.ts", "../../shared/index.ts"],
  ["games/pool/rules.ts", "carom"],
  ["src/tiled/add.ts", "../check.ts"],
  ["src/world/world.ts", "../generated/release.ts"],
  ["src/kernel/step.ts", "./solver/rows.ts"],
  ["bench/engines/planck.ts", "planck"],
])("%s may import %s", (file, specifier) => expect(faultIn(file, specifier)).toBeUndefined());

test.each([
  ["games/pool/rules.ts", "../../src/world/world.ts", 'import "carom" instead'],
  ["games/pool/rules.ts", "../greedy-square/game.ts", "may not import games/greedy-square"],
  ["games/shared/loop.ts", "../../site/chrome.ts", "may not import site/"],
  ["scenes/index.ts", "../bench/engines/index.ts", "may not import bench/"],
  ["site/home.ts", "../src/index.ts", 'import "carom" instead'],
  ["src/index.ts", "./tiled/index.ts", "may not import src/tiled/"],
  ["src/canvas/draw.ts", "../worker/mirror.ts", "may not import src/worker/"],
  ["src/canvas/draw.ts", "../generated/release.ts", "may not import src/generated/"],
  ["src/world/body.ts", "../kernel/state/body.ts", "may not import src/kernel/"],
  ["src/kernel/step.ts", "../check.ts", "may not import src/check.ts"],
  ["src/motion/steer.ts", "carom", "relative paths"],
  ["site/home.ts", "@dimforge/rapier2d-compat", "only bench/"],
])("%s may not import %s", (file, specifier, fault) => expect(faultIn(file, specifier)).toContain(fault));

test("every form of import is found, and nothing else", () => {
  const source = `import a from "a";\nimport {\n  b,\n} from "b";\nexport type * from "c";\nimport "d";
    const e = await import("e");\n// taken from "f"\nexport const g = 'from "g"';`;
  expect(specifiersIn(source)).toEqual(["a", "b", "c", "d", "e"]);
});
