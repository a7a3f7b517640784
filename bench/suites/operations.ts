// Everything that has a target and is not a scene's step.
import { type EngineName, labelOf, type PeerName } from "../engines/index.ts";
import type { GameEntry } from "../games/entry.ts";
import { figure, type Section, verdict } from "../report/section.ts";
import { race, typical } from "./race.ts";
import { coreBytes, peerBytes } from "./size.ts";
import type { Context } from "./suite.ts";

interface Row {
  readonly name: string;
  readonly unit: string;
  readonly carom: number | undefined;
  /** The best of the peers, which has the lowest figure. */
  readonly peer?: { readonly name: PeerName; readonly value: number };
  readonly target: GameEntry["target"] | { readonly ratio: number };
}

const kilobytes = (bytes: number | undefined): number | undefined => bytes && bytes / 1000;

function best(figures: readonly (readonly [PeerName, number | undefined])[]): Row["peer"] {
  return figures
    .flatMap(([name, value]) => (value === undefined ? [] : { name, value }))
    .sort((a, b) => a.value - b.value)
    .at(0);
}

async function timed(context: Context, job: "churn" | "rays" | "snapshot" | "startup", name: string, ratio: number) {
  const { peers } = context.options;
  const entrant = (engine: EngineName) => ({
    name: `${job}, ${labelOf(engine)}`,
    peer: engine === "carom" ? undefined : engine,
    run: () => context.host.run(job, { engine }),
  });
  const [carom, ...rivals] = (await race(context, (["carom", ...peers] as const).map(entrant))).map(typical);
  const bestAt = (key: "ms" | "bytes"): Row["peer"] => best(peers.map((peer, i) => [peer, rivals[i]?.[key]]));
  for (const [i, rival] of rivals.entries()) {
    if (carom?.check === undefined || rival?.check === undefined) continue;
    const [ours, theirs] = [carom.check, rival.check];
    if (!(Math.abs(ours / theirs - 1) < 0.01))
      context.fail(`${job}: Carom's answer is ${ours}, ${peers[i]}'s ${theirs}`);
  }
  const row: Row = { name, unit: "ms", carom: carom?.ms, peer: bestAt("ms"), target: { ratio } };
  return { row, bytes: carom?.bytes, peerBytes: bestAt("bytes") };
}

async function snapshot(context: Context): Promise<Row[]> {
  const { row, bytes, peerBytes } = await timed(context, "snapshot", "Snapshot and restore, 2,000 discs", 10);
  const peer = peerBytes && { ...peerBytes, value: peerBytes.value / 1000 };
  return [row, { name: "That snapshot's size", unit: "kB", carom: kilobytes(bytes), peer, target: { atMost: 1000 } }];
}

async function size({ options, attempt }: Context): Promise<Row[]> {
  const carom = kilobytes(await attempt("size", coreBytes));
  const peer = best(options.peers.map((name) => [name, kilobytes(peerBytes(name))]));
  return [{ name: "Core entry point, minified and gzipped", unit: "kB", carom, peer, target: { atMost: 90 } }];
}

async function memory({ node, attempt }: Context): Promise<Row[]> {
  const garbage = await attempt("garbage", () => node.run("garbage"));
  const empty = await attempt("memory, empty", () => node.run("emptyWorld"));
  const rows: Row[] = [
    // No object is as small as a byte, so this is none.
    { name: "Garbage from a step with no listeners", unit: "B", carom: garbage?.bytes, target: { atMost: 1 } },
    { name: "Memory of an empty world", unit: "kB", carom: kilobytes(empty?.bytes), target: { atMost: 1000 } },
  ];
  for (const scene of ["ballpit", "pyramid"]) {
    const pile = await attempt(`memory, ${scene}`, () => node.run("footprint", { scene, size: 1 }));
    const carom = kilobytes(pile && pile.bytes / pile.bodies);
    rows.push({ name: `Memory for a body in a pile: ${scene}`, unit: "kB", carom, target: { atMost: 2 } });
  }
  return rows;
}

async function scaling(context: Context): Promise<Row[]> {
  const { host, node, attempt } = context;
  const sizes = [0.4, 4];
  const growth = ([small, large]: (number | undefined)[]): number | undefined => small && large && large / small;
  const rows: Row[] = [];
  for (const scene of ["ballpit", "gas"]) {
    const entrants = sizes.map((size) => ({
      name: `scaling, ${scene} at size ${size}`,
      run: () => host.run("scene", { engine: "carom", scene, variant: { size, seed: 0 }, listen: false, measures: [] }),
    }));
    const times = (await race(context, entrants)).map((runs) => typical(runs)?.ms);
    const bytes: (number | undefined)[] = [];
    for (const size of sizes) {
      bytes.push((await attempt(`scaling, ${scene}'s memory`, () => node.run("footprint", { scene, size })))?.bytes);
    }
    rows.push(
      { name: `Ten times the bodies: ${scene}, time`, unit: "times", carom: growth(times), target: { atMost: 13 } },
      { name: `Ten times the bodies: ${scene}, memory`, unit: "times", carom: growth(bytes), target: { atMost: 11 } },
    );
  }
  return rows;
}

async function games({ host, attempt }: Context): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [index, entry] of ((await attempt("games", () => host.run("listGameEntries"))) ?? []).entries()) {
    rows.push({ ...entry, carom: await attempt(entry.name, () => host.run("measureGameEntry", { index })) });
  }
  return rows;
}

const OPERATIONS: Record<string, (context: Context) => Promise<Row[]>> = {
  churn: async (context) => [(await timed(context, "churn", "Create 10,000 bodies, step, remove them", 4)).row],
  rays: async (context) => [(await timed(context, "rays", "10,000 closest rays, one call each", 3)).row],
  snapshot,
  startup: async (context) => [(await timed(context, "startup", "Import and first world", 4)).row],
  size,
  memory,
  scaling,
  games,
};

export const operationNames = Object.keys(OPERATIONS);

function cells({ name, unit, carom, peer, target }: Row): string[] {
  const ratio = carom && peer ? peer.value / carom : undefined;
  const [wanted, value, met] =
    "ratio" in target
      ? [figure(target.ratio, "x"), ratio, (ratio ?? 0) >= target.ratio]
      : "atMost" in target
        ? [`at most ${figure(target.atMost)}`, carom, (carom as number) <= target.atMost]
        : [`at least ${figure(target.atLeast)}`, carom, (carom as number) >= target.atLeast];
  const rival = peer ? `${labelOf(peer.name)}: ${figure(peer.value)}` : "-";
  return [name, unit, figure(carom), rival, figure(ratio, "x"), wanted, verdict(value === undefined ? value : met)];
}

export async function operationSections(context: Context): Promise<Section[]> {
  const rows: Row[] = [];
  for (const name of operationNames) {
    if (context.selected.has(name)) rows.push(...(await OPERATIONS[name](context)));
  }
  if (rows.length === 0) return [];
  const columns = ["Operation", "Unit", "Carom", "Best peer", "Ratio", "Target", "Result"];
  const notes = ["Memory is the kernel's and the JavaScript heap's together. Memory and garbage are measured in Node."];
  return [{ name: "operations", title: "Operations", columns, rows: rows.map(cells), notes, data: rows }];
}
