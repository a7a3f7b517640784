import { Worker } from "node:worker_threads";
import { answer } from "../jobs/index.ts";
import { nodeJobs } from "../jobs/node.ts";

const [name, input] = process.argv.slice(2);
const platform = { spawnWorker: () => new Worker(new URL("node-worker.mjs", import.meta.url)) };

// Some engines print warnings, so the answer is the last line. A job's worker would keep the process alive.
answer(nodeJobs, name, JSON.parse(input), platform).then((text) =>
  process.stdout.write(`${text}\n`, () => process.exit()),
);
