// The benchmark's command. Suites plan the runs, hosts give each run a process, and jobs do the measuring there.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { peers } from "./engines/index.ts";
import { BENCH_FOLDER } from "./hosts/host.ts";
import { nodeHost } from "./hosts/node.ts";
import { type Options, parseOptions, select, USAGE, UsageError } from "./options.ts";
import { writeDocs } from "./report/docs.ts";
import { formatSection, type Section } from "./report/section.ts";
import { accuracy } from "./suites/accuracy.ts";
import { profile } from "./suites/profile.ts";
import { speed } from "./suites/speed.ts";
import type { Context, Suite } from "./suites/suite.ts";
import { wide } from "./suites/wide.ts";

const SUITES: Record<Options["mode"], Suite> = { speed, accuracy, profile, wide };

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

/** Progress goes to standard error, which leaves standard output to the results. */
async function attempt<Result>(label: string, job: () => Promise<Result>): Promise<Result | undefined> {
  process.stderr.write(`${process.uptime().toFixed(0).padStart(4)} s  ${label}`);
  try {
    const result = await job();
    const ms = (result as { ms?: number } | null)?.ms;
    process.stderr.write(ms === undefined ? "\n" : `: ${ms.toPrecision(3)} ms\n`);
    return result;
  } catch (error) {
    fail(`: failed\n${(error as Error).message}`);
    return undefined;
  }
}

/** Names change no code, but they add to the size, so only a profile has them. */
function buildKernel({ mode }: Options): void {
  const env = { ...process.env, CAROM_NAMES: mode === "profile" ? "1" : undefined };
  execSync("npm run --silent kernel", { cwd: join(BENCH_FOLDER, ".."), env, stdio: ["ignore", 2, 2] });
}

function describeRun(options: Options, host: string) {
  const { dependencies } = JSON.parse(readFileSync(join(BENCH_FOLDER, "package.json"), "utf8"));
  const compared = options.mode === "speed" || options.mode === "accuracy" ? options.peers : [];
  return {
    host,
    processor: `${cpus()[0].model.trim()}, ${cpus().length} cores`,
    peers: compared.map((name) => `${peers[name].package} ${dependencies[peers[name].package]}`),
    repeat: options.repeat,
    ...options.variant,
  };
}

function publish(options: Options, host: string, sections: readonly Section[]): void {
  const run = describeRun(options, host);
  const caption = `Measured in ${run.host} on ${run.processor}${run.peers.length ? `, beside ${run.peers.join(", ")}` : ""}.`;
  if (options.json) {
    console.log(
      JSON.stringify({ run, ...Object.fromEntries(sections.map(({ name, data }) => [name, data])) }, null, 2),
    );
  } else {
    for (const section of sections) console.log(`\n${section.title}\n\n${formatSection(section)}`);
    console.log(`\n${caption}`);
  }
  if (!options.write) return;
  if (process.exitCode) console.error("Nothing was written to docs/, because a run failed.");
  else writeDocs(join(BENCH_FOLDER, "../docs"), sections, caption, options.browser ? "-chromium" : "");
}

async function main(options: Options): Promise<void> {
  const suite = SUITES[options.mode];
  if (options.help || options.list) return console.log(options.help ? USAGE : suite.names.join("\n"));
  const selected = select(options.names, suite.names);
  if (options.build) buildKernel(options);
  const node = await nodeHost();
  const host: Context["host"] = options.browser ? await (await import("./hosts/browser.ts")).browserHost() : node;
  try {
    publish(options, host.label, await suite.run({ options, selected, host, node, attempt, fail }));
  } finally {
    await host.close();
  }
}

try {
  await main(parseOptions(process.argv.slice(2)));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  fail(`${error.message}\n\n${USAGE}`);
}
