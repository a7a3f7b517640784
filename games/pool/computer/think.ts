// The search. Every idea is played out on the real table, rewound by snapshot, and judged by the real rules.
import type { Table } from "../physics/table.ts";
import type { Random } from "../random.ts";
import { handBack, type Match } from "../rules/match.ts";
import { judge } from "../rules/referee.ts";
import { breakOff, type Idea, kicks, placements, pots, pushOuts, safeties } from "./ideas.ts";
import { deliver, type Strength } from "./strengths.ts";
import { prospects, worth } from "./worth.ts";

/** If the best idea so far is worth less than these, look for a safety; and then for any legal hit. */
const SAFETY_BELOW = 0;
const KICK_BELOW = -1.1;
/** After a push-out, a table that looks worse than this is handed back. */
const HAND_BACK_BELOW = 0.3;
/** Metres over which the cue ball's place for the break varies. */
const BREAK_SPREAD = 0.35;
/** Radians. Everyone has practised the break, and a glancing one seldom sends four balls to the cushions. */
const BREAK_AIM_ERROR = 0.0015;

/** A stroke as the arm delivers it; or, with no stroke, the match after handing a push-out back. */
export type Decision = Idea | { readonly match: Match; readonly stroke: null; readonly call?: never };

/** Yields after each simulated shot, so that the caller chooses how long to run it at a time. */
export type Thinking<T> = Generator<void, T>;

interface Rated {
  readonly idea: Idea;
  readonly value: number;
}

const bestFirst = (rated: Rated[]): Rated[] => rated.sort((a, b) => b.value - a.value);

class Search {
  constructor(
    private readonly table: Table,
    private readonly strength: Strength,
    private readonly random: Random,
  ) {}

  *choose(match: Match): Thinking<Idea> {
    const { table, strength } = this;
    const placed = match.ballInHand ? placements(match, strength) : [];
    const tried: Rated[] = [];
    for (const start of placed.length > 0 ? placed : [match]) {
      tried.push(...(yield* this.tryEach(start, pots(table, start, strength, placed.length > 0 ? 1 : strength.pots))));
    }
    const rated = yield* this.rehearseBest(tried);
    const bestValue = (): number => bestFirst(rated)[0]?.value ?? -Infinity;

    if (bestValue() < SAFETY_BELOW)
      rated.push(...(yield* this.rehearseBest(yield* this.tryEach(match, safeties(match)))));
    if (bestValue() < KICK_BELOW) {
      const escapes = match.pushOut === "allowed" ? pushOuts(match) : kicks(match);
      rated.push(...(yield* this.rehearseBest(yield* this.tryEach(match, escapes))));
    }
    return bestFirst(rated)[0].idea;
  }

  private valueOf({ match, stroke, call }: Idea): number {
    return worth(judge(match, this.table.play(stroke), call), match.player);
  }

  /** Rates each idea as a perfect arm would play it. */
  private *tryEach(match: Match, ideas: Iterable<Idea>): Thinking<Rated[]> {
    this.table.arrange(match.layout);
    const rated: Rated[] = [];
    for (const idea of ideas) {
      rated.push({ idea, value: this.valueOf(idea) });
      yield;
    }
    return rated;
  }

  /** Rates the best few again with this player's own errors, which weeds out flukes. */
  private *rehearseBest(tried: Rated[]): Thinking<Rated[]> {
    const { table, strength, random } = this;
    const rated: Rated[] = [];
    for (const { idea } of bestFirst(tried).slice(0, strength.finalists)) {
      table.arrange(idea.match.layout);
      let total = 0;
      for (let i = 0; i < strength.rehearsals; i++) {
        total += this.valueOf({ ...idea, stroke: deliver(idea.stroke, strength, random) });
        yield;
      }
      rated.push({ idea, value: total / strength.rehearsals });
    }
    return rated;
  }
}

/** Decides the turn of the player at the table. Nothing else may use `table` until it is done. */
export function* think(table: Table, match: Match, strength: Strength, random: Random): Thinking<Decision> {
  if (match.pushOut === "played" && prospects(match) < HAND_BACK_BELOW) return { match: handBack(match), stroke: null };
  if (match.breaking) {
    const idea = breakOff(match, (random() - 0.5) * BREAK_SPREAD, strength);
    return { ...idea, stroke: deliver(idea.stroke, { ...strength, aimError: BREAK_AIM_ERROR }, random) };
  }
  const idea = yield* new Search(table, strength, random).choose(match);
  return { ...idea, stroke: deliver(idea.stroke, strength, random) };
}
