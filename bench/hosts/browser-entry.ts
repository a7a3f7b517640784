import { answer, portableJobs } from "../jobs/index.ts";

declare global {
  function runJob(name: string, input: unknown): Promise<string>;
}

const platform = { spawnWorker: () => new Worker(new URL("./browser-worker.ts", import.meta.url), { type: "module" }) };

globalThis.runJob = (name, input) => answer(portableJobs, name, input, platform);
