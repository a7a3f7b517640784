// Where Carom's time goes, from V8's sampling profiler. The kernel's stages are its folders.
import { figure, type Section } from "../report/section.ts";
import { sum } from "../statistics.ts";
import type { Suite } from "./suite.ts";
import { jobFor, sceneTargets } from "./targets.ts";

/** Functions with a smaller share of the step are counted in their stage, but not listed. */
const LISTED_SHARE = 0.01;

/** A kernel function is named for its path, such as `src/kernel/solver/rows/warmStart`. */
function locate(name: string): { stage: string; within: string } {
  const [stage, ...rest] = name.replace(/^\$?(.*?kernel\/)?/, "").split("/");
  return rest.length === 0 ? { stage: "other", within: stage } : { stage, within: rest.join("/") };
}

function byStage(scene: string, times: Record<string, number>): Section {
  const functions = Object.entries(times)
    .map(([name, ms]) => ({ ...locate(name), ms }))
    .sort((a, b) => b.ms - a.ms);
  const total = sum(functions.map(({ ms }) => ms));
  const stages = [...new Set(functions.map(({ stage }) => stage))]
    .map((stage) => {
      const own = functions.filter((entry) => entry.stage === stage);
      return {
        stage,
        ms: sum(own.map(({ ms }) => ms)),
        functions: own.map(({ within, ms }) => ({ name: within, ms })),
      };
    })
    .sort((a, b) => b.ms - a.ms);
  const cost = (ms: number): string[] => [ms.toFixed(3), `${((100 * ms) / total).toFixed(1)}%`];
  return {
    name: `profile-${scene}`,
    title: `Profile of ${scene}: ${figure(total)} ms a step`,
    columns: ["Stage", "Function", "ms", "Share"],
    rows: stages.flatMap(({ stage, ms, functions }) => [
      [stage, "", ...cost(ms)],
      ...functions.filter(({ ms }) => ms >= LISTED_SHARE * total).map(({ name, ms }) => ["", name, ...cost(ms)]),
    ]),
    data: stages,
  };
}

export const profile: Suite = {
  names: sceneTargets.map(({ scene }) => scene),
  async run({ options, selected, node, attempt, fail }) {
    const sections: Section[] = [];
    for (const target of sceneTargets.filter(({ scene }) => selected.has(scene))) {
      const times = await attempt(`profile, ${target.scene}`, () => node.run("profile", jobFor(target, options)));
      if (!times) continue;
      if (Object.keys(times).some((name) => name.includes("kernel/"))) sections.push(byStage(target.scene, times));
      else fail("The kernel has no function names. Build it with CAROM_NAMES=1");
    }
    return sections;
  },
};
