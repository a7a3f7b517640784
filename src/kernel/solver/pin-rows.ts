// Pins: both coordinates of the gap, solved together.
import { Chunk, List } from "../memory/list";
import { JointRow } from "./joint-rows";
import { add, all, dot, inverse, mul, sub, wedge } from "./lanes";
import { endOf, Pass } from "./packing";

@unmanaged
export class PinRow extends JointRow {
  /** The symmetric matrix from a change of velocity to its impulse. */
  massXx: v128;
  massXy: v128;
  massYy: v128;

  @inline weigh(): void {
    const linear = add(add(this.inverseMassA, this.inverseMassB), this.compliance);
    const xA = mul(this.inverseInertiaA, this.armAx);
    const xB = mul(this.inverseInertiaB, this.armBx);
    const xx = add(
      linear,
      dot(mul(this.inverseInertiaA, this.armAy), this.armAy, mul(this.inverseInertiaB, this.armBy), this.armBy),
    );
    const yy = add(linear, dot(xA, this.armAx, xB, this.armBx));
    const xy = dot(xA, this.armAy, xB, this.armBy);
    const scale = inverse(wedge(xx, yy, xy, xy));
    this.massXx = mul(yy, scale);
    this.massXy = mul(xy, scale);
    this.massYy = mul(xx, scale);
  }

  get error(): v128 {
    return f32x4.sqrt(dot(this.gapX, this.gapX, this.gapY, this.gapY));
  }

  @inline momentA(x: v128, y: v128): v128 {
    return wedge(this.armAx, y, this.armAy, x);
  }

  @inline momentB(x: v128, y: v128): v128 {
    return wedge(this.armBx, y, this.armBy, x);
  }

  @inline solve(pass: Pass, limited: bool): void {
    const oldX = this.impulseX;
    const oldY = this.impulseY;
    if (pass === Pass.Relax) {
      const momentA = this.momentA(oldX, oldY);
      const momentB = this.momentB(oldX, oldY);
      this.follow();
      this.weigh();
      this.owedA = sub(this.momentA(oldX, oldY), momentA);
      this.owedB = sub(this.momentB(oldX, oldY), momentB);
    }
    const owedA = pass === Pass.Push ? this.owedA : all(0);
    const owedB = pass === Pass.Push ? this.owedB : all(0);
    const spinA = this.spinOfA(owedA);
    const spinB = this.spinOfB(owedB);
    const rate = limited || pass === Pass.Push ? this.rateIn(pass) : all(0);
    const biasX = limited ? dot(rate, this.gapX, this.compliance, oldX) : mul(rate, this.gapX);
    const biasY = limited ? dot(rate, this.gapY, this.compliance, oldY) : mul(rate, this.gapY);
    const errorX = add(sub(this.relative(0), wedge(spinB, this.armBy, spinA, this.armAy)), biasX);
    const errorY = add(add(this.relative(1), wedge(spinB, this.armBx, spinA, this.armAx)), biasY);
    const firm = this.firmnessIn(pass);
    const freeX = mul(firm, sub(oldX, dot(this.massXx, errorX, this.massXy, errorY)));
    const freeY = mul(firm, sub(oldY, dot(this.massXy, errorX, this.massYy, errorY)));
    // Only a target joint's pull has a limit.
    const strength = limited ? f32x4.sqrt(dot(freeX, freeX, freeY, freeY)) : freeX;
    const scale = v128.bitselect(f32x4.div(this.maxImpulse, strength), all(1), f32x4.gt(strength, this.maxImpulse));
    const x = limited ? mul(freeX, scale) : freeX;
    const y = limited ? mul(freeY, scale) : freeY;
    const changeX = sub(x, oldX);
    const changeY = sub(y, oldY);
    this.apply(
      changeX,
      changeY,
      add(this.momentA(changeX, changeY), owedA),
      add(this.momentB(changeX, changeY), owedB),
    );
    this.impulseX = x;
    this.impulseY = y;
  }
}

export function solvePins(rows: List<Chunk>, pass: Pass, substep: f64): void {
  for (let at = rows.data, end = endOf(rows); at < end; at += offsetof<PinRow>()) {
    const row = changetype<PinRow>(at);
    if (pass !== Pass.Warm && v128.any_true(row.springy)) row.solve(pass, true);
    else if (pass === Pass.Push) row.solve(Pass.Push, false);
    else if (pass === Pass.Relax) row.solve(Pass.Relax, false);
    else {
      row.prepare(all(substep));
      row.weigh();
      row.apply(
        row.impulseX,
        row.impulseY,
        row.momentA(row.impulseX, row.impulseY),
        row.momentB(row.impulseX, row.impulseY),
      );
    }
  }
}
