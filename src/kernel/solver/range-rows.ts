// Ranges: one measure of a pair, kept between two bounds.
import { Measure, Part } from "../joints/parts";
import { Chunk, List } from "../memory/list";
import { cosineOf, JointRow, sineOf } from "./joint-rows";
import { add, all, dot, inverse, mul, sub, wedge, within } from "./lanes";
import { Mover } from "./movers";
import { endOf, Pass } from "./packing";

const SHIFT = offsetof<Mover>("shift");
const GAP = offsetof<Part>("gapX");
const RANGE = offsetof<Part>("lower");

@unmanaged
export class RangeRow extends JointRow {
  /** Lane masks: the measure is an angle; it is a distance; the bounds are equal. */
  angular: v128;
  radial: v128;
  twoSided: v128;
  startAxisX: v128;
  startAxisY: v128;
  lower: v128;
  upper: v128;
  speed: v128;
  value: v128;
  nx: v128;
  ny: v128;
  leverA: v128;
  leverB: v128;
  mass: v128;
  owedX: v128;
  owedY: v128;

  @inline prepareRange(): void {
    const sources = this.sources;
    const measure = sources.column(RANGE, 3);
    this.angular = i32x4.eq(measure, i32x4.splat(Measure.Angle));
    this.radial = i32x4.eq(measure, i32x4.splat(Measure.Distance));
    this.lower = sources.column(RANGE, 0);
    this.upper = sources.column(RANGE, 1);
    this.speed = sources.column(RANGE, 2);
    this.twoSided = f32x4.eq(this.lower, this.upper);
    this.startAxisX = v128.andnot(sources.column(GAP, 2), this.angular);
    this.startAxisY = v128.andnot(sources.column(GAP, 3), this.angular);
    this.nx = this.ny = this.owedX = this.owedY = this.value = all(0);
    this.leverA = this.leverB = all(1);
    this.mass = inverse(add(add(this.inverseInertiaA, this.inverseInertiaB), this.compliance));
    this.aim();
  }

  /** Works out the measure and its direction. Angles, the commonest, have a fixed one. */
  aim(): void {
    const turnA = this.a.column(SHIFT, 2);
    const turn = sub(this.b.column(SHIFT, 2), turnA);
    this.value = turn;
    if (i32x4.all_true(this.angular)) return;
    this.follow();
    const gapX = this.gapX;
    const gapY = this.gapY;
    const perLength = inverse(f32x4.sqrt(dot(gapX, gapX, gapY, gapY)));
    const axisX = wedge(cosineOf(turnA), this.startAxisX, sineOf(turnA), this.startAxisY);
    const axisY = dot(sineOf(turnA), this.startAxisX, cosineOf(turnA), this.startAxisY);
    const nx = v128.bitselect(mul(gapX, perLength), axisX, this.radial);
    const ny = v128.bitselect(mul(gapY, perLength), axisY, this.radial);
    const leverA = v128.bitselect(all(1), wedge(add(this.armAx, gapX), ny, add(this.armAy, gapY), nx), this.angular);
    const leverB = v128.bitselect(all(1), wedge(this.armBx, ny, this.armBy, nx), this.angular);
    const impulse = this.impulseX;
    this.owedX = mul(sub(nx, this.nx), impulse);
    this.owedY = mul(sub(ny, this.ny), impulse);
    this.owedA = mul(sub(leverA, this.leverA), impulse);
    this.owedB = mul(sub(leverB, this.leverB), impulse);
    this.nx = nx;
    this.ny = ny;
    this.leverA = leverA;
    this.leverB = leverB;
    this.value = v128.bitselect(turn, dot(nx, gapX, ny, gapY), this.angular);
    const linear = add(v128.andnot(add(this.inverseMassA, this.inverseMassB), this.angular), this.compliance);
    this.mass = inverse(
      add(linear, dot(this.inverseInertiaA, mul(leverA, leverA), this.inverseInertiaB, mul(leverB, leverB))),
    );
  }

  get error(): v128 {
    return sub(this.value, this.lower);
  }

  /** The impulse that one bound asks for. `room` is the distance to it; `inside` marks lanes free to use that up. */
  @inline demand(pass: Pass, speed: v128, room: v128, inside: v128, rate: v128): v128 {
    const open = v128.andnot(inside, this.twoSided);
    const wanted = add(this.speed, mul(room, v128.bitselect(rate, this.rateIn(pass), open)));
    return mul(
      v128.bitselect(all(1), this.firmnessIn(pass), open),
      sub(this.impulseX, mul(this.mass, sub(speed, wanted))),
    );
  }

  @inline solve(pass: Pass, rate: v128): void {
    const zero = all(0);
    if (pass === Pass.Relax) this.aim();
    const owedX = pass === Pass.Push ? this.owedX : zero;
    const owedY = pass === Pass.Push ? this.owedY : zero;
    const owedA = pass === Pass.Push ? this.owedA : zero;
    const owedB = pass === Pass.Push ? this.owedB : zero;
    const owedSpeed = mul(dot(this.nx, owedX, this.ny, owedY), add(this.inverseMassA, this.inverseMassB));
    const linear = add(dot(this.nx, this.relative(0), this.ny, this.relative(1)), owedSpeed);
    const turning = wedge(this.spinOfB(owedB), this.leverB, this.spinOfA(owedA), this.leverA);
    const speed = add(add(linear, turning), mul(this.compliance, this.impulseX));
    const down = sub(this.lower, this.value);
    const up = sub(this.upper, this.value);
    const fromLower = f32x4.pmax(this.demand(pass, speed, down, f32x4.lt(down, zero), rate), zero);
    const fromUpper = f32x4.pmin(this.demand(pass, speed, up, f32x4.gt(up, zero), rate), zero);
    const impulse = within(add(fromLower, fromUpper), this.maxImpulse);
    const change = sub(impulse, this.impulseX);
    const x = add(mul(change, this.nx), owedX);
    const y = add(mul(change, this.ny), owedY);
    this.apply(x, y, add(mul(change, this.leverA), owedA), add(mul(change, this.leverB), owedB));
    this.impulseX = impulse;
  }
}

export function solveRanges(rows: List<Chunk>, pass: Pass, substep: f64): void {
  const rate = all(1 / substep);
  for (let at = rows.data, end = endOf(rows); at < end; at += offsetof<RangeRow>()) {
    const row = changetype<RangeRow>(at);
    if (pass === Pass.Push) row.solve(Pass.Push, rate);
    else if (pass === Pass.Relax) row.solve(Pass.Relax, rate);
    else {
      row.prepare(all(substep));
      row.prepareRange();
      row.owedX = row.owedY = row.owedA = row.owedB = all(0);
      const impulse = row.impulseX;
      row.apply(mul(impulse, row.nx), mul(impulse, row.ny), mul(impulse, row.leverA), mul(impulse, row.leverB));
    }
  }
}
