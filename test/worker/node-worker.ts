import { parentPort } from "node:worker_threads";
import { serveDrop } from "./serve-drop.ts";

serveDrop(parentPort);
