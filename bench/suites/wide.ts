// Every public call, and worlds that are known to be awkward, at three sizes.
import { WIDE_GROUPS, type WideGroup } from "../jobs/wide/groups.ts";
import { figure, type Section } from "../report/section.ts";
import type { Context, Suite } from "./suite.ts";

const COUNTS = [100, 10_000, 100_000];
/** From the second size to the third, with room for the processor's caches to run out. */
const MOST_GROWTH = { linear: 20, constant: 4 };
/** A size is not tried if a call at the size before took this long. */
const HOPELESS_MS = 2000;

interface Row {
  readonly group: WideGroup;
  readonly name: string;
  readonly linear: boolean;
  /** For each count. */
  readonly ms: (number | undefined)[];
}

async function measure(
  { host, attempt, options }: Context,
  group: WideGroup,
  counts: readonly number[],
): Promise<Row[]> {
  if (group === "canvas" && !options.browser) return [];
  const rows: Row[] = [];
  for (const [index, about] of ((await attempt(group, () => host.run("listCases", { group }))) ?? []).entries()) {
    const ms: Row["ms"] = [];
    for (const count of counts) {
      const worthTrying = ms.every((before) => before !== undefined && before < HOPELESS_MS);
      const job = () => host.run("timeCase", { group, index, count });
      ms.push(worthTrying ? (await attempt(`${about.name}, ${figure(count)}`, job))?.ms : undefined);
    }
    rows.push({ group, ...about, ms });
  }
  return rows;
}

function growthCells({ linear, ms: [, middle, large] }: Row): string[] {
  const growth = middle && large && large / middle;
  const steep = growth === undefined || growth > MOST_GROWTH[linear ? "linear" : "constant"];
  return [figure(growth, "x"), linear ? "10x" : "1x", steep ? "STEEP" : ""];
}

export const wide: Suite = {
  names: WIDE_GROUPS,
  async run(context) {
    const counts = COUNTS.map((count) => Math.max(COUNTS[0], Math.round(count * context.options.variant.size)));
    const rows: Row[] = [];
    for (const group of WIDE_GROUPS)
      if (context.selected.has(group)) rows.push(...(await measure(context, group, counts)));
    const [calls, cliffs] = [
      rows.filter(({ group }) => group !== "cliffs"),
      rows.filter(({ group }) => group === "cliffs"),
    ];
    const columns = [...counts.map((count) => figure(count)), "Growth", "Ideal", ""];
    const growth = `Growth is from the second size to the third. It is steep past ${MOST_GROWTH.linear} times where the work is in proportion to the bodies, and past ${MOST_GROWTH.constant} times where it is not.`;
    const sections: Section[] = [
      {
        name: "wide",
        title: "Public calls: microseconds each, by the number of bodies",
        columns: ["Group", "Call", ...columns],
        rows: calls.map((row) => [
          row.group,
          row.name,
          ...row.ms.map((ms) => figure(ms && 1000 * ms)),
          ...growthCells(row),
        ]),
        notes: [growth, ...(context.options.browser ? [] : ["The canvas is measured only with `--browser`."])],
        data: calls,
      },
      {
        name: "cliffs",
        title: "Awkward worlds: milliseconds a step, by the number of bodies",
        columns: ["World", ...columns],
        rows: cliffs.map((row) => [row.name, ...row.ms.map((ms) => figure(ms)), ...growthCells(row)]),
        data: cliffs,
      },
    ];
    return sections.filter((section) => section.rows.length > 0);
  },
};
