import type { VNode } from "preact";
import { bestTime } from "../progress.ts";
import { LEVELS } from "../rules/levels.ts";
import { commands } from "./controls.ts";
import { progress, status } from "./state.ts";
import { seconds } from "./words.ts";

export function LevelPicker(): VNode {
  const mode = status.mode.value;
  return (
    <section class="panel">
      <h2>Levels and best times</h2>
      <div class="levels">
        {LEVELS.map((level, index) => {
          const best = bestTime(progress.value, { level, mode });
          return (
            <button
              type="button"
              key={level.name}
              title={level.name}
              aria-label={`Level ${index + 1}, ${best === null ? "not yet won" : `best ${seconds(best)}`}`}
              aria-current={level === status.level.value}
              onClick={() => commands.pickLevel(level)}
            >
              {index + 1}
              <small class="figure">{best === null ? "–" : seconds(best)}</small>
            </button>
          );
        })}
      </div>
      <p class="note">{mode === "classic" ? "Classic: one life." : "Relaxed: three lives, and a rewind."}</p>
    </section>
  );
}
