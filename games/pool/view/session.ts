// Runs a match in real time: whose turn it is to aim, think or watch.
import { batch, computed, signal } from "@preact/signals";
import type { Vec } from "carom";
import { STRENGTHS } from "../computer/strengths.ts";
import { type Decision, type Thinking, think } from "../computer/think.ts";
import type { Stroke } from "../physics/ball.ts";
import { HEAD_STRING } from "../physics/constants.ts";
import { record } from "../physics/recording.ts";
import { CUE_BALL, Table } from "../physics/table.ts";
import type { Random } from "../random.ts";
import { REACH } from "../rules/layout.ts";
import { type Call, isOnTheEight, type Match, place, targets } from "../rules/match.ts";
import { judge } from "../rules/referee.ts";
import { nextRack, type Series } from "../rules/series.ts";
import { bearing, distance } from "../vectors.ts";
import { Cue, clamp } from "./cue.ts";
import { obviousPocket } from "./guide.ts";
import { Playback } from "./playback.ts";

/** The computer's share of each frame. */
const THINKING_MILLISECONDS = 7;
/** Seconds for which the computer lines up, so that the player can read the news and see the shot coming. */
const ADDRESS_TIME = 1.4;
const ADDRESS_HALF_LIFE = 0.12;
/** Seconds after the balls stop in which a press is taken for a late Skip, and so plays no shot. */
const GRACE_TIME = 0.4;

type Activity =
  | { readonly kind: "aiming" | "over" }
  | { readonly kind: "thinking"; readonly thinking: Thinking<Decision> }
  | { readonly kind: "addressing"; readonly stroke: Stroke; readonly call: Call; left: number }
  | { readonly kind: "rolling"; readonly playback: Playback; readonly call: Call; readonly outcome: Match };

export class Session {
  readonly cue = new Cue();
  /** The series as it was when this rack was set up or taken up again. */
  readonly opening;
  readonly match;
  readonly activity = signal<Activity>({ kind: "aiming" });
  /** What the player has said about this shot. */
  readonly said = signal<Call>({});
  /** The ball that the keyboard moves. */
  readonly held = signal(CUE_BALL);
  /** Practice: the table before each shot, and the stroke played on it. */
  readonly history = signal<readonly { match: Match; stroke: Stroke }[]>([]);

  /** The shot that the cue would play now. Read it only while aiming: at other times the table is in use. */
  readonly prediction = computed(() => record(this.table.arrange(this.match.value.layout), this.cue.stroke.value));

  /** The call that stands for this shot. The 8's pocket is the obvious one, unless the player names another. */
  readonly call = computed((): Call => {
    const activity = this.activity.value;
    if (activity.kind !== "aiming") return "call" in activity ? activity.call : {};
    if (!isOnTheEight(this.match.value)) return this.said.value;
    return { pocket: this.said.value.pocket ?? obviousPocket(this.prediction.value, 8) };
  });

  private readonly table = new Table();
  private grace = 0;

  constructor(
    series: Series,
    private readonly random: Random,
  ) {
    this.opening = signal(series);
    this.match = signal(series.match);
    this.begin(series.match);
  }

  get series(): Series {
    return { ...this.opening.value, match: this.match.value };
  }

  /** What to come back to. A shot counts from its stroke, so that leaving cannot take it back. */
  get settled(): Series {
    const activity = this.activity.value;
    return activity.kind === "rolling" ? { ...this.series, match: activity.outcome } : this.series;
  }

  get isAiming(): boolean {
    return this.activity.value.kind === "aiming";
  }

  start(series: Series): void {
    batch(() => {
      this.opening.value = series;
      this.history.value = [];
      this.begin(series.match);
    });
  }

  nextRack(): void {
    this.start(nextRack(this.series, this.random));
  }

  /** Starts the turn of whoever is at the table. */
  begin(match: Match): void {
    batch(() => {
      this.match.value = match;
      this.said.value = {};
      this.held.value = CUE_BALL;
      if (match.winner !== null) {
        this.activity.value = { kind: "over" };
        return;
      }
      this.cue.reset(this.targetAngles()[0] ?? 0, match.breaking);
      const computer = match.player === 1 && this.opening.value.computer;
      this.activity.value = computer
        ? { kind: "thinking", thinking: think(this.table, match, STRENGTHS[computer], this.random) }
        : { kind: "aiming" };
    });
  }

  /** The way to each ball that may be hit first, nearest first. */
  targetAngles(): number[] {
    const { layout } = this.match.value;
    const from = layout.get(CUE_BALL) as Vec;
    const places = targets(this.match.value).map((number) => layout.get(number) as Vec);
    return places.sort((a, b) => distance(from, a) - distance(from, b)).map((at) => bearing(from, at));
  }

  /** Moves a ball by hand, as near to a point as the cushions and the head string allow. */
  moveBall(number: number, { x, y }: Vec): void {
    const { breaking } = this.match.value;
    const at = { x: clamp(x, -REACH.x, breaking ? HEAD_STRING : REACH.x), y: clamp(y, -REACH.y, REACH.y) };
    this.match.value = place(this.match.value, number, at);
    if (breaking) this.cue.angle.value = this.targetAngles()[0];
  }

  /** Shoots; or, while the balls roll, skips to where they stop. */
  proceed(): void {
    if (this.grace > 0) return;
    const activity = this.activity.value;
    if (activity.kind === "aiming") this.shoot(this.cue.stroke.value, this.call.value);
    else if (activity.kind === "rolling") this.settle(activity.outcome);
    else if (activity.kind === "over") this.nextRack();
  }

  undo(): void {
    const last = this.history.value.at(-1);
    if (!last) return;
    this.history.value = this.history.value.slice(0, -1);
    this.begin({ ...last.match, news: "Shot taken back." });
    this.cue.easeToward(last.stroke, 1);
  }

  update(seconds: number): void {
    this.grace -= seconds;
    const activity = this.activity.value;
    if (activity.kind === "thinking") this.ponder(activity.thinking);
    else if (activity.kind === "addressing") {
      this.cue.easeToward(activity.stroke, 1 - 0.5 ** (seconds / ADDRESS_HALF_LIFE));
      activity.left -= seconds;
      if (activity.left <= 0) this.shoot(activity.stroke, activity.call);
    } else if (activity.kind === "rolling") {
      activity.playback.advance(seconds);
      if (activity.playback.isOver) this.settle(activity.outcome);
    }
  }

  private ponder(thinking: Thinking<Decision>): void {
    const deadline = performance.now() + THINKING_MILLISECONDS;
    let progress = thinking.next();
    while (!progress.done && performance.now() < deadline) progress = thinking.next();
    if (!progress.done) return;
    const decision = progress.value;
    if (decision.stroke) {
      this.match.value = decision.match;
      this.activity.value = { kind: "addressing", stroke: decision.stroke, call: decision.call, left: ADDRESS_TIME };
    } else this.begin(decision.match);
  }

  private shoot(stroke: Stroke, call: Call): void {
    const match = this.match.value;
    if (match.game === "practice") this.history.value = [...this.history.value, { match, stroke }];
    const recording = record(this.table.arrange(match.layout), stroke);
    const outcome = judge(match, recording, call);
    this.activity.value = { kind: "rolling", playback: new Playback(recording, stroke), call, outcome };
  }

  private settle(outcome: Match): void {
    this.grace = GRACE_TIME;
    this.begin(outcome);
  }
}
