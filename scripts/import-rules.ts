// Which parts of the project may import which. Arrows point one way: site → games, scenes → entry points → kernel.
import { posix } from "node:path";

interface Rule {
  /** The start of the paths that it governs. The first rule that fits a file counts. */
  readonly part: string;
  /** Other parts that it may reach by a relative path. */
  readonly may: readonly string[];
  /** Parts within those that it may not. */
  readonly mayNot?: readonly string[];
  /** Whether it may import `carom` and its optional entry points by name. */
  readonly user?: boolean;
}

const OPTIONAL = ["src/canvas/", "src/tiled/", "src/worker/"];
/** Only the world talks to the kernel; the rest of the library goes through the world. */
const KERNEL = ["src/kernel/", "src/generated/"];
const PEERS = /^(box2d3-wasm|@dimforge\/|matter-js|planck)/;

const RULES: readonly Rule[] = [
  { part: "src/kernel/", may: [] },
  ...OPTIONAL.map((part) => ({ part, may: ["src/"], mayNot: [...KERNEL, ...OPTIONAL] })),
  { part: "src/", may: [], mayNot: ["src/kernel/", ...OPTIONAL] },
  { part: "scenes/", may: [], user: true },
  { part: "examples/", may: [], user: true },
  // The playground's side-by-side view borrows the peers' drivers.
  { part: "site/", may: ["games/", "scenes/", "examples/", "docs/", "bench/engines/"], user: true },
  { part: "bench/", may: ["games/", "scenes/", "test/browser/chromium.ts"], user: true },
];

function ruleFor(file: string): Rule | undefined {
  const game = /^games\/[^/]+\//.exec(file)?.[0];
  return game ? { part: game, may: ["games/shared/"], user: true } : RULES.find(({ part }) => file.startsWith(part));
}

/** What is wrong with `file` importing `specifier`, if anything. `file` is relative to the project's root. */
export function faultIn(file: string, specifier: string): string | undefined {
  const rule = ruleFor(file);
  if (!rule) return undefined;
  if (PEERS.test(specifier)) return rule.part === "bench/" ? undefined : "only bench/ may import another engine";
  if (/^carom($|\/)/.test(specifier)) return rule.user ? undefined : "the library imports itself by relative paths";
  if (!specifier.startsWith(".")) return undefined;

  const target = posix.join(posix.dirname(file), specifier);
  const within = (part: string): boolean => target.startsWith(part);
  const barred = rule.mayNot?.some((part) => part !== rule.part && within(part));
  if (!barred && [rule.part, ...rule.may].some(within)) return undefined;
  return `${rule.part} may not import ${target}${rule.user && within("src/") ? ': import "carom" instead' : ""}`;
}

/** In static imports and exports, and in `import()`. */
export function specifiersIn(source: string): string[] {
  const pattern = /(?:^(?:import|export|\})[^"=\n]*?\bfrom |^import |\bimport\(\s*)"([^"]+)"/gm;
  return [...source.matchAll(pattern)].map((match) => match[1]);
}
