import { labelOf, type PeerName } from "../engines/index.ts";
import type { Measure } from "../jobs/quality.ts";
import { RACE_NOTE } from "../suites/race.ts";
import { leaks, type QualityCheck, type SceneRow, type Timing } from "../suites/scenes.ts";
import { SLOWEST_STEP_RATIO } from "../suites/targets.ts";
import { drawChart } from "./chart.ts";
import { figure, type Section, verdict } from "./section.ts";

const MEASURE_LABELS: Record<Measure, string> = {
  sink: "top box sinks, m",
  drift: "top box drifts, m",
  overlap: "deepest overlap, m",
  gap: "widest joint gap, m",
  energyError: "share of energy gained or lost",
  escaped: "bodies escaped",
  unreported: "hits not reported",
  awake: "sleepers awake",
  buried: "bodies inside tiles",
};

function timeCell(timing: Timing | undefined): string {
  if (!timing) return "failed";
  return leaks(timing) ? "leaks" : figure(timing.ms, timing.finished ? "" : "*");
}

function holds({ carom, limit }: QualityCheck): boolean | undefined {
  return carom === undefined || limit === undefined ? undefined : carom <= limit;
}

function outcome({ ratio, target, quality }: SceneRow): string {
  if (quality.some((check) => holds(check) === false)) return "MISSED: quality";
  return verdict(ratio === undefined ? undefined : ratio >= target);
}

function times(rows: readonly SceneRow[], peers: readonly PeerName[]): Section {
  const cut = rows.some((row) => [row.carom, ...Object.values(row.peers)].some((timing) => timing?.finished === false));
  return {
    name: "scenes",
    title: "Scenes: milliseconds a step",
    columns: ["Scene", "Carom", ...peers.map(labelOf), "Ratio", "Target", "Result", "State hash"],
    rows: rows.map((row) => [
      row.scene,
      ...[row.carom, ...peers.map((peer) => row.peers[peer])].map(timeCell),
      figure(row.ratio, "x"),
      figure(row.target, "x"),
      outcome(row),
      row.carom?.hash ?? "-",
    ]),
    notes: [
      `A step includes the game's script, its events and a read of every pose. The ratio is to the fastest peer. ${RACE_NOTE}`,
      ...(rows.some(({ scene }) => scene === "storm" || scene === "arena-swarm")
        ? ["The peers have no swarms: beside arena-swarm and storm (100,000 members, no listener) they run arena."]
        : []),
      ...(cut ? ["\\* Stopped at the time limit, so the mean covers only the first steps."] : []),
    ],
    data: rows,
    chart: drawChart(rows),
  };
}

function quality(rows: readonly SceneRow[]): Section {
  return {
    name: "quality",
    title: "Quality at the end of each run",
    columns: ["Scene", "Measure", "Carom", "Fastest peer", "At most", "Result"],
    rows: rows.flatMap(({ scene, quality }) =>
      quality.map((check) => [
        scene,
        MEASURE_LABELS[check.measure],
        ...[check.carom, check.peer, check.limit].map((value) => figure(value)),
        verdict(holds(check)),
      ]),
    ),
    data: Object.fromEntries(rows.map(({ scene, quality }) => [scene, quality])),
  };
}

function slowest(rows: readonly SceneRow[]): Section {
  const data = rows.map(({ scene, carom, peers, fastestPeer }) => {
    const [ours, peer] = [carom?.slowestMs, fastestPeer && peers[fastestPeer]?.slowestMs];
    return { scene, carom: ours, peer, ratio: ours && peer && peer / ours };
  });
  return {
    name: "slowest",
    title: "Slowest step of a run, after warm-up: milliseconds",
    columns: ["Scene", "Carom", "Fastest peer", "Ratio", "Target", "Result"],
    rows: data.map(({ scene, carom, peer, ratio }) => {
      // The storm has twenty times the peer's bullets, so no target is set for it.
      const target = scene === "storm" ? undefined : SLOWEST_STEP_RATIO;
      const met = ratio === undefined || target === undefined ? undefined : ratio >= target;
      return [scene, figure(carom), figure(peer), figure(ratio, "x"), figure(target, "x"), verdict(met)];
    }),
    data,
  };
}

export function sceneSections(rows: readonly SceneRow[], peers: readonly PeerName[]): Section[] {
  return rows.length === 0 ? [] : [times(rows, peers), quality(rows), slowest(rows)];
}
