import type { VNode } from "preact";
import { Choice, GamePage, IconButton, paused, Stage } from "../../shared/index.ts";
import { CLASSIC_LAWS } from "../rules/balls.ts";
import { type Impact, STAGE } from "../rules/classic.ts";
import { type Flight, type Landing, landing } from "../rules/closed-form.ts";
import { ClassicPlay } from "./classic-play.ts";
import { Meter, usePlay } from "./parts.tsx";

function landings(flight: Flight | null): Landing[] {
  if (!flight) return [];
  const first = landing(flight, CLASSIC_LAWS);
  return [first, ...landings(first.next)];
}

const EXPECTED = landings({ time: 0, height: STAGE.ground - STAGE.plankTop, rise: 0, vx: 0 });

function ImpactTable({ impacts }: { impacts: readonly Impact[] }): VNode {
  return (
    <table class="impacts">
      <thead>
        <tr>
          <th>Impact</th>
          <th>Formula, s</th>
          <th>Carom, s</th>
          <th>Speed, px/s</th>
        </tr>
      </thead>
      <tbody class="figure">
        {EXPECTED.map(({ time }, i) => (
          <tr key={time}>
            <td>{i + 1}</td>
            <td>{time.toFixed(6)}</td>
            <td class="measured">{impacts[i]?.time.toFixed(6) ?? "·"}</td>
            <td>{impacts[i]?.speed.toFixed(1) ?? "·"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const STEP_RATES = { every: "Every frame", fifteen: "15 a second", four: "4 a second" };

function Figures({ play }: { play: ClassicPlay }): VNode {
  const impacts = play.impacts.value[play.watched.value];
  return (
    <>
      <section class="panel">
        <div class="row spread">
          <h2>
            Ball {play.watched.value + 1} <span class="note figure">· {play.ball.speed} px/s</span>
          </h2>
          <button type="button" onClick={play.watchNext}>
            Next ball <kbd class="for-keys">N</kbd>
          </button>
        </div>
        <ImpactTable impacts={impacts} />
        <p class="note">Times count from leaving the plank. Each impact takes a quarter off the speed.</p>
      </section>
      <section class="panel">
        <h2>Step the engine less often</h2>
        <Choice
          label="Steps"
          options={STEP_RATES}
          value={play.stepRate.value}
          onChange={(rate) => {
            play.stepRate.value = rate;
          }}
        />
        <p class="note">The picture gets rough, but the times stay the same: a bounce happens at its true instant.</p>
      </section>
      <p class="note">After BallMovable, an Android physics demo.</p>
    </>
  );
}

export function ClassicPage({ modes }: { modes: VNode }): VNode {
  const play = usePlay(ClassicPlay);
  const tools = (
    <>
      <IconButton icon="restart" label="Drop again (R)" onClick={play.restart} />
      {modes}
    </>
  );
  return (
    <GamePage title="Falling Balls" tools={tools} side={<Figures play={play} />}>
      <Stage camera={play.camera} label="Eight balls roll off a plank and bounce to rest">
        <Meter />
        {play.over.value && !paused.value && (
          <button type="button" class="primary drop-again" onClick={play.restart}>
            Drop again <kbd class="for-keys">Space</kbd>
          </button>
        )}
      </Stage>
    </GamePage>
  );
}
