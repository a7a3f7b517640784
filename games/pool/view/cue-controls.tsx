// The column beside the table: spin, fine aim, power, and the button that shoots.
import type { TargetedPointerEvent, VNode } from "preact";
import { useRef } from "preact/hooks";
import { paused } from "../../shared/index.ts";
import { CENTRE } from "../computer/strengths.ts";
import { type Cue, DEGREE } from "./cue.ts";
import type { Session } from "./session.ts";

/** How far the cue turns for each CSS pixel that the wheel is dragged. */
const WHEEL_GEARING = 0.015 * DEGREE;
/** The tip pad shows the ball out to this many radii, so that the part a cue can strike is large enough to touch. */
const PAD_REACH = 0.66;

type Pointer = TargetedPointerEvent<HTMLElement>;

/** Props that call `act` at a press and all through its drag. */
function dragging(act: (event: Pointer, isPress: boolean) => void) {
  return {
    onPointerDown(event: Pointer): void {
      event.currentTarget.setPointerCapture(event.pointerId);
      act(event, true);
    },
    onPointerMove(event: Pointer): void {
      if (event.currentTarget.hasPointerCapture(event.pointerId)) act(event, false);
    },
  };
}

function describeTip({ tip: { value: tip } }: Cue): string {
  const named = (offset: number, plus: string, minus: string): string[] =>
    Math.abs(offset) < 0.05 ? [] : [offset > 0 ? plus : minus];
  return [...named(tip.y, "follow", "draw"), ...named(tip.x, "right", "left")].join(" ") || "no spin";
}

function TipPad({ cue }: { cue: Cue }): VNode {
  const { x, y } = cue.tip.value;
  const drag = dragging(({ currentTarget, clientX, clientY }) => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const across = (share: number): number => (2 * share - 1) * PAD_REACH;
    const tip = { x: across((clientX - left) / width), y: -across((clientY - top) / height) };
    cue.setTip(Math.hypot(tip.x, tip.y) < 0.07 ? CENTRE : tip);
  });
  return (
    <div class="pool-control pool-tip">
      <button
        type="button"
        aria-label={`Cue tip: ${describeTip(cue)}. Move it with I, J, K and L`}
        style={{ "--x": String(x / PAD_REACH), "--y": String(y / PAD_REACH) }}
        {...drag}
      />
      <span aria-hidden="true">{describeTip(cue)}</span>
    </div>
  );
}

function AimWheel({ cue }: { cue: Cue }): VNode {
  const lastY = useRef(0);
  const drag = dragging(({ clientY }, isPress) => {
    if (!isPress) cue.angle.value += (lastY.current - clientY) * WHEEL_GEARING;
    lastY.current = clientY;
  });
  const degrees = (((cue.angle.value / DEGREE) % 360) + 360) % 360;
  return (
    <div class="pool-control pool-wheel">
      <div
        role="slider"
        tabIndex={0}
        aria-label="Fine aim"
        aria-valuemin={0}
        aria-valuemax={360}
        aria-valuenow={Number(degrees.toFixed(2))}
        style={{ backgroundPositionY: `${-cue.angle.value / WHEEL_GEARING}px` }}
        {...drag}
      />
      <span aria-hidden="true">fine aim</span>
    </div>
  );
}

function PowerSlider({ cue }: { cue: Cue }): VNode {
  const speed = `${cue.stroke.value.speed.toFixed(1)} m/s`;
  return (
    <label class="pool-control pool-power">
      <input
        type="range"
        {...{ min: 0, max: 1, step: 0.005, value: cue.power.value }}
        aria-label="Power"
        aria-valuetext={speed}
        style={{ "--fill": `${100 * cue.power.value}%` }}
        onInput={(event) => cue.setPower(event.currentTarget.valueAsNumber)}
        // Or it would keep the left and right arrows, which aim.
        onPointerUp={(event) => event.currentTarget.blur()}
      />
      <span aria-hidden="true">{speed}</span>
    </label>
  );
}

export function CueControls({ session }: { session: Session }): VNode {
  const { cue, isAiming } = session;
  const isRolling = session.activity.value.kind === "rolling";
  return (
    <div class="pool-controls">
      <div class="pool-stroke" inert={!isAiming || paused.value}>
        <TipPad cue={cue} />
        <AimWheel cue={cue} />
        <PowerSlider cue={cue} />
      </div>
      <button
        type="button"
        class={isRolling ? "" : "primary"}
        disabled={paused.value || !(isAiming || isRolling)}
        onClick={() => session.proceed()}
      >
        {isRolling ? "Skip" : "Shoot"}
      </button>
    </div>
  );
}
