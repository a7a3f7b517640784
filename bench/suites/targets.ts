// What Carom must reach on each scene: a ratio to the fastest peer in the same run, at a given quality.
import type { EngineName } from "../engines/index.ts";
import type { Measure } from "../jobs/quality.ts";
import type { SceneJob } from "../jobs/scene.ts";
import type { Options } from "../options.ts";

/** The most that a measure may be: a number, or a multiple of the fastest peer's figure. */
export type Limit = number | { readonly timesPeer: number };

export interface SceneTarget {
  readonly scene: string;
  readonly ratio: number;
  readonly quality: Partial<Record<Measure, Limit>>;
  /** The scene that the peers run instead, since they have no swarms. */
  readonly peerScene?: string;
  readonly engine?: EngineName;
  /** No listener hears the hits. */
  readonly silent?: boolean;
}

const LIKE_PEER = { timesPeer: 1.15 };
const ALL_ACCOUNTED_FOR = { escaped: 0, unreported: 0 };

export const sceneTargets: readonly SceneTarget[] = [
  { scene: "pyramid", ratio: 2, quality: { sink: 0.27, drift: 0.01 } },
  { scene: "tumbler", ratio: 2, quality: { escaped: 0 } },
  { scene: "joints", ratio: 2, quality: { gap: 0.0055 } },
  { scene: "ballpit", ratio: 4, quality: { escaped: 0, overlap: LIKE_PEER } },
  { scene: "gas", ratio: 5, quality: { escaped: 0, energyError: 1e-6 } },
  { scene: "arena", ratio: 3, quality: ALL_ACCOUNTED_FOR },
  { scene: "arena-swarm", ratio: 15, quality: ALL_ACCOUNTED_FOR, peerScene: "arena", engine: "carom-swarm" },
  { scene: "storm", ratio: 1, quality: { escaped: 0 }, peerScene: "arena", engine: "carom-swarm", silent: true },
  { scene: "heap", ratio: 2, quality: { escaped: 0, overlap: LIKE_PEER } },
  { scene: "ragdolls", ratio: 2, quality: { escaped: 0, gap: LIKE_PEER } },
  { scene: "game", ratio: 2, quality: { escaped: 0 } },
  { scene: "sleepers", ratio: 2, quality: { awake: 0 } },
  { scene: "tile-world", ratio: 2, quality: { buried: 0 } },
];

/** Carom's slowest step must be this many times quicker than the fastest peer's slowest. */
export const SLOWEST_STEP_RATIO = 2;

export function jobFor(target: SceneTarget, { variant, steps }: Options, peer?: EngineName): SceneJob {
  const measures = Object.keys(target.quality) as Measure[];
  const engine = peer ?? target.engine ?? "carom";
  return { engine, scene: target.scene, variant, steps, listen: !target.silent, measures };
}
