// Above the table: the players, the balls that each has left, the news, and any choice that the rules offer.
import type { VNode } from "preact";
import { objectBalls, SOLIDS, STRIPES, spot } from "../rules/layout.ts";
import { ballsOf, groupOf, handBack, type Match, type Player } from "../rules/match.ts";
import { racksWon } from "../rules/series.ts";
import { POCKET_LETTERS } from "./draw-marks.ts";
import { colourOf } from "./paint.ts";
import type { Session } from "./session.ts";

function Chip({ number }: { number: number }): VNode {
  return (
    <span class={number > 8 ? "pool-chip striped" : "pool-chip"} style={{ "--hue": colourOf(number) }}>
      {number}
    </span>
  );
}

function standing(match: Match, player: Player): VNode | VNode[] {
  const left = objectBalls(match.layout).sort((a, b) => a - b);
  const chips = (numbers: number[]): VNode[] => numbers.map((number) => <Chip key={number} number={number} />);
  if (match.game === "nine") {
    const fouls = match.fouls[player];
    return <span class="note">{["No fouls", "1 foul", "2 fouls in a row", "3 fouls"][fouls]}</span>;
  }
  const group = groupOf(match, player);
  if (!group) return <span class="note">Open table</span>;
  const own = left.filter((number) => ballsOf(group).includes(number));
  return chips(own.length > 0 ? own : left.filter((number) => number === 8));
}

function PlayerCard({ session, player }: { session: Session; player: Player }): VNode {
  const match = session.match.value;
  const isUp = match.player === player && match.winner === null;
  return (
    <section class="pool-player" aria-label={match.names[player]} aria-current={isUp}>
      <b>{match.names[player]}</b>
      <span class="figure" title="Racks won">
        {racksWon(session.series)[player]}
      </span>
      <div>{standing(match, player)}</div>
    </section>
  );
}

/** Practice: takes each ball off the table, or puts it back. */
function Tray({ session }: { session: Session }): VNode {
  const match = session.match.value;
  function toggle(number: number): void {
    const without = new Map(match.layout);
    session.match.value = { ...match, layout: without.delete(number) ? without : spot(without, number) };
  }
  return (
    <fieldset class="pool-tray" aria-label="Balls on the table" disabled={!session.isAiming}>
      {[...SOLIDS, 8, ...STRIPES].map((number) => (
        <button type="button" key={number} aria-pressed={match.layout.has(number)} onClick={() => toggle(number)}>
          <Chip number={number} />
        </button>
      ))}
    </fieldset>
  );
}

export function Scoreboard({ session }: { session: Session }): VNode {
  const match = session.match.value;
  const isPractice = match.game === "practice";
  return (
    <div class="pool-board">
      {isPractice ? <Tray session={session} /> : <PlayerCard session={session} player={0} />}
      <div class="pool-news">
        <p role="status">{match.news}</p>
        <Offer session={session} />
      </div>
      {!isPractice && <PlayerCard session={session} player={1} />}
    </div>
  );
}

function Offer({ session }: { session: Session }): VNode | null {
  const match = session.match.value;
  const { pocket, pushOut = false } = session.call.value;
  const say = (call: typeof session.said.value): void => {
    session.said.value = call;
  };
  if (match.game === "practice") {
    return (
      <button type="button" disabled={session.history.value.length === 0} onClick={() => session.undo()}>
        Undo
      </button>
    );
  }
  if (!session.isAiming) return null;
  if (match.breaking) return <p class="note">Drag the cue ball, aim, and shoot.</p>;
  if (pocket !== undefined) {
    const callNext = (): void => say({ pocket: (pocket + 1) % POCKET_LETTERS.length });
    return (
      <button type="button" title="The pocket called for the 8. Press to call another" onClick={callNext}>
        Call: {POCKET_LETTERS[pocket]}
      </button>
    );
  }
  if (match.pushOut === "allowed") {
    return (
      <button type="button" aria-pressed={pushOut} onClick={() => say({ pushOut: !pushOut })}>
        {pushOut ? "✓ Push out" : "Push out"}
      </button>
    );
  }
  if (match.pushOut !== "played") return null;
  return (
    <button type="button" onClick={() => session.begin(handBack(match))}>
      Hand it back
    </button>
  );
}
