import type { Camera } from "carom/canvas";
import { onKeys, paused, resumeOr } from "../../shared/index.ts";
import { CENTRE } from "../computer/strengths.ts";
import { mayMove } from "../rules/match.ts";
import { along, between } from "../vectors.ts";
import { DEGREE } from "./cue.ts";
import type { Session } from "./session.ts";

export function listenToKeys(camera: Camera, session: Session): void {
  const { cue, held, match } = session;
  /** An action whose step is `tap`, or `hold` as the key repeats; a fifth of that with Shift. */
  const stepping = (tap: number, hold: number, act: (step: number) => void) => (event: KeyboardEvent) => {
    if (!paused.value && session.isAiming) act((event.repeat ? hold : tap) / (event.shiftKey ? 5 : 1));
  };
  const once = (act: () => void) => stepping(0, 0, act);
  const turnCue = (sign: number) =>
    stepping(0.1 * DEGREE, DEGREE, (step) => {
      cue.angle.value += sign * step;
    });
  const addPower = (sign: number) => stepping(0.02, 0.02, (step) => cue.setPower(cue.power.value + sign * step));
  const moveTip = (x: number, y: number) =>
    stepping(0.1, 0.05, (step) => cue.setTip(along(cue.tip.value, { x, y }, step)));
  const moveHeld = (x: number, y: number) =>
    stepping(0.01, 0.025, (step) => {
      const way = between(camera.toWorld(CENTRE), camera.toWorld({ x, y }));
      const at = match.value.layout.get(held.value);
      if (at) session.moveBall(held.value, along(at, way, step / camera.pixel));
    });
  const following = (values: number[], now: number): number => values[(values.indexOf(now) + 1) % values.length] ?? now;

  onKeys(
    {
      ...{ ArrowLeft: turnCue(1), ArrowRight: turnCue(-1), ArrowUp: addPower(1), ArrowDown: addPower(-1) },
      ...{ KeyI: moveTip(0, 1), KeyJ: moveTip(-1, 0), KeyK: moveTip(0, -1), KeyL: moveTip(1, 0) },
      ...{ KeyW: moveHeld(0, -1), KeyA: moveHeld(-1, 0), KeyS: moveHeld(0, 1), KeyD: moveHeld(1, 0) },
    },
    { repeat: true },
  );
  onKeys({
    Space: resumeOr(() => session.proceed()),
    KeyU: () => !paused.value && session.undo(),
    KeyC: once(() => cue.setTip(CENTRE)),
    KeyT: once(() => {
      cue.angle.value = following(session.targetAngles(), cue.angle.value);
    }),
    KeyN: once(() => {
      held.value = following(
        [...match.value.layout.keys()].filter((n) => mayMove(match.value, n)),
        held.value,
      );
    }),
  });
}
