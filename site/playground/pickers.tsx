import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { type PeerName, peers } from "../../bench/engines/index.ts";
import { benchmarkScenes, comparisonScenes, featureScenes, type Scene, scenes } from "../../scenes/index.ts";
import { canCompare, type Showing, show } from "./state.ts";

const GROUPS = { Features: featureScenes, "Where engines differ": comparisonScenes, Benchmarks: benchmarkScenes };

/** Picked from with a pointer, it hands the keys back to the scene. */
function Menu(props: {
  label: string;
  value: string;
  onPick(value: string): void;
  children: ComponentChildren;
}): VNode {
  const byPointer = useRef(false);
  const noteInput = ({ type }: Event): void => {
    byPointer.current = type === "pointerdown";
  };
  return (
    <select
      aria-label={props.label}
      value={props.value}
      onPointerDown={noteInput}
      onKeyDown={noteInput}
      onChange={({ currentTarget }) => {
        props.onPick(currentTarget.value);
        if (byPointer.current) currentTarget.blur();
      }}
    >
      {props.children}
    </select>
  );
}

export function ScenePicker({ now }: { now: Showing | null }): VNode {
  const pick = (picked: string): unknown => show(scenes.find(({ name }) => name === picked) as Scene, now?.peerName);
  return (
    <Menu label="Scene" value={now?.exhibit.name ?? ""} onPick={pick}>
      {!now?.exhibit.name && (
        <option value="" disabled>
          {now ? "Your file" : "Scene"}
        </option>
      )}
      {Object.entries(GROUPS).map(([label, group]) => (
        <optgroup key={label} label={label}>
          {group.map(({ name, title }) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </optgroup>
      ))}
    </Menu>
  );
}

/** For a scene that only Carom can run, picking a peer goes to the first that both can. */
export function PeerPicker({ now: { exhibit, run, peerName } }: { now: Showing }): VNode {
  const shared = canCompare(exhibit, run) ? exhibit : comparisonScenes[0];
  return (
    <Menu label="Side by side" value={peerName ?? ""} onPick={(name) => show(shared, (name as PeerName) || null)}>
      <option value="">Carom alone</option>
      {Object.entries(peers).map(([name, { label }]) => (
        <option key={name} value={name}>
          Beside {label}
        </option>
      ))}
    </Menu>
  );
}
