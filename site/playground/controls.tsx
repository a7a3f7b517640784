// The row under the picture: time, and whatever the scene lets a viewer press.
import type { VNode } from "preact";
import { HoldButton, IconButton, keyHeld, PauseButton, Slider } from "../../games/shared/index.ts";
import type { Control } from "../../scenes/index.ts";
import type { Run } from "./run.ts";
import { nudge, restart, worldTime } from "./state.ts";

const pressed = new WeakSet<Control>();
const wasDown = new WeakMap<Control, boolean>();

/** Tells each control when its key or button has gone down or come up. */
export function holdControls(controls: readonly Control[]): void {
  for (const control of controls) {
    const down = pressed.has(control) || keyHeld(...control.keys);
    if (down !== (wasDown.get(control) ?? false)) control.hold(down);
    wasDown.set(control, down);
  }
}

export function SceneControls({ run }: { run: Run }): VNode | null {
  if (run.controls.length === 0) return null;
  return (
    <div class="row scene-controls">
      {run.controls.map((control) => (
        <HoldButton key={control.label} onHold={(down) => (down ? pressed.add(control) : pressed.delete(control))}>
          {control.label} <kbd class="for-keys">{control.keys.at(-1)?.replace(/^(Key|Arrow)/, "")}</kbd>
        </HoldButton>
      ))}
    </div>
  );
}

export function Transport({ run: { history } }: { run: Run }): VNode {
  const time = `${worldTime.value.toFixed(2)} s`;
  return (
    <div class="row transport">
      <PauseButton />
      <IconButton icon="step" label="Step" onClick={() => nudge((run) => run.step())} />
      <IconButton icon="restart" label="Restart" onClick={restart} />
      {history ? (
        <Slider
          label="Scrub back"
          min={0}
          max={Math.max(1, history.length - 1)}
          value={history.position}
          text={time}
          onChange={(position) => nudge(() => history.goTo(Math.min(position, history.length - 1)))}
        />
      ) : (
        <p class="note">
          Both are at <span class="figure">{time}</span>, and go at the slower one's pace.
        </p>
      )}
    </div>
  );
}
