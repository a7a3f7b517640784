import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FileOpener, Toggle } from "../../games/shared/index.ts";
import { SceneControls, Transport } from "./controls.tsx";
import { exhibitOf } from "./files.ts";
import { Figure, StepGraph } from "./graph.tsx";
import { PeerPicker, ScenePicker } from "./pickers.tsx";
import { Source } from "./source.tsx";
import { camera, marks, notice, peerCamera, report, type Showing, show, showing } from "./state.ts";
import type { Timings } from "./timings.ts";

const MARKS = { contacts: "Contacts", normals: "Normals", sleep: "Dim sleepers" };

function Picture(props: { label: string; timings: Timings; canvases: HTMLCanvasElement[] }): VNode {
  const { label, timings, canvases } = props;
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.replaceChildren(...canvases), [canvases]);
  return (
    <figure aria-label={label}>
      <div ref={frame} />
      <figcaption>
        {label} <Figure timings={timings} />
      </figcaption>
    </figure>
  );
}

function Pictures({ now: { run, particles } }: { now: Showing }): VNode {
  return (
    <div class="pictures">
      <Picture
        label={particles ? "Carom, drawn with PixiJS" : "Carom"}
        timings={run.timings}
        canvases={particles ? [camera.canvas, particles.canvas] : [camera.canvas]}
      />
      {run.peer && <Picture label={run.peer.label} timings={run.peer.timings} canvases={[peerCamera.canvas]} />}
    </div>
  );
}

function Marks(): VNode {
  return (
    <div class="marks row">
      {(Object.keys(MARKS) as (keyof typeof MARKS)[]).map((mark) => (
        <Toggle
          key={mark}
          label={MARKS[mark]}
          value={marks.value[mark]}
          onChange={(on) => {
            marks.value = { ...marks.value, [mark]: on };
          }}
        />
      ))}
    </div>
  );
}

function About({ now: { exhibit, peerName } }: { now: Showing }): VNode {
  return (
    <section class="panel">
      <h2>{exhibit.title}</h2>
      <p>{exhibit.description}</p>
      <p class="note">
        {peerName
          ? "Both are on default settings, but for what the source sets. Drag Carom's picture to move both."
          : "Drag a body to throw it, or the background to move."}{" "}
        Scroll or pinch to zoom.
        {peerName === "box2d" &&
          !crossOriginIsolated &&
          " Box2D's package uses SIMD only on cross-origin isolated pages, so it is slower here than in the benchmark."}
      </p>
      <Marks />
    </section>
  );
}

function open(files: File[]): void {
  notice.value = "Reading…";
  exhibitOf(files).then((exhibit) => show(exhibit), report);
}

function Notice(): VNode {
  return (
    <p class="notice" role="status">
      {notice.value}
    </p>
  );
}

export function Page(): VNode {
  const now = showing.value;
  return (
    <div class="game playground">
      <div class="game-bar row">
        <h1>Playground</h1>
        <ScenePicker now={now} />
        {now && <PeerPicker now={now} />}
        <FileOpener label="Open a map or a save" onFiles={open} />
      </div>
      <div class="game-body">
        <div class="game-main">
          <Notice />
          {now && <Pictures now={now} />}
          {now && <SceneControls run={now.run} />}
          {now && <Transport run={now.run} />}
        </div>
        {now && (
          <aside class="game-side">
            <About now={now} />
            <StepGraph run={now.run} />
            {now.exhibit.source && <Source path={now.exhibit.source} />}
          </aside>
        )}
      </div>
    </div>
  );
}
