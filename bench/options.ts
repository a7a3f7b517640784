import { parseArgs } from "node:util";
import type { Variant } from "../scenes/neutral/layout.ts";
import { type PeerName, peers } from "./engines/index.ts";

export const USAGE = `npm run bench -- [name ...] [options]

Runs the scenes and operations whose names start with one of the given names, or all of them.

  --list          Print the names, and stop
  --peers a,b     Of ${Object.keys(peers).join(", ")}; or all. Default: the first three
  --solo          Carom alone, with one run unless --repeat says more
  --repeat N      Runs of each engine, of which the median counts. Default: 3
  --size X        Multiply each scene's number of bodies
  --seed N        Other random layouts
  --steps N       In place of each scene's own number of steps
  --browser       In Chromium, not Node
  --profile       Carom's time in each scene, by stage and by function
  --wide          Every public call, and awkward worlds, at 100, 10,000 and 100,000 bodies
  --accuracy      Flight, bounce, energy, tunnelling and seams, beside the peers
  --no-build      Use the kernel as it was last built
  --json          Print the results as JSON. Use npm run --silent, to keep npm's own lines out
  --write         Put the tables, and the chart, in docs/performance.md`;

const MODES = ["profile", "wide", "accuracy"] as const;

export interface Options {
  readonly mode: (typeof MODES)[number] | "speed";
  readonly names: readonly string[];
  readonly peers: readonly PeerName[];
  readonly repeat: number;
  readonly variant: Variant;
  readonly steps: number | undefined;
  readonly browser: boolean;
  readonly build: boolean;
  readonly json: boolean;
  readonly write: boolean;
  readonly list: boolean;
  readonly help: boolean;
}

/** A mistake in the command line, which needs no stack trace. */
export class UsageError extends Error {}

function parsePeers(list: string): PeerName[] {
  const known = Object.keys(peers) as PeerName[];
  if (list === "all") return known;
  const unknown = list.split(",").find((name) => !known.includes(name as PeerName));
  if (unknown !== undefined) throw new UsageError(`There is no peer "${unknown}". The peers are ${known.join(", ")}`);
  return known.filter((name) => list.split(",").includes(name));
}

function parseNumber(option: string, text: string, least: number, whole = true): number {
  const value = Number(text);
  if (value >= least && (whole ? Number.isInteger(value) : Number.isFinite(value))) return value;
  throw new UsageError(`--${option} must be a ${whole ? "whole " : ""}number, ${least} or more, not "${text}"`);
}

function split(args: string[]) {
  const [text, flag] = [{ type: "string" }, { type: "boolean", default: false }] as const;
  const texts = { peers: text, repeat: text, size: text, seed: text, steps: text };
  const modes = { profile: flag, wide: flag, accuracy: flag, list: flag, help: flag };
  try {
    const options = { ...texts, ...modes, solo: flag, browser: flag, "no-build": flag, json: flag, write: flag };
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

export function parseOptions(args: string[]): Options {
  const { values, positionals: names } = split(args);
  const modes = MODES.filter((mode) => values[mode]);
  if (modes.length > 1) throw new UsageError(`Choose one of --${modes.join(" and --")}`);
  if (values.profile && values.browser) throw new UsageError("--profile runs in Node only");
  const partial = names.length > 0 || values.solo || values.size || values.seed || values.steps;
  if (values.write && partial) throw new UsageError("--write publishes figures, so it needs a whole, standard run");
  return {
    mode: modes[0] ?? "speed",
    names,
    peers: values.solo ? [] : parsePeers(values.peers ?? "box2d,rapier,rapier-simd"),
    repeat: parseNumber("repeat", values.repeat ?? (values.solo ? "1" : "3"), 1),
    variant: {
      size: parseNumber("size", values.size ?? "1", 0.01, false),
      seed: parseNumber("seed", values.seed ?? "0", 0),
    },
    steps: values.steps === undefined ? undefined : parseNumber("steps", values.steps, 1),
    browser: values.browser,
    build: !values["no-build"],
    json: values.json,
    write: values.write,
    list: values.list,
    help: values.help,
  };
}

/** A whole name selects only itself, so that "arena" leaves out "arena-swarm". */
export function select(wanted: readonly string[], known: readonly string[]): Set<string> {
  if (wanted.length === 0) return new Set(known);
  return new Set(
    wanted.flatMap((name) => {
      const matches = known.includes(name) ? [name] : known.filter((candidate) => candidate.startsWith(name));
      if (matches.length === 0) throw new UsageError(`Nothing is named "${name}". The names are ${known.join(", ")}`);
      return matches;
    }),
  );
}
