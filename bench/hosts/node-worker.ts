import { type MessagePort, parentPort } from "node:worker_threads";
import { serveOn } from "../jobs/wide/worker-world.ts";

serveOn(parentPort as MessagePort);
