// One player's machine. It plays its own input at once and guesses the others'. When a guess proves wrong, it
// restores the snapshot of that frame and plays forward again.
import type { Snapshot, World } from "carom";
import { JOIN, playFrame, SEATS } from "./game.ts";

export type Packet =
  /** The sender's inputs from the frame `first` on, and how many frames of the receiver's it has. */
  | { kind: "inputs"; from: number; first: number; inputs: number[]; has: number }
  | { kind: "welcome"; frame: number; bytes: Uint8Array };

export type Send = (to: number, packet: Packet) => void;

/** A peer waits rather than guess more frames than this. */
const MOST_GUESSED = 40;
const [HOST, GUEST] = [0, 2];

export class Peer {
  readonly seat: number;
  readonly world: World;
  /** Each seat's true inputs, by frame. */
  readonly inputs: number[][];
  /** The next frame to play. */
  frame: number;
  rollbacks = 0;
  private readonly send: Send;
  private readonly start: number;
  /** For each frame that may yet be played again: the world before it, and the inputs that it was given. */
  private readonly past = new Map<number, { snapshot: Snapshot; used: number[] }>();
  /** How many frames of our inputs each seat has. A guest has no entry until it is heard from. */
  private readonly delivered = new Map([HOST, 1].map((seat) => [seat, 0]));
  private joinFrame = Infinity;
  private welcome: Packet | undefined;

  constructor(seat: number, world: World, frame: number, send: Send) {
    this.seat = seat;
    this.world = world;
    this.frame = this.start = frame;
    this.send = send;
    this.inputs = SEATS.map(() => new Array<number>(frame));
    this.delivered.delete(seat);
  }

  /** Every input before this frame is known. */
  get confirmed(): number {
    const [host, second, guest] = this.inputs.map(({ length }) => length);
    return Math.min(host, second, Math.max(guest, this.joinFrame));
  }

  private learn(seat: number, frame: number, input: number): void {
    this.inputs[seat][frame] = input;
    if (input & JOIN) this.joinFrame = frame;
  }

  /** The guess is that a player holds what they last held. */
  private inputsAt(frame: number): number[] {
    return this.inputs.map((known) => (frame < known.length ? (known[frame] ?? 0) : (known.at(-1) ?? 0) & ~JOIN));
  }

  private simulate(frame: number): void {
    const used = this.inputsAt(frame);
    this.past.set(frame, { snapshot: this.world.snapshot(), used });
    playFrame(this.world, used);
  }

  /** Plays a frame with the local input, unless it has to wait for the others. Returns whether it did. */
  play(input: number): boolean {
    if (this.frame - this.confirmed >= MOST_GUESSED) return false;
    this.learn(this.seat, this.frame, input);
    this.simulate(this.frame++);
    // One who has heard of later frames is behind, as a guest is at first.
    if (this.inputs.some(({ length }) => length > this.frame)) this.play(input & ~JOIN);
    return true;
  }

  receive(packet: Packet): void {
    if (packet.kind !== "inputs") return;
    const { from, first, inputs, has } = packet;
    for (const [i, input] of inputs.entries()) this.learn(from, first + i, input);
    this.delivered.set(from, Math.max(this.delivered.get(from) ?? 0, has));
  }

  /** Once a frame: mends wrong guesses, and sends again whatever has not been acknowledged. */
  sync(): void {
    for (const [frame, { snapshot, used }] of this.past) {
      if (this.inputsAt(frame).every((input, seat) => input === used[seat])) continue;
      this.rollbacks++;
      this.world.restore(snapshot);
      for (let again = frame; again < this.frame; again++) this.simulate(again);
      break;
    }
    if (this.seat === HOST && !this.delivered.has(GUEST)) this.invite();
    for (const frame of this.past.keys()) if (frame < this.confirmed) this.past.delete(frame);
    for (const [to, has] of this.delivered) {
      const first = Math.max(has, this.start);
      const inputs = this.inputs[this.seat].slice(first);
      this.send(to, { kind: "inputs", from: this.seat, first, inputs, has: this.inputs[to].length });
    }
  }

  /** The guest starts from the frame of the join, once no rollback can change what came before it. */
  private invite(): void {
    const { joinFrame: frame } = this;
    const before = this.past.get(frame);
    if (!before || this.confirmed < frame) return;
    this.welcome ??= { kind: "welcome", frame, bytes: before.snapshot.bytes };
    this.send(GUEST, this.welcome);
  }
}
