import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type PeerName, peers } from "../../bench/engines/index.ts";
import { FileOpener, Toggle } from "../../games/shared/index.ts";
import { benchmarkScenes, comparisonScenes, featureScenes, type Scene, scenes } from "../../scenes/index.ts";
import { SceneControls, Transport } from "./controls.tsx";
import { exhibitOf } from "./files.ts";
import { Figure, StepGraph } from "./graph.tsx";
import { Source } from "./source.tsx";
import { camera, canCompare, marks, notice, peerCamera, report, type Showing, show, showing } from "./state.ts";
import type { Timings } from "./timings.ts";

const GROUPS = { Features: featureScenes, "Where engines differ": comparisonScenes, Benchmarks: benchmarkScenes };
const MARKS = { contacts: "Contacts", normals: "Normals", sleep: "Dim sleepers" };

function ScenePicker({ now }: { now: Showing | null }): VNode {
  const pick = (select: HTMLSelectElement): void => {
    show(scenes.find(({ name }) => name === select.value) as Scene, now?.peerName);
  };
  return (
    <select aria-label="Scene" value={now?.exhibit.name ?? ""} onChange={(event) => pick(event.currentTarget)}>
      <option value="" hidden>
        {now?.exhibit.title}
      </option>
      {Object.entries(GROUPS).map(([label, group]) => (
        <optgroup key={label} label={label}>
          {group.map(({ name, title }) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

/** For a scene that only Carom can run, picking a peer goes to the first that both can. */
function PeerPicker({ now: { exhibit, run, peerName } }: { now: Showing }): VNode {
  const pick = ({ value }: HTMLSelectElement): void => {
    show(canCompare(exhibit, run) ? exhibit : comparisonScenes[0], (value as PeerName) || null);
  };
  return (
    <select aria-label="Side by side" value={peerName ?? ""} onChange={(event) => pick(event.currentTarget)}>
      <option value="">Carom alone</option>
      {Object.entries(peers).map(([name, { label }]) => (
        <option key={name} value={name}>
          Beside {label}
        </option>
      ))}
    </select>
  );
}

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
        {peerName ? "Drag Carom's picture to move both." : "Drag a body to throw it, or the background to move."} Scroll
        or pinch to zoom.
        {peerName === "box2d" &&
          !crossOriginIsolated &&
          " Box2D's package uses SIMD only on cross-origin isolated pages, so it is slower here than in the benchmark."}
      </p>
      <Marks />
    </section>
  );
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
        <FileOpener
          label="Open a map or a save"
          onFiles={(files) => exhibitOf(files).then((exhibit) => show(exhibit), report)}
        />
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
