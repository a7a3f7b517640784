// The parts of joints, four at a time. Arms turn with the bodies, so each relax measures them again. The warm start
// repeats impulses along the old arms; the next push first makes up the difference, which the relax has left owing.
import { Measure, Part, Role } from "../joints/parts";
import { Chunk, List } from "../memory/list";
import { add, all, dot, mul, sub, wedge, within } from "./lanes";
import { Mover, MoverState } from "./movers";
import { endOf, Pass, Row, statesOf } from "./packing";
import { lastingForce } from "./softness";

const VELOCITY = offsetof<Mover>("velocity");
const SHIFT = offsetof<Mover>("shift");
const INVERSE = offsetof<MoverState>("inverse");
const ARMS = offsetof<Part>("armAx");
const GAP = offsetof<Part>("gapX");
const SOFTNESS = offsetof<Part>("pushRate");
const FORCE = offsetof<Part>("forceX");

/** Loaded rather than written in place: engines build a vector constant anew each time round a loop. */
const SERIES = memory.data<f32>([1, 6, 1.0 / 2, 1.0 / 24, 1.0 / 720, 1.0 / 6, 1.0 / 130], 16);

function term(index: usize): v128 {
  return v128.load_splat<f32>(SERIES + 4 * index);
}

function squareOf(turn: v128): v128 {
  return f32x4.pmin(mul(turn, turn), term(1));
}

/** The cosine and sine of a turn within one slice, by series: good to 5e-4 at a radian. */
export function cosineOf(turn: v128): v128 {
  const square = squareOf(turn);
  return sub(term(0), mul(square, sub(term(2), mul(square, sub(term(3), mul(square, term(4)))))));
}

export function sineOf(turn: v128): v128 {
  const square = squareOf(turn);
  return within(mul(turn, sub(term(0), mul(square, sub(term(5), mul(square, term(6)))))), term(0));
}

@unmanaged
export class JointRow extends Row {
  inverseMassA: v128;
  inverseMassB: v128;
  inverseInertiaA: v128;
  inverseInertiaB: v128;
  startArmAx: v128;
  startArmAy: v128;
  startArmBx: v128;
  startArmBy: v128;
  startGapX: v128;
  startGapY: v128;
  armAx: v128;
  armAy: v128;
  armBx: v128;
  armBy: v128;
  gapX: v128;
  gapY: v128;
  pushRate: v128;
  firmness: v128;
  maxImpulse: v128;
  /** Set in lanes that stay soft in the relax. */
  springy: v128;
  /** Of a spring: the speed by which it yields to a unit impulse. It is fixed, or turning could pump energy in. */
  compliance: v128;
  /** A range uses only the first. */
  impulseX: v128;
  impulseY: v128;
  owedA: v128;
  owedB: v128;

  @inline prepare(substep: v128): void {
    const statesA = statesOf(this.a);
    this.inverseMassA = statesA.column(INVERSE, 0);
    this.inverseInertiaA = statesA.column(INVERSE, 2);
    const statesB = statesOf(this.b);
    this.inverseMassB = statesB.column(INVERSE, 0);
    this.inverseInertiaB = statesB.column(INVERSE, 2);
    const sources = this.sources;
    this.armAx = this.startArmAx = sources.column(ARMS, 0);
    this.armAy = this.startArmAy = sources.column(ARMS, 1);
    this.armBx = this.startArmBx = sources.column(ARMS, 2);
    this.armBy = this.startArmBy = sources.column(ARMS, 3);
    this.gapX = this.startGapX = sources.column(GAP, 0);
    this.gapY = this.startGapY = sources.column(GAP, 1);
    this.pushRate = sources.column(SOFTNESS, 0);
    const firmness = sources.column(SOFTNESS, 1);
    this.maxImpulse = mul(sources.column(SOFTNESS, 2), substep);
    this.springy = i32x4.eq(sources.column(SOFTNESS, 3), i32x4.splat(Role.Spring));
    this.firmness = v128.bitselect(all(1), firmness, this.springy);
    this.compliance = v128.and(firmness, this.springy);
    this.impulseX = mul(sources.column(FORCE, 0), substep);
    this.impulseY = mul(sources.column(FORCE, 1), substep);
    this.owedA = this.owedB = all(0);
  }

