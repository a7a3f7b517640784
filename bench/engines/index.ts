import type { Driver } from "../../scenes/neutral/simulation.ts";

interface Engine {
  readonly label: string;
  /** On demand, so that a process holds only the engine that it measures. */
  load(): Promise<Driver>;
}

interface Peer extends Engine {
  readonly package: string;
  /** What a page must download, relative to the package. */
  readonly files: readonly string[];
}

const rapier = async (module: Promise<unknown>): Promise<Driver> => (await import("./rapier.ts")).rapierDriver(module);

export const peers = {
  box2d: {
    label: "Box2D",
    package: "box2d3-wasm",
    files: ["build/dist/es/deluxe/Box2D.deluxe.mjs", "build/dist/es/deluxe/Box2D.deluxe.wasm"],
    load: async () => (await import("./box2d.ts")).driveBox2d,
  },
  rapier: {
    label: "Rapier",
    package: "@dimforge/rapier2d-compat",
    files: ["dist/rapier.mjs"],
    load: () => rapier(import("@dimforge/rapier2d-compat")),
  },
  "rapier-simd": {
    label: "Rapier SIMD",
    package: "@dimforge/rapier2d-simd-compat",
    files: ["rapier.mjs"],
    load: () => rapier(import("@dimforge/rapier2d-simd-compat")),
  },
  matter: {
    label: "Matter",
    package: "matter-js",
    files: ["build/matter.min.js"],
    load: async () => (await import("./matter.ts")).driveMatter,
  },
  planck: {
    label: "Planck",
    package: "planck",
    files: ["dist/planck.min.js"],
    load: async () => (await import("./planck.ts")).drivePlanck,
  },
} satisfies Record<string, Peer>;

const engines = {
  carom: { label: "Carom", load: async () => (await import("../../scenes/neutral/carom.ts")).driveCarom },
  "carom-swarm": {
    label: "Carom",
    load: async () => (await import("../../scenes/neutral/carom-swarm.ts")).driveCaromWithSwarm,
  },
  ...peers,
} satisfies Record<string, Engine>;

export type PeerName = keyof typeof peers;
export type EngineName = keyof typeof engines;

export function labelOf(engine: EngineName): string {
  return engines[engine].label;
}

export function loadDriver(engine: EngineName): Promise<Driver> {
  return engines[engine].load();
}
