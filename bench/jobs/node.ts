import { portableJobs } from "./index.ts";

export const nodeJobs = {
  ...portableJobs,
  emptyWorld: async () => (await import("./memory.ts")).emptyWorld,
  footprint: async () => (await import("./memory.ts")).footprint,
  garbage: async () => (await import("./memory.ts")).garbage,
  profile: async () => (await import("./profile.ts")).profile,
};
