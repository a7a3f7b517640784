// Reads a shot's events as a referee would.
import { CUE_BALL, type Shot, type ShotEvent } from "../physics/table.ts";
import { type Call, groupOf, type Match, targets } from "./match.ts";

export type Pot = Extract<ShotEvent, { type: "pocket" }>;

const RAILS_ON_BREAK = 4;

/** Every ball that dropped, in order. */
export const dropsOf = ({ events }: Shot): Pot[] => events.filter((event) => event.type === "pocket");

export const potsOf = (shot: Shot): Pot[] => dropsOf(shot).filter(({ ball }) => ball !== CUE_BALL);

/** The cue ball's first hit on another ball, and that ball's number. */
export function firstContact({ events }: Shot): { event: ShotEvent; ball: number } | undefined {
  const event = events.find((candidate) => candidate.type === "ball");
  return event && { event, ball: event.ball === CUE_BALL ? event.other : event.ball };
}

function describeTargets(match: Match): string {
  const allowed = targets(match);
  if (allowed.length === 1) return `the ${allowed[0]}`;
  const group = groupOf(match, match.player);
  return group ? `one of the ${group}` : "a solid or a stripe";
}

/** Why the shot was a foul, or null if it was fair. */
export function foulIn(match: Match, shot: Shot, call: Call): string | null {
  const { events, layout } = shot;
  if (!layout.has(CUE_BALL)) return "the cue ball was pocketed";
  if (call.pushOut) return null;

  const contact = firstContact(shot);
  if (!contact) return "the cue ball hit no ball";
  const first = contact.ball;
  if (!targets(match).includes(first)) return `the cue ball hit the ${first} first, not ${describeTargets(match)}`;

  if (potsOf(shot).length > 0) return null;
  const railed = new Set(
    events.slice(events.indexOf(contact.event)).flatMap((e) => (e.type === "cushion" ? [e.ball] : [])),
  );
  if (!match.breaking) return railed.size > 0 ? null : "no ball dropped or reached a cushion after contact";
  railed.delete(CUE_BALL);
  return railed.size >= RAILS_ON_BREAK ? null : "a break must pot a ball or send four to the cushions";
}
