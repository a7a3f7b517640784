// A ball over level ground, worked out by formula and with no help from the engine, to check the engine against.

export interface Laws {
  readonly gravity: number;
  /** The share of both speeds that an impact takes. */
  readonly loss: number;
  /** A ball stops when its rebound would be slower. */
  readonly restSpeed: number;
}

/** A ball at one instant. `height` is the gap under it, and `rise` its upward speed. */
export interface Flight {
  readonly time: number;
  readonly height: number;
  readonly rise: number;
  readonly vx: number;
}

export interface Landing {
  readonly time: number;
  readonly speed: number;
  /** The flight that begins there; null if the ball stops. */
  readonly next: Flight | null;
}

/** Without gravity a ball may never land, and then the time is Infinity. */
export function landing({ time, height, rise, vx }: Flight, { gravity, loss, restSpeed }: Laws): Landing {
  const speed = Math.sqrt(rise * rise + 2 * gravity * Math.max(height, 0));
  const coasting = rise < 0 ? height / speed : Infinity;
  const end = time + (gravity > 0 ? (rise + speed) / gravity : coasting);
  const rebound = speed * (1 - loss);
  const stops = rebound < restSpeed || rebound === 0;
  return { time: end, speed, next: stops ? null : { time: end, height: 0, rise: rebound, vx: vx * (1 - loss) } };
}

/** The flight that is under way at `time`, after any landings; null if the ball has stopped. */
export function flightAt(launch: Flight | null, laws: Laws, time: number): Flight | null {
  let flight = launch;
  while (flight) {
    const end = landing(flight, laws);
    if (end.time > time) break;
    flight = end.next;
  }
  return flight;
}

export function heightAt({ time, height, rise }: Flight, { gravity }: Laws, when: number): number {
  return height + (when - time) * (rise - (gravity * (when - time)) / 2);
}

/** Per unit of mass. It holds throughout a flight. */
export function energyOf({ height, rise, vx }: Flight, { gravity }: Laws): number {
  return gravity * height + (rise * rise + vx * vx) / 2;
}
