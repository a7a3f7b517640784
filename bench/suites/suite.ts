import type { Host } from "../hosts/host.ts";
import type { NodeHost } from "../hosts/node.ts";
import type { portableJobs } from "../jobs/index.ts";
import type { Options } from "../options.ts";
import type { Section } from "../report/section.ts";

export interface Context {
  readonly options: Options;
  readonly selected: ReadonlySet<string>;
  /** Where timed work runs: Node or Chromium. */
  readonly host: Host<typeof portableJobs>;
  /** For what only Node can measure. */
  readonly node: NodeHost;
  /** Runs one job, and shows it as progress. A failure is reported and gives undefined, so that the rest go on. */
  attempt<Result>(label: string, job: () => Promise<Result>): Promise<Result | undefined>;
  /** Reports a fault, and makes the command end in failure. */
  fail(message: string): void;
}

export interface Suite {
  /** What a command line may select. */
  readonly names: readonly string[];
  run(context: Context): Promise<Section[]>;
}
