// The work that runs in a fresh process or page. Each job is loaded on demand, and takes and returns plain data.
import type { RemoteWorld } from "carom/worker";

/** What Node and a browser each do in their own way. */
export interface Platform {
  spawnWorker(): ConstructorParameters<typeof RemoteWorld>[0];
}

/** Jobs that any JavaScript engine can run. */
export const portableJobs = {
  scene: async () => (await import("./scene.ts")).timeScene,
  churn: async () => (await import("./operations.ts")).churn,
  rays: async () => (await import("./operations.ts")).rays,
  snapshot: async () => (await import("./operations.ts")).snapshot,
  startup: async () => (await import("./startup.ts")).startup,
  accuracy: async () => (await import("./accuracy.ts")).accuracy,
  listCases: async () => (await import("./wide/index.ts")).listCases,
  timeCase: async () => (await import("./wide/index.ts")).timeCase,
  listGameEntries: async () => (await import("./games.ts")).listGameEntries,
  measureGameEntry: async () => (await import("./games.ts")).measureGameEntry,
};

export type JobTable = Record<string, () => Promise<(input: never, platform: Platform) => unknown>>;
type Work<Jobs extends JobTable, Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

/** Runs a job of the table, wherever that may be. */
export type Runner<Jobs extends JobTable> = <Name extends keyof Jobs & string>(
  name: Name,
  ...input: Parameters<Work<Jobs, Name>> extends [infer Input, ...unknown[]] ? [Input] : []
) => Promise<Awaited<ReturnType<Work<Jobs, Name>>>>;

/** JSON would turn NaN and the infinities, which a broken run gives, into a null that compares like 0. */
export async function answer(jobs: JobTable, name: string, input: unknown, platform: Platform): Promise<string> {
  const work = await jobs[name]();
  const isBroken = (value: unknown): boolean => typeof value === "number" && !Number.isFinite(value);
  return JSON.stringify(await work(input as never, platform), (_, value) => (isBroken(value) ? "NaN" : value));
}

/** Makes a runner from a way to have `answer` called elsewhere. */
export function runnerOver<Jobs extends JobTable>(
  ask: (name: string, input: unknown) => Promise<string>,
): Runner<Jobs> {
  const run = async (name: string, input: unknown = null): Promise<unknown> =>
    JSON.parse(await ask(name, input), (_, value) => (value === "NaN" ? NaN : value));
  return run as Runner<Jobs>;
}
