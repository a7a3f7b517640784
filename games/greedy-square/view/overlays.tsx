import type { VNode } from "preact";
import { Overlay, paused } from "../../shared/index.ts";
import { bestTime } from "../progress.ts";
import { LEVELS } from "../rules/levels.ts";
import { commands } from "./controls.ts";
import { newBest, progress, status } from "./state.ts";
import { seconds } from "./words.ts";

function Proceed({ children }: { children: string }): VNode {
  return (
    <button type="button" class="primary" onClick={commands.proceed}>
      {children} <kbd class="for-keys">Space</kbd>
    </button>
  );
}

function Won(): VNode {
  const [level, mode] = [status.level.value, status.mode.value];
  const best = bestTime(progress.value, { level, mode });
  const isBest = best === status.clock.value;
  return (
    <Overlay title="All eaten">
      <p>
        <span class="figure">{seconds(status.clock.value)}</span>
        {isBest && newBest.value && ", a new best"}
        {!isBest && best !== null && `. Your best is ${seconds(best)}`}
      </p>
      <Proceed>{level === LEVELS.at(-1) ? "Finish" : LEVELS.includes(level) ? "Next level" : "Play again"}</Proceed>
    </Overlay>
  );
}

function Lost(): VNode {
  const left = status.enemies.value;
  return (
    <Overlay title="Shot to pieces">
      <p>
        {left === 1 ? "Only one was left." : `${left} were left.`}
        {status.mode.value === "relaxed" && " Hold Rewind to take it back."}
      </p>
      <Proceed>Try again</Proceed>
    </Overlay>
  );
}

function Ending(): VNode {
  const times = progress.value.best[status.mode.value].filter((ticks) => ticks !== null);
  const total = times.reduce((sum, ticks) => sum + ticks, 0);
  return (
    <Overlay title="Full at last">
      <p>
        {times.length === LEVELS.length
          ? `You have cleared all eight plates. Your best times add up to ${seconds(total)}.`
          : `That was the last course. You have cleared ${times.length} of the eight.`}
      </p>
      <Proceed>Back to level 1</Proceed>
    </Overlay>
  );
}

/** What lies over the stage when nothing is being played. */
export function Overlays(): VNode | null {
  if (paused.value) return null;
  switch (status.phase.value) {
    case "won":
      return <Won />;
    case "lost":
      return <Lost />;
    case "ending":
      return <Ending />;
    case "shown":
      return (
        <Overlay title="That's one way">
          <p>The autopilot took {seconds(status.clock.value)}, with only the arrow keys.</p>
          <Proceed>Your turn</Proceed>
        </Overlay>
      );
    case "stumped":
      return (
        <Overlay title="No way found">
          <p>The autopilot could not win this one within a minute. You may do better.</p>
          <Proceed>Your turn</Proceed>
        </Overlay>
      );
    default:
      return null;
  }
}
