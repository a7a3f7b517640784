import { serveOn } from "../jobs/wide/worker-world.ts";

serveOn(self);