  /** Brings the arms and the gap up to date with the shifts. */
  @inline follow(): void {
    const dx = sub(this.b.column(SHIFT, 0), this.a.column(SHIFT, 0));
    const dy = sub(this.b.column(SHIFT, 1), this.a.column(SHIFT, 1));
    const turnA = this.a.column(SHIFT, 2);
    const turnB = this.b.column(SHIFT, 2);
    const cosA = cosineOf(turnA);
    const sinA = sineOf(turnA);
    const cosB = cosineOf(turnB);
    const sinB = sineOf(turnB);
    const armAx = wedge(cosA, this.startArmAx, sinA, this.startArmAy);
    const armAy = dot(sinA, this.startArmAx, cosA, this.startArmAy);
    const armBx = wedge(cosB, this.startArmBx, sinB, this.startArmBy);
    const armBy = dot(sinB, this.startArmBx, cosB, this.startArmBy);
    this.gapX = add(add(this.startGapX, dx), sub(sub(armBx, this.startArmBx), sub(armAx, this.startArmAx)));
    this.gapY = add(add(this.startGapY, dy), sub(sub(armBy, this.startArmBy), sub(armAy, this.startArmAy)));
    this.armAx = armAx;
    this.armAy = armAy;
    this.armBx = armBx;
    this.armBy = armBy;
  }

  @inline rateIn(pass: Pass): v128 {
    return pass === Pass.Push ? this.pushRate : v128.and(this.pushRate, this.springy);
  }

  @inline firmnessIn(pass: Pass): v128 {
    return pass === Pass.Push ? this.firmness : all(1);
  }

  /** Adds the impulse (x, y) to B and takes it from A, each with its own moment. */
  @inline apply(x: v128, y: v128, momentA: v128, momentB: v128): void {
    const vxA = sub(this.a.column(VELOCITY, 0), mul(x, this.inverseMassA));
    const vyA = sub(this.a.column(VELOCITY, 1), mul(y, this.inverseMassA));
    const spinA = sub(this.a.column(VELOCITY, 2), mul(momentA, this.inverseInertiaA));
    const vxB = add(this.b.column(VELOCITY, 0), mul(x, this.inverseMassB));
    const vyB = add(this.b.column(VELOCITY, 1), mul(y, this.inverseMassB));
    const spinB = add(this.b.column(VELOCITY, 2), mul(momentB, this.inverseInertiaB));
    this.a.scatter(VELOCITY, vxA, vyA, spinA, spinA);
    this.b.scatter(VELOCITY, vxB, vyB, spinB, spinB);
  }

  @inline relative(column: i32): v128 {
    return sub(this.b.column(VELOCITY, column), this.a.column(VELOCITY, column));
  }

  @inline spinOfA(owed: v128): v128 {
    return sub(this.a.column(VELOCITY, 2), mul(owed, this.inverseInertiaA));
  }

  @inline spinOfB(owed: v128): v128 {
    return add(this.b.column(VELOCITY, 2), mul(owed, this.inverseInertiaB));
  }
}

/** Hands each part's force back to its joint. */
export function storeJoints(rows: List<Chunk>, stride: usize, substep: f64): void {
  const rate = all(1 / substep);
  for (let at = rows.data, end = endOf(rows); at < end; at += stride) {
    const row = changetype<JointRow>(at);
    row.impulseX = lastingForce(row.sources.column(FORCE, 0), mul(row.impulseX, rate));
    row.impulseY = lastingForce(row.sources.column(FORCE, 1), mul(row.impulseY, rate));
    for (let lane = 0; lane < 4; lane++) {
      const part = changetype<Part>(row.sources.at(lane));
      if (part.home === 0) continue;
      store<f32>(part.home, load<f32>(at + 4 * lane, offsetof<JointRow>("impulseX")));
      if (part.measure === Measure.Pin)
        store<f32>(part.home, load<f32>(at + 4 * lane, offsetof<JointRow>("impulseY")), 4);
    }
  }
}
