import type { VNode } from "preact";
import { Slider, Toggle } from "../../shared/index.ts";
import { layOut } from "../rules/room.ts";
import { DEFAULTS, RANGES, type Settings } from "../rules/settings.ts";
import type { LabPlay } from "./lab-play.ts";

/** The stops of the number's slider, which has four powers of ten to cover. */
const COUNTS = [1, 2, 3, 5, 8, 12, 20, 30, 50, 100, 200, 300, 500, 1000, 2000, 3000, 5000, 7500, 10_000];

export function LabControls({ play }: { play: LabPlay }): VNode {
  const settings = play.settings.value;
  const { count, smallest, largest } = settings;
  const { scale } = layOut(settings);

  function slider(
    name: keyof typeof RANGES,
    label: string,
    unit: string,
    also?: (value: number) => Partial<Settings>,
  ): VNode {
    const { min, max, step } = RANGES[name];
    return (
      <Slider
        {...{ label, min, max, step }}
        value={settings[name]}
        text={`${settings[name]}${unit}`}
        onChange={(value) => play.change({ [name]: value, ...also?.(value) })}
      />
    );
  }

  return (
    <>
      <section class="panel tight" aria-label="Laws">
        {slider("gravity", "Gravity", " px/s²")}
        {slider("loss", "Loss at each impact", "%")}
        {slider("restSpeed", "Rest speed", " px/s")}
        {slider("pace", "Slow motion", "% speed")}
      </section>
      <section class="panel tight" aria-label="Balls">
        <Slider
          label="Balls"
          min={0}
          max={COUNTS.length - 1}
          value={COUNTS.findIndex((stop) => stop >= count)}
          text={count.toLocaleString("en")}
          onChange={(stop) => play.change({ count: COUNTS[stop] })}
        />
        {slider("smallest", "Smallest radius", " px", (value) => ({ largest: Math.max(largest, value) }))}
        {slider("largest", "Largest radius", " px", (value) => ({ smallest: Math.min(smallest, value) }))}
        {scale < 1 && <p class="note">Shrunk to {Math.round(100 * scale)}% so that all fit.</p>}
        <Toggle
          label="Balls collide"
          value={settings.collisions}
          onChange={(collisions) => play.change({ collisions })}
        />
        <Toggle label="Trails" value={settings.trails} onChange={(trails) => play.change({ trails })} />
      </section>
      <div class="row">
        <button type="button" onClick={play.watchNext}>
          Next ball <kbd class="for-keys">N</kbd>
        </button>
        <button type="button" onClick={() => play.change(DEFAULTS)}>
          Reset settings
        </button>
      </div>
      <p class="note">
        Pick up a ball and throw it. <span class="for-keys">The arrow keys push the ringed one. </span>
        The address keeps your settings.
      </p>
    </>
  );
}
