import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { frameRate } from "../../shared/index.ts";

/** Makes a mode's controller, and runs it for as long as the component is shown. */
export function usePlay<Play extends { start(): (() => void)[] }>(Kind: new () => Play): Play {
  const play = useMemo(() => new Kind(), [Kind]);
  useEffect(() => {
    const stops = play.start();
    return () => {
      for (const stop of stops) stop();
    };
  }, [play]);
  return play;
}

/** The frame rate, and any other figure, in the stage's corner. */
export function Meter({ children }: { children?: string }): VNode {
  return (
    <p class="meter figure">
      {frameRate.value || "–"} fps{children}
    </p>
  );
}
