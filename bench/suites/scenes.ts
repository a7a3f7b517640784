import { labelOf, type PeerName } from "../engines/index.ts";
import type { Measure } from "../jobs/quality.ts";
import type { SceneResult } from "../jobs/scene.ts";
import { median } from "../statistics.ts";
import { race, typical } from "./race.ts";
import type { Context } from "./suite.ts";
import { jobFor, type SceneTarget, sceneTargets } from "./targets.ts";

export type Timing = SceneResult & { readonly runs: readonly number[] };

export interface QualityCheck {
  readonly measure: Measure;
  readonly carom: number | undefined;
  readonly peer: number | undefined;
  /** Undefined if it depends on a peer, and none ran. */
  readonly limit: number | undefined;
}

export interface SceneRow {
  readonly scene: string;
  readonly target: number;
  readonly carom: Timing | undefined;
  readonly peers: Partial<Record<PeerName, Timing>>;
  readonly fastestPeer: PeerName | undefined;
  readonly ratio: number | undefined;
  readonly quality: readonly QualityCheck[];
}

/** An engine that has lost its bodies through the walls has less to do, so its time means nothing. */
export function leaks({ quality, bodies }: SceneResult): boolean {
  return (quality.escaped ?? 0) > 0.01 * bodies;
}

function summarise(runs: SceneResult[]): Timing | undefined {
  const timing = typical(runs);
  const hashes = new Set(runs.filter(({ finished }) => finished).map(({ hash }) => hash));
  const hash = hashes.size > 1 ? `DIFFERS: ${[...hashes].join(" ")}` : timing?.hash;
  return timing && { ...timing, hash, slowestMs: median(runs.map(({ slowestMs }) => slowestMs)) };
}

function compare(target: SceneTarget, carom: Timing | undefined, peers: SceneRow["peers"]): SceneRow {
  const [fastestPeer, fastest] =
    (Object.entries(peers) as [PeerName, Timing | undefined][])
      .filter((entry): entry is [PeerName, Timing] => entry[1] !== undefined && !leaks(entry[1]))
      .sort(([, a], [, b]) => a.ms - b.ms)
      .at(0) ?? [];
  const quality = Object.entries(target.quality).map(([name, limit]) => {
    const measure = name as Measure;
    const peer = fastest?.quality[measure];
    const relative = (factor: number): number | undefined => (peer === undefined ? undefined : factor * peer);
    const most = typeof limit === "number" ? limit : relative(limit.timesPeer);
    return { measure, carom: carom?.quality[measure], peer, limit: most };
  });
  const ratio = carom && fastest && fastest.ms / carom.ms;
  return { scene: target.scene, target: target.ratio, carom, peers, fastestPeer, ratio, quality };
}

/** Scenes that are measured against the same runs of the peers race together. */
export async function raceScenes(context: Context): Promise<SceneRow[]> {
  const { options, host, selected } = context;
  const rows: SceneRow[] = [];
  for (const base of sceneTargets) {
    const targets = sceneTargets.filter(
      ({ scene, peerScene = scene }) => selected.has(scene) && peerScene === base.scene,
    );
    if (targets.length === 0) continue;
    const entrant = (target: SceneTarget, peer?: PeerName) => ({
      name: `${target.scene}, ${labelOf(peer ?? "carom")}`,
      peer,
      run: () => host.run("scene", jobFor(target, options, peer)),
    });
    const entrants = [...targets.map((target) => entrant(target)), ...options.peers.map((peer) => entrant(base, peer))];
    const timings = (await race(context, entrants, (result) => !leaks(result))).map(summarise);
    const peers = Object.fromEntries(options.peers.map((peer, i) => [peer, timings[targets.length + i]]));
    rows.push(...targets.map((target, i) => compare(target, timings[i], peers)));
  }
  return rows;
}
