// Where the bodies that hits have moved on stood at the start of the slice.
import { rotationOf } from "../maths";
import { BLOCK_BYTES } from "../memory/block";
import { List } from "../memory/list";
import { advance } from "../motion/paths";
import { Body, bodies } from "../state/body";

@unmanaged
export class Start {
  x: f64;
  y: f64;
  angle: f64;
  body: i32;
}

export const starts = changetype<List<Start>>(memory.data(BLOCK_BYTES, 16));

/** Call before moving a body on in mid-slice. */
export function noteStart(index: i32, body: Body): void {
  if (body.since > 0) return;
  const start = starts.push();
  start.x = body.x;
  start.y = body.y;
  start.angle = body.angle;
  start.body = index;
}

/** Replaces each broken path with one chord over the whole slice, for the swarms to be swept against. */
export function straightenPaths(elapsed: f64): void {
  for (let i = 0; i < starts.count; i++) {
    const start = starts.at(i);
    const body = bodies.at(start.body);
    if (body.since === 0) continue;
    advance(body, elapsed);
    body.pathVx = (body.x - start.x) / elapsed;
    body.pathVy = (body.y - start.y) / elapsed;
    body.pathSpin = (body.angle - start.angle) / elapsed;
    body.ax = body.ay = body.spinGain = body.since = 0;
    body.x = start.x;
    body.y = start.y;
    body.angle = start.angle;
    body.setRotation(rotationOf(start.angle));
  }
}
