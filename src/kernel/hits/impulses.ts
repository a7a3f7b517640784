// The impulses of one instant: the least that leave no row closing. Found exactly, by an active-set method, as
// iteration would take thousands of rounds where a heavy body lands on a light one.
import { Body } from "../state/body";
import { canMove } from "./predict";

export const MOST_ROWS = 24;

/** One direction at one point, along which body B is pushed and body A is pushed back. */
@unmanaged
export class HitRow {
  nx: f64;
  ny: f64;
  leverA: f64;
  leverB: f64;
  /** Before any impulse. */
  closing: f64;
  impulse: f64;
  a: Body;
  b: Body;
  /** A joint's row may pull too. */
  pulls: bool;
  active: bool;

  @inline set(a: Body, b: Body, nx: f64, ny: f64, leverA: f64, leverB: f64): HitRow {
    this.a = a;
    this.b = b;
    this.nx = nx;
    this.ny = ny;
    this.leverA = leverA;
    this.leverB = leverB;
    this.closing = this.closingNow();
    this.impulse = 0;
    this.pulls = false;
    this.active = true;
    return this;
  }

  @inline closingNow(): f64 {
    const a = this.a;
    const b = this.b;
    let closing: f64 = 0;
    if (!a.isStopped) closing += a.vx * this.nx + a.vy * this.ny + a.spin * this.leverA;
    if (!b.isStopped) closing -= b.vx * this.nx + b.vy * this.ny + b.spin * this.leverB;
    return closing;
  }

  apply(impulse: f64): void {
    if (canMove(this.a)) this.a.kick(-impulse * this.nx, -impulse * this.ny, -impulse * this.leverA);
    if (canMove(this.b)) this.b.kick(impulse * this.nx, impulse * this.ny, impulse * this.leverB);
  }

  /** How much a unit impulse on `other` parts this row. */
  coupling(other: HitRow): f64 {
    const along = this.nx * other.nx + this.ny * other.ny;
    return shared(this.b, this.leverB, other, along) - shared(this.a, this.leverA, other, along);
  }
}

function shared(body: Body, lever: f64, other: HitRow, along: f64): f64 {
  if (!canMove(body)) return 0;
  if (body === other.b) return body.inverseMass * along + body.inverseInertia * lever * other.leverB;
  return body === other.a ? -body.inverseMass * along - body.inverseInertia * lever * other.leverA : 0;
}

const ROW_BYTES = 64;
/** One spare row follows them, for trying a candidate. */
const ROWS = memory.data(ROW_BYTES * (MOST_ROWS + 1), 16);
const MATRIX = memory.data(8 * MOST_ROWS * (MOST_ROWS + 1), 16);
const COUPLINGS = memory.data(8 * MOST_ROWS * MOST_ROWS, 16);
/** A pivot this much smaller than its diagonal marks a row that others already imply. */
const DEPENDENT: f64 = 1e-11;

export function hitRow(index: i32): HitRow {
  return changetype<HitRow>(ROWS + ROW_BYTES * index);
}

/** How much the first `count` rows' impulses part `row`. */
export function partingOf(row: HitRow, count: i32): f64 {
  let parting: f64 = 0;
  for (let i = 0; i < count; i++) {
    if (hitRow(i).impulse !== 0) parting += row.coupling(hitRow(i)) * hitRow(i).impulse;
  }
  return parting;
}

function couplingAt(row: i32, column: i32): usize {
  return COUPLINGS + 8 * (row * MOST_ROWS + column);
}

/** Call once the rows from `known` up to `count` have been added. */
export function coupleRows(known: i32, count: i32): void {
  for (let i = known; i < count; i++) {
    for (let j = 0; j <= i; j++) {
      const coupling = hitRow(i).coupling(hitRow(j));
      store<f64>(couplingAt(i, j), coupling);
      store<f64>(couplingAt(j, i), coupling);
    }
  }
}

function closingLeft(row: i32, count: i32): f64 {
  let closing = hitRow(row).closing;
  for (let i = 0; i < count; i++) closing -= load<f64>(couplingAt(row, i)) * hitRow(i).impulse;
  return closing;
}

function entry(row: i32, column: i32): usize {
  return MATRIX + 8 * (row * (MOST_ROWS + 1) + column);
}

/** Gaussian elimination on the active rows; the closing speeds stand in the last column. */
function solveActive(count: i32): void {
  for (let i = 0; i < count; i++) {
    const row = hitRow(i);
    row.impulse = 0;
    if (!row.active) continue;
    for (let j = i; j < count; j++) store<f64>(entry(i, j), load<f64>(couplingAt(i, j)));
    store<f64>(entry(i, count), row.closing);
    const diagonal = load<f64>(entry(i, i));
    for (let above = 0; above < i; above++) {
      if (!hitRow(above).active || load<f64>(entry(above, i)) === 0) continue;
      const factor = load<f64>(entry(above, i)) / load<f64>(entry(above, above));
      for (let j = i; j <= count; j++)
        store<f64>(entry(i, j), load<f64>(entry(i, j)) - factor * load<f64>(entry(above, j)));
    }
    row.active = load<f64>(entry(i, i)) > DEPENDENT * diagonal;
  }
  for (let i = count - 1; i >= 0; i--) {
    if (!hitRow(i).active) continue;
    let rest = load<f64>(entry(i, count));
    for (let j = i + 1; j < count; j++) rest -= load<f64>(entry(i, j)) * hitRow(j).impulse;
    hitRow(i).impulse = rest / load<f64>(entry(i, i));
  }
}

/** Switches the first row that pulls when it may not, or closes unopposed (Murty's rule). Returns whether any did. */
function switchFirstWrong(count: i32, tolerance: f64): bool {
  for (let i = 0; i < count; i++) {
    const row = hitRow(i);
    if (row.pulls || (row.active ? row.impulse >= 0 : closingLeft(i, count) <= tolerance)) continue;
    row.active = !row.active;
    return true;
  }
  return false;
}

/** Sets each row's impulse; applies none. Closing speeds under `tolerance` are let be. */
export function findImpulses(count: i32, tolerance: f64): void {
  // It starts from the rows that were active last time.
  for (let i = 0; i < count; i++) hitRow(i).active = hitRow(i).active || hitRow(i).pulls;
  solveActive(count);
  for (let round = 0; round < 2 * count && switchFirstWrong(count, tolerance); round++) solveActive(count);
  // Rows that contradict each other, as in a crush, have no answer. Then only the first is served.
  let gain: f64 = 0;
  let pulling = false;
  for (let i = 0; i < count; i++) {
    gain += hitRow(i).impulse * hitRow(i).closing;
    pulling = pulling || (!hitRow(i).pulls && hitRow(i).impulse < 0);
  }
  if (!pulling && gain >= 0) return;
  for (let i = 0; i < count; i++) hitRow(i).active = i === 0 && hitRow(0).closing > 0;
  solveActive(count);
}
