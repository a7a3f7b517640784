import type { VNode } from "preact";
import type { Run } from "./run.ts";
import { worldTime } from "./state.ts";
import { SAMPLES_KEPT, type Timings } from "./timings.ts";

/** The least height of the graph, in milliseconds, so that the clock's rounding does not fill it. */
const LEAST_SCALE = 0.5;

/** Reading the signal subscribes the component that is being drawn. */
function redrawOnStep(): number {
  return worldTime.value;
}

export function Figure({ timings }: { timings: Timings }): VNode {
  redrawOnStep();
  return <span class="figure">{timings.mean === null ? "–" : `${timings.mean.toFixed(2)} ms`}</span>;
}

/** The time that a step has been taking, and the peer's beside it. */
export function StepGraph({ run: { timings, peer, world } }: { run: Run }): VNode {
  redrawOnStep();
  const engines = [{ label: "Carom", timings }, ...(peer ? [peer] : [])];
  const top = Math.max(LEAST_SCALE, ...engines.flatMap((engine) => engine.timings.samples));
  const members = world.swarms.reduce((sum, { count }) => sum + count, 0);
  return (
    <section class="panel step-time">
      <div class="row">
        <h2>Step time</h2>
        <span class="note">
          {world.bodies.length.toLocaleString("en")} bodies
          {members > 0 && `, ${members.toLocaleString("en")} in swarms`}
        </span>
      </div>
      <div class="graph">
        <span class="figure note">{top.toFixed(1)} ms</span>
        <svg viewBox={`0 0 ${SAMPLES_KEPT - 1} 1`} preserveAspectRatio="none" role="img" aria-label="Step time graph">
          {engines.map(({ label, timings: { samples } }) => (
            <polyline key={label} points={samples.map((sample, i) => `${i},${1 - sample / top}`).join(" ")} />
          ))}
        </svg>
      </div>
      <ul class="row note">
        {engines.map((engine) => (
          <li key={engine.label}>
            {engine.label} <Figure timings={engine.timings} />
          </li>
        ))}
      </ul>
    </section>
  );
}
