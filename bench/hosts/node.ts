import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "vite";
import { peers } from "../engines/index.ts";
import { runnerOver } from "../jobs/index.ts";
import type { nodeJobs } from "../jobs/node.ts";
import { bundling, type Host, JOB_TIMEOUT_MS, scratchFolder } from "./host.ts";

export type NodeHost = Host<typeof nodeJobs>;

export async function nodeHost(): Promise<NodeHost> {
  const outDir = scratchFolder();
  await build({
    ...bundling,
    ssr: { noExternal: true, external: Object.values(peers).map((peer) => peer.package) },
    build: {
      outDir,
      ssr: true,
      rolldownOptions: {
        input: ["hosts/node-entry.ts", "hosts/node-worker.ts"],
        output: { entryFileNames: "[name].mjs", chunkFileNames: "[name]-[hash].mjs" },
      },
    },
  });
  return {
    label: `Node ${process.versions.node}`,
    run: runnerOver(async (name, input) => {
      const command = ["--expose-gc", join(outDir, "node-entry.mjs"), name, JSON.stringify(input)];
      const { stdout } = await promisify(execFile)(process.execPath, command, { timeout: JOB_TIMEOUT_MS }).catch(
        ({ killed, stderr }) => {
          throw new Error(killed ? `No answer within ${JOB_TIMEOUT_MS / 1000} s` : stderr);
        },
      );
      return stdout.trimEnd().split("\n").at(-1) as string;
    }),
    close: async () => {},
  };
}
