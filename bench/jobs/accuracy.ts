// Small scenes with known right answers, on each engine's default settings. Every figure is an error: 0 is right.
import { type BodySpec, disc, place, rectangle, STEP, wall } from "../../scenes/neutral/layout.ts";
import { build, type Driver, type Simulation } from "../../scenes/neutral/simulation.ts";
import { loadDriver } from "../engines/index.ts";
import { largest } from "../statistics.ts";
import type { OperationJob } from "./operations.ts";

const GRAVITY = 10;

/** Builds a world, which lasts until `use` returns. */
type Trial = (gravity: number, bodies: BodySpec[], use: (simulation: Simulation) => number) => number;

function advance(simulation: Simulation, steps: number): void {
  for (let i = 0; i < steps; i++) simulation.step(STEP);
}

function flightError(trial: Trial): number {
  return trial(-GRAVITY, [place(disc(0.25), 0, 0, { vx: 10, vy: 10 })], (simulation) => {
    advance(simulation, 120);
    const { x, y } = simulation.state(0);
    return Math.hypot(x - 20, y);
  });
}

/** The worst of a dropped disc's first peaks, as a share of the true height. */
function peakError(trial: Trial, restitution: number, peaks: number, rate: number, height = 10): number {
  const [radius, material] = [0.25, { restitution, friction: 0 }];
  const bodies = [place(disc(radius), 0, height + radius, material), wall(0, -5, 2000, 10, material)];
  return trial(-GRAVITY, bodies, (simulation) => {
    const errors: number[] = [];
    let before = 0;
    for (let i = 0; i < 15 * peaks * rate && errors.length < peaks; i++) {
      simulation.step(1 / rate);
      const { y, vy } = simulation.state(0);
      // The true top lies between two steps; the speed left tells how much higher it was.
      const top = y - radius + (vy * vy) / (2 * GRAVITY);
      if (before > 0 && vy <= 0) errors.push(Math.abs(top / (height * restitution ** (2 * errors.length + 2)) - 1));
      before = vy;
    }
    return errors.length < peaks ? 1 : largest(errors);
  });
}

/** A disc at 5 m/s meets a row of four. Only the last should move on. */
function cradleError(trial: Trial): number {
  const elastic = { restitution: 1, friction: 0 };
  const row = [1, 2, 3, 4].map((x) => place(disc(0.5), x, 0, elastic));
  return trial(0, [place(disc(0.5), -1.03, 0, { ...elastic, vx: 5 }), ...row], (simulation) => {
    advance(simulation, 120);
    return largest([0, 0, 0, 0, 5].map((right, id) => Math.abs(simulation.state(id).vx - right)));
  });
}

/** Of twenty discs at 300 m/s, whose starts are spread over one step's travel, how many get past their targets. */
function tunnelled(trial: Trial, target: (shot: BodySpec) => BodySpec, continuous: boolean): number {
  const shots = Array.from({ length: 20 }, (_, lane) =>
    place(disc(0.05), -10 - (lane + 0.37) / 4, 20 * lane, { vx: 300, continuous }),
  );
  return trial(0, [...shots, ...shots.map(target)], (simulation) => {
    // A dead hit leaves the two together, so the answer is read soon after it.
    advance(simulation, 6);
    return shots.filter((_, id) => simulation.state(id).x > simulation.state(shots.length + id).x).length;
  });
}

const thinWall = ({ y }: BodySpec): BodySpec => wall(0, y, 0.1, 4);
const loosePlank = ({ y }: BodySpec): BodySpec => place(rectangle(0.1, 4), 0, y);
const oncoming = (shot: BodySpec): BodySpec => ({ ...shot, x: -shot.x, vx: -shot.vx });

/** The share of its speed that a frictionless box has lost after sliding for 190 m over separate, abutting boxes. */
function seamLoss(trial: Trial, speed: number): number {
  const floor = Array.from({ length: 200 }, (_, x) => wall(x, -0.5, 1, 1, { friction: 0 }));
  return trial(-GRAVITY, [place(rectangle(1, 1), 1.37, 0.5, { friction: 0 }), ...floor], (simulation) => {
    advance(simulation, 20);
    simulation.setVelocity(0, speed, 0);
    advance(simulation, 190 / speed / STEP);
    return Math.abs(1 - simulation.state(0).vx / speed);
  });
}

function heavySink(trial: Trial): number {
  const crate = rectangle(1, 1);
  const bodies = [place(crate, 0, 1.5, { density: 100 }), place(crate, 0, 0.5), wall(0, -1, 100, 2)];
  return trial(-GRAVITY, bodies, (simulation) => {
    advance(simulation, 300);
    return 1.5 - simulation.state(0).y;
  });
}

function trialsOf(driver: Driver): Trial {
  return (gravity, bodies, use) => {
    const simulation = build(driver, { gravity, bodies, sleep: true, steps: 0 });
    const result = use(simulation);
    simulation.dispose?.();
    return result;
  };
}

export async function accuracy({ engine }: OperationJob): Promise<Record<string, number>> {
  const trial = trialsOf(await loadDriver(engine));
  return {
    "Flight: distance from the parabola after 2 s, mm": 1000 * flightError(trial),
    "Bounce: worst of five peaks at restitution 0.75, 30 Hz, %": 100 * peakError(trial, 0.75, 5, 30),
    "Bounce: the same at 60 Hz, %": 100 * peakError(trial, 0.75, 5, 60),
    "Bounce: the same at 144 Hz, %": 100 * peakError(trial, 0.75, 5, 144),
    "Energy: worst of 100 peaks at restitution 1, from three heights, %":
      100 * largest([3, 7.3, 10].map((height) => peakError(trial, 1, 100, 60, height))),
    "Cradle: worst speed after a hit at 5 m/s, m/s": cradleError(trial),
    "Tunnelling at 300 m/s: through a thin wall, of 20": tunnelled(trial, thinWall, false),
    "Tunnelling: through a loose plank, of 20": tunnelled(trial, loosePlank, false),
    "Tunnelling: the same with the peer's bullet flag": tunnelled(trial, loosePlank, true),
    "Tunnelling: head on, of 20": tunnelled(trial, oncoming, false),
    "Tunnelling: head on with the peer's bullet flag": tunnelled(trial, oncoming, true),
    "Seams: speed lost over 190 boxes at 2 m/s, %": 100 * seamLoss(trial, 2),
    "Seams: the same at 5 m/s, %": 100 * seamLoss(trial, 5),
    "Seams: the same at 20 m/s, %": 100 * seamLoss(trial, 20),
    "Stack: sink of a box on one 100 times lighter, mm": 1000 * heavySink(trial),
  };
}
