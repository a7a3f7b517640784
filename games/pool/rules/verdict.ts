import type { Pot } from "./fouls.ts";
import type { Call, Match } from "./match.ts";

/** What the referee saw. */
export interface Facts {
  readonly call: Call;
  readonly pots: readonly Pot[];
  readonly foul: string | null;
}

/** What one game's own rules make of a shot. */
export interface Verdict {
  readonly result: "stays" | "passes" | "wins" | "loses";
  /** A sentence for the players, where the result needs one. */
  readonly remark?: string;
  /** A ball that comes back to the foot spot. */
  readonly spotted?: number;
  readonly changes?: Partial<Match>;
}
