// What a page must download, minified and gzipped.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, type Rolldown } from "vite";
import { type PeerName, peers } from "../engines/index.ts";
import { BENCH_FOLDER, bundling } from "../hosts/host.ts";
import { sum } from "../statistics.ts";

const zipped = (content: string | Uint8Array): number => gzipSync(content, { level: 9 }).length;

/** With every export kept, and the kernel inside. */
export async function coreBytes(): Promise<number> {
  const rolldownOptions = { input: join(BENCH_FOLDER, "../src/index.ts"), preserveEntrySignatures: "strict" } as const;
  const { output } = (await build({
    ...bundling,
    build: { write: false, rolldownOptions },
  })) as Rolldown.RolldownOutput;
  return sum(output.map((file) => zipped(file.type === "chunk" ? file.code : file.source)));
}

export function peerBytes(name: PeerName): number {
  const peer = peers[name];
  return sum(peer.files.map((file) => zipped(readFileSync(join(BENCH_FOLDER, "node_modules", peer.package, file)))));
}
