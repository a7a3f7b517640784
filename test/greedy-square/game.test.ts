import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Game } from "../../games/greedy-square/game.ts";
import { Attempt } from "../../games/greedy-square/rules/attempt.ts";
import { LEVELS, wall } from "../../games/greedy-square/rules/levels.ts";
import { Match } from "../../games/greedy-square/rules/match.ts";
import { LEFT, levelOf, planFor, RIGHT, STILL } from "./helpers.ts";

const OPEN_FIELD = levelOf();

function gameOf(level, mode = "classic") {
  const wins = [];
  const game = new Game({ level, mode, nextSeed: () => 1, onWin: (_, ticks) => wins.push(ticks) });
  const hold = (ticks, move = STILL, rewind = false) => {
    for (let i = 0; i < ticks; i++) game.tick({ move, rewind });
  };
  const until = (phase, move = STILL) => {
    for (let i = 0; i < 3000 && game.phase !== phase; i++) hold(1, move);
    expect(game.phase).toBe(phase);
  };
  const win = () => {
    for (const move of planFor(game.match.setup).inputs) hold(1, move);
    expect(game.phase).toBe("won");
  };
  return { game, wins, hold, until, win };
}

const fingerprint = ({ world, state }) => [
  world.hash(),
  state.tick,
  state.lives,
  state.enemies.map(({ wait }) => wait),
];

test("however an attempt is rewound and played on, it equals the inputs that remain, played straight", () => {
  const axis = fc.constantFrom(-1, 0, 1);
  const stretch = fc.record({ x: axis, y: axis, ticks: fc.integer({ min: 1, max: 150 }), back: fc.nat(100) });
  const property = fc.property(fc.array(stretch, { minLength: 4, maxLength: 8 }), (stretches) => {
    const setup = { level: LEVELS[6], mode: "relaxed", seed: 7 };
    const attempt = new Attempt(setup);
    const inputs = [];
    for (const { x, y, ticks, back } of stretches) {
      for (let i = 0; i < ticks && !attempt.match.state.outcome; i++) {
        attempt.play({ x, y });
        inputs.push({ x, y });
      }
      inputs.length = Math.max(0, inputs.length - back);
      attempt.seek(inputs.length);
    }
    const straight = new Match(setup);
    for (const input of inputs) straight.step(input);
    expect(fingerprint(attempt.match)).toEqual(fingerprint(straight));
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test("a long attempt can be rewound past its kept keyframes", () => {
  const attempt = new Attempt({ level: levelOf({ enemies: [] }), mode: "relaxed", seed: 1 });
  const hashes = [attempt.match.world.hash()];
  for (let tick = 0; tick < 2500; tick++) {
    attempt.play(tick % 90 < 45 ? RIGHT : LEFT);
    hashes.push(attempt.match.world.hash());
  }
  for (const tick of [2490, 100, 0, 2500]) {
    attempt.seek(tick);
    expect(attempt.match.world.hash()).toBe(hashes[tick]);
  }
});

describe("a visit", () => {
  test("nothing moves until the player does", () => {
    const { game, hold } = gameOf(OPEN_FIELD);
    hold(200);
    expect([game.phase, game.clock]).toEqual(["ready", 0]);
    hold(3, RIGHT);
    expect([game.phase, game.clock]).toEqual(["playing", 3]);
  });

  test("Space does nothing in play, and retries after a death", () => {
    const { game, hold, until } = gameOf(OPEN_FIELD);
    hold(1, LEFT);
    game.proceed();
    until("lost");
    game.proceed();
    expect([game.phase, game.clock, game.match.player.x]).toEqual(["ready", 0, 200]);
  });

  test("a win is reported once with its time, and Space goes to the next level", () => {
    const { game, wins, hold, win } = gameOf(LEVELS[0]);
    win();
    const ticks = game.match.state.tick;
    hold(50);
    expect([game.clock, wins]).toEqual([ticks, [ticks]]);
    game.proceed();
    expect([game.phase, game.match.setup.level]).toEqual(["ready", LEVELS[1]]);
  });

  test("level 8 leads to the ending, and that to level 1", () => {
    const { game, win } = gameOf(LEVELS[7]);
    win();
    game.proceed();
    expect(game.phase).toBe("ending");
    game.proceed();
    expect([game.phase, game.match.setup.level]).toEqual(["ready", LEVELS[0]]);
  });

  test("Relaxed rewinds out of a death; Classic does not", () => {
    const level = levelOf({ walls: [wall("glass", 400, 300, 20, 600)] });
    const outcomes = ["relaxed", "classic"].map((mode) => {
      const { game, hold, until } = gameOf(level, mode);
      hold(1, LEFT);
      until("lost");
      const died = game.clock;
      hold(30);
      hold(10, STILL, true);
      hold(5);
      return [game.phase, died - game.clock, game.match.player.alive, game.match.state.lives];
    });
    expect(outcomes).toEqual([
      ["ready", 20, true, 1],
      ["lost", 0, false, 0],
    ]);
  });

  test("the last attempt replays exactly, even after a retry, and its win does not count again", () => {
    const { game, wins, hold, until } = gameOf(OPEN_FIELD);
    expect(game.canReplay).toBe(false);
    until("won", RIGHT);
    const ending = fingerprint(game.match);
    game.start();
    game.replay();
    expect([game.phase, game.clock]).toEqual(["replaying", 0]);
    hold(wins[0], LEFT);
    expect(fingerprint(game.match)).toEqual(ending);
    until("won");
    expect(wins).toHaveLength(1);
  });

  test("Show me wins whatever the player presses, and sets no best time", () => {
    const { game, wins, until } = gameOf(LEVELS[0]);
    game.showMe();
    while (game.phase === "searching") game.think();
    until("shown", LEFT);
    expect([game.match.state.outcome, wins]).toEqual(["won", []]);
    game.proceed();
    expect([game.phase, game.match.setup.level]).toEqual(["ready", LEVELS[0]]);
  });
});
