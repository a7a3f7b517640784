import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { InlineConfig } from "vite";
import type { JobTable, Runner } from "../jobs/index.ts";

/** A place to run jobs, each in a process of its own. */
export interface Host<Jobs extends JobTable> {
  /** Its name and version. */
  readonly label: string;
  readonly run: Runner<Jobs>;
  close(): Promise<void>;
}

export const BENCH_FOLDER = fileURLToPath(new URL("..", import.meta.url));

/** No job comes near this unless it has hung. */
export const JOB_TIMEOUT_MS = 180_000;

/** Jobs are bundled as a user's game would be, so that no loader for TypeScript sits in what is timed. */
export const bundling = {
  root: BENCH_FOLDER,
  configFile: false,
  logLevel: "error",
  resolve: { tsconfigPaths: true },
  worker: { format: "es" },
} as const satisfies InlineConfig;

/** A folder that lasts as long as this process. It lies where a bundle can import the peers. */
export function scratchFolder(): string {
  const cache = join(BENCH_FOLDER, "node_modules", ".cache");
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, "bundle-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}
