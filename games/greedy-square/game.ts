import type { Vec } from "carom";
import { type Plan, searchForWin } from "./autopilot/search.ts";
import { Attempt } from "./rules/attempt.ts";
import { LEVELS, type Level } from "./rules/levels.ts";
import type { Happening, Match, Mode, Setup } from "./rules/match.ts";
import { STILL } from "./rules/stage.ts";

export type Phase =
  /** Nothing moves until the player does, at the start and after a rewind. */
  | "ready"
  | "playing"
  | "rewinding"
  | "won"
  | "lost"
  | "ending"
  | "replaying"
  /** The autopilot's: looking for a win, playing it, done, or beaten. */
  | "searching"
  | "showing"
  | "shown"
  | "stumped";

export interface Controls {
  readonly move: Vec;
  readonly rewind: boolean;
}

export interface GameOptions {
  readonly level: Level;
  readonly mode: Mode;
  /** Gives each attempt its seed. */
  readonly nextSeed: () => number;
  /** Told of the player's own wins, never of a replay's or the autopilot's. */
  readonly onWin: (setup: Setup, ticks: number) => void;
}

/** Ticks undone for each tick that rewind is held. */
const REWIND_SPEED = 2;
/** A replay runs on for this many ticks, to show how it ended. */
const REPLAY_TAIL = 45;

/** What a visit to the game goes through: attempts, rewinds, replays, the autopilot and the ending. */
export class Game {
  #phase: Phase = "ready";
  #attempt: Attempt;
  /** The player's latest attempt at this level that got under way. */
  #played: Attempt | null = null;
  #search: Generator<void, Plan | null> | null = null;
  #plan: Plan | null = null;

  constructor(private readonly options: GameOptions) {
    this.#attempt = new Attempt({ level: options.level, mode: options.mode, seed: options.nextSeed() });
  }

  get phase(): Phase {
    return this.#phase;
  }

  get match(): Match {
    return this.#attempt.match;
  }

  /** The time to show, in ticks: it stops at the outcome. */
  get clock(): number {
    return Math.min(this.match.state.tick, this.#attempt.length);
  }

  /** What the autopilot is playing, if it is. */
  get plan(): Plan | null {
    return this.#phase === "showing" ? this.#plan : null;
  }

  get canReplay(): boolean {
    return this.#played !== null;
  }

  get canRewind(): boolean {
    const underWay = ["ready", "playing", "rewinding", "lost"].includes(this.#phase);
    return underWay && this.match.setup.mode === "relaxed" && this.clock > 0;
  }

  /** A fresh attempt, by default at the same level in the same mode. */
  start(level: Level = this.match.setup.level, mode: Mode = this.match.setup.mode): void {
    if (level !== this.match.setup.level || mode !== this.match.setup.mode) this.#played = null;
    this.#attempt = new Attempt({ level, mode, seed: this.options.nextSeed() });
    this.#search = null;
    this.#phase = "ready";
  }

  /** Space: goes on after a win, and otherwise retries. It does nothing in the thick of play. */
  proceed(): void {
    const index = LEVELS.indexOf(this.match.setup.level);
    if (this.#phase === "ending") this.start(LEVELS[0]);
    else if (this.#phase === "replaying") this.#endReplay();
    else if (this.#phase === "won" && index === LEVELS.length - 1) this.#phase = "ending";
    else if (this.#phase === "won" && index >= 0) this.start(LEVELS[index + 1]);
    else if (!["ready", "playing", "rewinding"].includes(this.#phase)) this.start();
  }

  replay(): void {
    if (!this.#played) return;
    this.#attempt = this.#played;
    this.#attempt.seek(0);
    this.#search = null;
    this.#phase = "replaying";
  }

  showMe(): void {
    this.start();
    this.#search = searchForWin(this.match.setup);
    this.#phase = "searching";
  }

  /** Gives the autopilot a moment to think. Call it for as long as a frame can spare while "searching". */
  think(): void {
    const result = this.#search?.next();
    if (!result?.done) return;
    this.#search = null;
    this.#plan = result.value;
    this.#phase = result.value ? "showing" : "stumped";
  }

  tick({ move, rewind }: Controls): readonly Happening[] {
    if (rewind && this.canRewind) {
      this.#attempt.seek(this.clock - REWIND_SPEED);
      this.#phase = "rewinding";
      return [];
    }
    switch (this.#phase) {
      case "ready":
      case "rewinding":
        this.#phase = "ready";
        return move.x === 0 && move.y === 0 ? [] : this.#play(move);
      case "playing":
        return this.#play(move);
      case "showing":
        return this.#show();
      case "replaying":
        return this.#replayTick();
      case "searching":
      case "stumped":
        return [];
      default:
        return this.#attempt.play(STILL);
    }
  }

  get #finished(): boolean {
    return this.match.state.outcome !== null;
  }

  #play(move: Vec): readonly Happening[] {
    const happenings = this.#attempt.play(move);
    this.#played = this.#attempt;
    this.#phase = this.match.state.outcome ?? "playing";
    if (this.#phase === "won") this.options.onWin(this.match.setup, this.#attempt.length);
    return happenings;
  }

  #show(): readonly Happening[] {
    const happenings = this.#attempt.play((this.#plan as Plan).inputs[this.match.state.tick]);
    if (this.#finished) this.#phase = "shown";
    return happenings;
  }

  #replayTick(): readonly Happening[] {
    const happenings = this.#attempt.replay();
    if (this.match.state.tick >= this.#attempt.length + (this.#finished ? REPLAY_TAIL : 0)) this.#endReplay();
    return happenings;
  }

  /** Back to where the attempt left off: its outcome, or waiting for the player to carry on. */
  #endReplay(): void {
    if (!this.#finished) this.#attempt.seek(this.#attempt.length);
    this.#phase = this.match.state.outcome ?? "ready";
  }
}
