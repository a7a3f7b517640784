import type { Body, Contact } from "carom";
import type { Look } from "./balls.ts";
import { energyOf, type Flight, flightAt, heightAt, type Laws } from "./closed-form.ts";
import { LAB } from "./room.ts";

export interface Reading {
  readonly height: number;
  readonly energy: number;
}

export interface Sample {
  readonly time: number;
  readonly measured: Reading;
  /** Null while anything but gravity and the ground acts on the ball. */
  readonly closedForm: Reading | null;
}

/**
 * Measures one ball beside the closed form. The closed form starts from where the ball was last left alone,
 * and from then on takes nothing from the engine, however often the ball bounces.
 */
export class Probe {
  readonly ball: Body<Look>;
  readonly stop: () => void;
  readonly #ground: Body<Look>;
  #flight: Flight | null = null;
  #disturbed = true;

  constructor(ball: Body<Look>, ground: Body<Look>) {
    this.ball = ball;
    this.#ground = ground;
    // Also `end`, because the step in which a touch ends began with it.
    const touched = ({ b }: { b: Body<Look> }): void => {
      if (b !== ground) this.disturb();
    };
    const stops = [ball.on("begin", touched), ball.on("end", touched)];
    this.stop = () => {
      for (const stop of stops) stop();
    };
  }

  disturb(): void {
    this.#disturbed = true;
  }

  sample(time: number, laws: Laws): Sample {
    const { y, vx, vy, data } = this.ball;
    const now: Flight = { time, height: LAB.ground - data.radius - y, rise: -vy, vx };
    const measured = { height: now.height, energy: energyOf(now, laws) };
    const sliding = vx !== 0 && Math.abs(vy) < laws.restSpeed;
    // A wall has no friction, so it does nothing to a ball that only falls along it.
    const acts = ({ body, normal }: Contact<Look>): boolean =>
      body === this.#ground ? sliding : body.type === "dynamic" || Math.abs(normal.y) > 1e-6;
    if (this.#disturbed || this.ball.contacts().some(acts)) {
      this.#disturbed = false;
      this.#flight = now;
      return { time, measured, closedForm: null };
    }
    const flight = flightAt(this.#flight, laws, time);
    this.#flight = flight;
    const closedForm = flight
      ? { height: heightAt(flight, laws, time), energy: energyOf(flight, laws) }
      : { height: 0, energy: 0 };
    return { time, measured, closedForm };
  }
}
