import { answer, portableJobs } from "../jobs/index.ts";

declare global {
  function runJob(name: string, input: unknown): Promise<string>;
}

globalThis.runJob = (name, input) => answer(portableJobs, name, input);
