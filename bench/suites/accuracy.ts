import { labelOf } from "../engines/index.ts";
import { figure } from "../report/section.ts";
import type { Suite } from "./suite.ts";

export const accuracy: Suite = {
  names: [],
  async run({ options, host, attempt }) {
    const engines = ["carom", ...options.peers] as const;
    const data: Record<string, Record<string, number> | undefined> = {};
    for (const engine of engines) {
      data[engine] = await attempt(`accuracy, ${labelOf(engine)}`, () => host.run("accuracy", { engine }));
    }
    const trials = Object.keys(Object.assign({}, ...Object.values(data)));
    return [
      {
        name: "accuracy",
        title: "Accuracy",
        columns: ["Error", ...engines.map(labelOf)],
        rows: trials.map((trial) => [trial, ...engines.map((engine) => figure(data[engine]?.[trial]))]),
        notes: ["Each figure is the distance from a known right answer, on default settings, so 0 is right."],
        data,
      },
    ];
  },
};
