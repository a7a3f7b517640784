// A simulated network, which delays, loses and reorders. Time is in frames.
import { World } from "carom";

export interface Weather {
  delay: number;
  /** Each packet takes up to this much longer, so that one can overtake another. */
  jitter: number;
  /** The share of packets that never arrive. */
  loss: number;
}

export class Link<Packet> {
  readonly weather: Weather;
  private readonly dice: World;
  private flying: { due: number; to: number; packet: Packet }[] = [];
  private now = 0;

  constructor(weather: Weather, seed: number) {
    this.weather = weather;
    this.dice = new World({ seed });
  }

  send(to: number, packet: Packet): void {
    const { delay, jitter, loss } = this.weather;
    if (this.dice.random() < loss) return;
    this.flying.push({ due: this.now + delay + jitter * this.dice.random(), to, packet: structuredClone(packet) });
  }

  /** Lets a frame pass, and returns what has arrived. */
  tick(): { to: number; packet: Packet }[] {
    this.now++;
    const arrived = this.flying.filter(({ due }) => due <= this.now);
    this.flying = this.flying.filter(({ due }) => due > this.now);
    return arrived;
  }
}
