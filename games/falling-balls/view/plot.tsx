import type { ReadonlySignal } from "@preact/signals";
import { frameLoop } from "carom/canvas";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { theme } from "../../shared/index.ts";
import type { Reading, Sample } from "../rules/probe.ts";
import { PLOT_SECONDS } from "./lab-play.ts";

export interface PlotProps {
  title: string;
  samples: ReadonlySignal<readonly Sample[]>;
  read(reading: Reading): number;
}

function chart(parent: HTMLElement): uPlot {
  const axis: uPlot.Axis = {
    stroke: theme.dim,
    font: `11px ${theme.mono}`,
    grid: { stroke: theme.line, width: 1 },
    ticks: { show: false },
    gap: 4,
  };
  const options: uPlot.Options = {
    width: 0,
    height: 0,
    padding: [8, 12, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, range: (_, first) => [first ?? 0, (first ?? 0) + PLOT_SECONDS] },
      y: { range: (_, __, most) => [0, Math.max(1.08 * (most ?? 0), 10)] },
    },
    axes: [
      { ...axis, size: 26, gap: 8, values: (_, ticks) => ticks.map((tick) => `${tick} s`) },
      { ...axis, size: 40, space: 24 },
    ],
    series: [
      {},
      { stroke: `${theme.blue}99`, width: 5, points: { show: false }, pxAlign: false },
      { stroke: theme.chalk, width: 1.5, dash: [4, 4], points: { show: false }, pxAlign: false },
    ],
  };
  return new uPlot(options, [[], [], []], parent);
}

function Latest({ samples, read }: PlotProps): VNode {
  const last = samples.value.at(-1);
  const text = (reading?: Reading | null): string => (reading ? Math.max(read(reading), 0).toFixed(2) : "–");
  return (
    <p class="legend">
      <span class="measured">
        Carom <span class="figure">{text(last?.measured)}</span>
      </span>
      <span class="formula">
        Formula <span class="figure">{text(last?.closedForm)}</span>
      </span>
    </p>
  );
}

/** One of the watched ball's figures over time, with the closed form laid over it. */
export function Plot(props: PlotProps): VNode {
  const { title, samples, read } = props;
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const parent = frame.current as HTMLElement;
    const plot = chart(parent);
    const resizing = new ResizeObserver(([{ contentRect }]) => plot.setSize(contentRect));
    resizing.observe(parent);
    let shown: readonly Sample[] = [];
    const stop = frameLoop(() => {
      if (shown === samples.peek()) return;
      shown = samples.peek();
      plot.setData([
        shown.map(({ time }) => time),
        shown.map(({ measured }) => read(measured)),
        shown.map(({ closedForm }) => closedForm && read(closedForm)),
      ]);
    });
    return () => {
      stop();
      resizing.disconnect();
      plot.destroy();
    };
  }, [samples, read]);
  return (
    <section class="panel plot" aria-label={title}>
      <div class="row spread">
        <h2>{title}</h2>
        <Latest {...props} />
      </div>
      <div class="plot-frame" ref={frame} />
    </section>
  );
}
