// What the playground has open, and how it is shown.
import { batch, signal } from "@preact/signals";
import { Camera, type CameraOptions, dragBodies, panAndZoom } from "carom/canvas";
import { type PeerName, peers } from "../../bench/engines/index.ts";
import { paused } from "../../games/shared/index.ts";
import { type NeutralScene, type Scene, scenes } from "../../scenes/index.ts";
import type { ParticleLayer } from "./particles.ts";
import { Peer } from "./peer.ts";
import { Run } from "./run.ts";

/** A scene of the library, or one made from a file, which has no source and may have y down. */
export interface Exhibit extends Pick<Scene, "title" | "description" | "create"> {
  readonly name?: string;
  readonly source?: string;
  readonly view: CameraOptions;
}

export interface Showing {
  readonly exhibit: Exhibit;
  readonly peerName: PeerName | null;
  readonly run: Run;
  /** Set if PixiJS draws the world's first swarm. */
  readonly particles: ParticleLayer | null;
}

/** From this many members up, a swarm is drawn with PixiJS. */
const PIXI_CROWD = 50_000;

export const camera = new Camera(document.createElement("canvas"));
export const peerCamera = new Camera(document.createElement("canvas"));

export const showing = signal<Showing | null>(null);
/** What is being loaded, or what went wrong. */
export const notice = signal("");
export const marks = signal({ contacts: false, normals: false, sleep: false });
/** Changes whenever the world has moved, for the controls that show its time and figures. */
export const worldTime = signal(0);

let particleLayer: ParticleLayer | undefined;
let stopPointers: (() => void)[] = [];
let latestRequest = 0;

/** Peers have no swarms, and bodies in their place would not be the same scene. */
export function canCompare(exhibit: Exhibit, { world }: Pick<Run, "world">): exhibit is NeutralScene {
  return "layout" in exhibit && world.swarms.length === 0;
}

export function report(error: unknown): void {
  notice.value = error instanceof Error ? error.message : String(error);
}

/** If it fails, what was showing goes on, and `notice` says why. */
export async function show(exhibit: Exhibit, wantedPeer: PeerName | null = null): Promise<void> {
  const request = ++latestRequest;
  notice.value = "Loading…";
  try {
    const stage = exhibit.create();
    const peer = wantedPeer && canCompare(exhibit, stage) ? await Peer.load(wantedPeer, exhibit) : null;
    const crowded = stage.world.swarms[0]?.count >= PIXI_CROWD;
    if (crowded) particleLayer ??= await (await import("./particles.ts")).createParticleLayer(camera);
    if (request !== latestRequest) return peer?.dispose();
    const particles = crowded ? (particleLayer as ParticleLayer) : null;
    begin({ exhibit, peerName: peer && wantedPeer, run: new Run(stage, peer), particles });
  } catch (error) {
    if (request === latestRequest) report(error);
  }
}

function begin(next: Showing): void {
  const { exhibit, peerName, run } = next;
  const before = showing.value;
  before?.run.peer?.dispose();
  if (before?.exhibit !== exhibit) camera.set({ yUp: true, ...exhibit.view });
  for (const stop of stopPointers) stop();
  // Beside a peer nothing is dragged, so that the two have the same causes.
  stopPointers = [...(run.peer ? [] : [dragBodies(camera, run.world)]), panAndZoom(camera)];
  batch(() => {
    showing.value = next;
    notice.value = "";
    paused.value = false;
    worldTime.value = run.world.time;
  });
  const query = new URLSearchParams({
    ...(exhibit.name && { scene: exhibit.name }),
    ...(peerName && { peer: peerName }),
  });
  history.replaceState(null, "", `?${query}`);
}

export function restart(): void {
  if (showing.value) show(showing.value.exhibit, showing.value.peerName);
}

/** Pauses, and moves the world by hand. */
export function nudge(move: (run: Run) => void): void {
  const run = showing.value?.run;
  if (!run) return;
  paused.value = true;
  move(run);
  worldTime.value = run.world.time;
}

export function showFromAddress(): void {
  const query = new URLSearchParams(location.search);
  const peer = (Object.keys(peers) as PeerName[]).find((name) => name === query.get("peer"));
  show(scenes.find(({ name }) => name === query.get("scene")) ?? scenes[0], peer);
}
