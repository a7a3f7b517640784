import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { FileOpener, paused } from "../../shared/index.ts";
import starter from "../starter.tmx?url";
import { commands } from "./controls.ts";
import { game } from "./state.ts";

const MOST_SHOWN = 6;
const problems = signal<readonly string[]>([]);

async function open(files: File[]): Promise<void> {
  const reading = await (await import("../map.ts")).readLevel(files);
  problems.value = reading.problems ?? [];
  if (reading.level) commands.pickLevel(reading.level);
  else if (game.phase === "playing") paused.value = true;
}

/** A map may be dropped anywhere, so what is wrong with it is brought into view. */
function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

export function MapPanel(): VNode {
  const all = problems.value;
  return (
    <section class="panel">
      <h2>Make your own</h2>
      <p class="note">
        Edit the{" "}
        <a href={starter} download="starter.tmx">
          starter map
        </a>{" "}
        in <a href="https://www.mapeditor.org">Tiled</a>, then drop it on this page, with any tilesets that it uses.
      </p>
      <FileOpener label="Open a map" onFiles={open} />
      {all.length > 0 && (
        <div key={all} class="notice map-problems" role="alert" ref={reveal}>
          <b>That map can't be played.</b>
          {all.slice(0, MOST_SHOWN).map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
          {all.length > MOST_SHOWN && <p>And {all.length - MOST_SHOWN} more.</p>}
        </div>
      )}
    </section>
  );
}
