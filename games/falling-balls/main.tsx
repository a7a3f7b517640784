import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Choice, mountGame, paused, reducedMotion } from "../shared/index.ts";
import { ClassicPage } from "./view/classic-page.tsx";
import { LabPage } from "./view/lab-page.tsx";
import "./view/style.css";

const MODES = { classic: "Classic", lab: "Lab" };
type Mode = keyof typeof MODES;

const mode = signal<Mode>(new URLSearchParams(location.search).get("mode") === "lab" ? "lab" : "classic");

function choose(next: Mode): void {
  // The Lab's settings stay in the address, to be there on the way back.
  const query = new URLSearchParams(location.search);
  query.set("mode", next);
  history.replaceState(null, "", `?${query}`);
  mode.value = next;
  paused.value = reducedMotion.value;
}

function App(): VNode {
  const modes = <Choice label="Mode" options={MODES} value={mode.value} onChange={choose} />;
  return mode.value === "lab" ? <LabPage modes={modes} /> : <ClassicPage modes={modes} />;
}

// Here the motion is the content, so reduced motion means that it waits to be asked for.
paused.value = reducedMotion.value;
mountGame(<App />);
