import type { VNode } from "preact";
import { frameRate, GamePage, IconButton, Overlay, Stage } from "../../shared/index.ts";
import type { Reading } from "../rules/probe.ts";
import { LabControls } from "./lab-controls.tsx";
import { LabPlay } from "./lab-play.ts";
import { Meter, usePlay } from "./parts.tsx";
import { Plot } from "./plot.tsx";

const height = (reading: Reading): number => reading.height;
const energy = (reading: Reading): number => reading.energy / 1000;

/** A component of its own, so that the ticking frame rate redraws nothing else. */
function LabMeter({ play }: { play: LabPlay }): VNode {
  return <Meter>{frameRate.value ? ` · ${(1000 * play.world.stepCost).toFixed(1)} ms a step` : ""}</Meter>;
}

export function LabPage({ modes }: { modes: VNode }): VNode {
  const play = usePlay(LabPlay);
  const tools = (
    <>
      <IconButton icon="restart" label="Drop again (R)" onClick={play.restart} />
      <IconButton icon="step" label="One step (full stop key)" onClick={play.stepOnce} />
      {modes}
    </>
  );
  return (
    <GamePage title="Falling Balls" tools={tools} side={<LabControls play={play} />}>
      <Stage
        camera={play.stage.camera}
        label="Balls bouncing in a room with a plank"
        whenPaused={<p class="paused-tag">Paused</p>}
      >
        <LabMeter play={play} />
        {play.failure.value && (
          <Overlay title="The Lab has stopped">
            <p>{play.failure.value}</p>
            <button type="button" class="primary" onClick={() => location.reload()}>
              Reload
            </button>
          </Overlay>
        )}
      </Stage>
      <div class="plots">
        <Plot title="Height, px" samples={play.samples} read={height} />
        <Plot title="Energy, 10³ px²/s²" samples={play.samples} read={energy} />
      </div>
    </GamePage>
  );
}
