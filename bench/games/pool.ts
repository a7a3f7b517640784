import type { Level } from "../../games/pool/computer/strengths.ts";
import { Table } from "../../games/pool/physics/table.ts";
import { seeded } from "../../games/pool/random.ts";
import { median, sum, time } from "../statistics.ts";
import type { GameEntry } from "./entry.ts";
import { audit, isLawful } from "./pool/audit.ts";
import { hardBreak, playRack, randomShot, scatteredShot, type Trial } from "./pool/trials.ts";

const RACKS = 50;

function trials(count: number, make: (random: () => number) => Trial): Trial[] {
  const random = seeded(1);
  return Array.from({ length: count }, () => make(random));
}

/** Milliseconds for each shot, from the rewind to rest, on a second pass. */
function timings(shots: readonly Trial[]): number[] {
  const table = new Table();
  const pass = (): number[] =>
    shots.map(({ layout, stroke }) => {
      table.arrange(layout);
      return time(() => table.play(stroke));
    });
  pass();
  return pass();
}

/** Each player has half the breaks, and half the racks are of each game. */
function ladder(stronger: Level, weaker: Level): GameEntry {
  return {
    name: `Pool: ${stronger} beats ${weaker}, of ${RACKS} racks`,
    unit: "%",
    target: { atLeast: 70 },
    measure(): number {
      const table = new Table();
      const racks = Array.from({ length: RACKS }, (_, seed) =>
        playRack(table, seed < RACKS / 2 ? "eight" : "nine", [stronger, weaker], seed),
      );
      return (100 * racks.filter(({ winner }) => winner === 0).length) / RACKS;
    },
  };
}

export const entries: GameEntry[] = [
  {
    name: "Pool: a 12 m/s break to rest",
    unit: "ms",
    target: { atMost: 5 },
    measure: () => median(timings(trials(100, hardBreak))),
  },
  {
    name: "Pool: ordinary shots",
    unit: "a second",
    target: { atLeast: 1000 },
    measure: () => 1000 / (sum(timings(trials(2000, (random) => scatteredShot(random, 0.8, 4)))) / 2000),
  },
  {
    name: "Pool: faulty shots of 10,000",
    unit: "shots",
    target: { atMost: 0 },
    measure(): number {
      const table = new Table();
      return trials(10_000, randomShot).filter((trial) => !isLawful(audit(table, trial))).length;
    },
  },
  ladder("regular", "novice"),
  ladder("shark", "regular"),
];
