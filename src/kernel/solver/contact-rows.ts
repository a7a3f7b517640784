// Contacts, four at a time. Normals and lever arms are fixed for the slice, so a separation is linear in the shifts.
import { Chunk, List } from "../memory/list";
import { Contact, ContactPoint } from "../state/contact";
import { CONTACT_DAMPING, CONTACT_HERTZ, DEEPEST_PUSH, LOPSIDED, TOUCH } from "../tolerances";
import { add, all, dot, inverse, Lanes, mul, sub, wedge, within } from "./lanes";
import { Mover, MoverState } from "./movers";
import { endOf, Pass, Row, statesOf } from "./packing";
import { firmness, lastingForce, pushRate } from "./softness";

/** A row holds one kind. Between discs the normal runs through both centres, so it has no levers. */
export const enum ContactKind {
  Discs,
  OnePoint,
  TwoPoints,
  Count,
}

@unmanaged
class PointRow {
  mass: v128;
  impulse: v128;
  gap: v128;
  startGap: v128;
  leverA: v128;
  leverB: v128;
}

/** Followed in memory by its points. Both lie on one tangent, so one friction row serves them. */
@unmanaged
class ContactRow extends Row {
  nx: v128;
  ny: v128;
  inverseMassA: v128;
  inverseMassB: v128;
  inverseInertiaA: v128;
  inverseInertiaB: v128;
  pushRate: v128;
  firmness: v128;
  frictionLeverA: v128;
  frictionLeverB: v128;
  frictionMass: v128;
  frictionImpulse: v128;
  friction: v128;
  surfaceSpeed: v128;
  rolling: v128;
  rollingImpulse: v128;
  totalImpulse: v128;

  @inline point(index: i32): PointRow {
    return changetype<PointRow>(changetype<usize>(this) + offsetof<ContactRow>() + index * offsetof<PointRow>());
  }

  @inline massFor(leverA: v128, leverB: v128): v128 {
    const turning = dot(this.inverseInertiaA, mul(leverA, leverA), this.inverseInertiaB, mul(leverB, leverB));
    return inverse(add(add(this.inverseMassA, this.inverseMassB), turning));
  }
}

const VELOCITY = offsetof<Mover>("velocity");
const SHIFT = offsetof<Mover>("shift");
const INVERSE = offsetof<MoverState>("inverse");
const SIZES = offsetof<Contact>("flags");
const NORMAL = offsetof<Contact>("nx");
const MATERIAL = offsetof<Contact>("friction");
const LOAD = offsetof<Contact>("frictionForce");
const POINTS = offsetof<Contact>("firstPoint");

function pointsOf(kind: ContactKind): i32 {
  return kind === ContactKind.TwoPoints ? 2 : 1;
}

export function contactStride(kind: ContactKind): usize {
  return (
    offsetof<ContactRow>() + (kind === ContactKind.Discs ? offsetof<PointRow>("leverA") : kind * offsetof<PointRow>())
  );
}

export function prepareContacts(rows: List<Chunk>, kind: ContactKind, substep: f64, stiffening: f64): void {
  if (rows.count === 0) return;
  const hertz = CONTACT_HERTZ * stiffening;
  // Stiffer contacts work off an overlap no faster, or they would throw bodies apart.
  const damping = CONTACT_DAMPING * stiffening;
  const span = all(substep);
  const rate = all(pushRate(hertz, damping, substep));
  const firm = all(firmness(hertz, damping, substep));
  const wallRate = all(pushRate(2 * hertz, damping, substep));
  const wallFirm = all(firmness(2 * hertz, damping, substep));
  for (let at = rows.data, end = endOf(rows); at < end; at += contactStride(kind)) {
    const row = changetype<ContactRow>(at);
    const sources = row.sources;
    const statesA = statesOf(row.a);
    const inverseMassA = statesA.column(INVERSE, 0);
    row.inverseInertiaA = statesA.column(INVERSE, 2);
    const statesB = statesOf(row.b);
    const inverseMassB = statesB.column(INVERSE, 0);
    row.inverseInertiaB = statesB.column(INVERSE, 2);
    row.inverseMassA = inverseMassA;
    row.inverseMassB = inverseMassB;
    // To a light body, a far heavier one is as good as a wall.
    const wall = f32x4.lt(
      mul(f32x4.pmin(inverseMassA, inverseMassB), all(LOPSIDED)),
      f32x4.pmax(inverseMassA, inverseMassB),
    );
    row.pushRate = v128.bitselect(wallRate, rate, wall);
    row.firmness = v128.bitselect(wallFirm, firm, wall);
    const nx = sources.column(NORMAL, 0);
    const ny = sources.column(NORMAL, 1);
    const frictionLeverA = sources.column(NORMAL, 2);
    const frictionLeverB = sources.column(NORMAL, 3);
    const friction = sources.column(MATERIAL, 0);
    const rolling = sources.column(MATERIAL, 1);
    const surfaceSpeed = sources.column(MATERIAL, 2);
    const size = sources.column(MATERIAL, 3);
    const deepest = mul(sources.column(SIZES, 2), all(-0.5 * DEEPEST_PUSH));
    const frictionForce = sources.column(LOAD, 0);
    row.rollingImpulse = mul(sources.column(LOAD, 1), span);
    row.frictionImpulse = mul(frictionForce, span);
    row.nx = nx;
    row.ny = ny;
    row.frictionLeverA = frictionLeverA;
    row.frictionLeverB = frictionLeverB;
    row.frictionMass = row.massFor(frictionLeverA, frictionLeverB);
    row.friction = friction;
    row.rolling = rolling;
    row.surfaceSpeed = surfaceSpeed;
    row.totalImpulse = all(0);
    for (let i = 0; i < pointsOf(kind); i++) {
      const point = row.point(i);
      const leverA = sources.column(POINTS + 16 * i, 0);
      const leverB = sources.column(POINTS + 16 * i, 1);
      const separation = sources.column(POINTS + 16 * i, 2);
      point.impulse = mul(sources.column(POINTS + 16 * i, 3), span);
      if (kind !== ContactKind.Discs) {
        point.leverA = leverA;
        point.leverB = leverB;
      }
      point.mass = row.massFor(leverA, leverB);
      // An overlap that is only rounding must not push, or the bodies would lose their exact flight.
      const real = f32x4.gt(f32x4.abs(separation), mul(size, all(TOUCH)));
      point.startGap = f32x4.pmax(v128.and(separation, real), deepest);
      point.gap = point.startGap;
    }
  }
}

/** A class only so that `run` can be inlined, once for each pass and kind. */
class ContactSolver {
  @inline static setVelocities(lanes: Lanes, x: v128, y: v128, spin: v128, turned: bool): void {
    if (turned) lanes.scatter(VELOCITY, x, y, spin, spin);
    else lanes.scatterPairs(VELOCITY, x, y);
  }

  @inline static run(rows: List<Chunk>, kind: ContactKind, pass: Pass, substep: f64): void {
    const levered = kind !== ContactKind.Discs;
    const zero = all(0);
    const one = all(1);
    const rate = all(1 / substep);
    for (let at = rows.data, end = endOf(rows); at < end; at += contactStride(kind)) {
      const row = changetype<ContactRow>(at);
      const nx = row.nx;
      const ny = row.ny;
      let parting = zero;
      let turnA = zero;
      let turnB = zero;
      if (pass === Pass.Relax) {
        const dx = sub(row.b.column(SHIFT, 0), row.a.column(SHIFT, 0));
        parting = dot(nx, dx, ny, sub(row.b.column(SHIFT, 1), row.a.column(SHIFT, 1)));
        turnA = row.a.column(SHIFT, 2);
        turnB = row.b.column(SHIFT, 2);
      }
      const vxA = row.a.column(VELOCITY, 0);
      const vyA = row.a.column(VELOCITY, 1);
      let spinA = row.a.column(VELOCITY, 2);
      const vxB = row.b.column(VELOCITY, 0);
      const vyB = row.b.column(VELOCITY, 1);
      let spinB = row.b.column(VELOCITY, 2);
      const vx = sub(vxB, vxA);
      const vy = sub(vyB, vyA);
      let normalSpeed = dot(nx, vx, ny, vy);
      let pushed = zero;
      let load = zero;

      for (let i = 0; i < pointsOf(kind); i++) {
        const point = row.point(i);
        const leverA = levered ? point.leverA : zero;
        const leverB = levered ? point.leverB : zero;
        let change = point.impulse;
        if (pass !== Pass.Warm) {
          const speed = levered ? add(normalSpeed, wedge(spinB, leverB, spinA, leverA)) : normalSpeed;
          let impulse: v128;
          if (pass === Pass.Push) {
            // An open gap may close within the substep, rigidly; an overlap is pushed out softly.
            const gap = point.gap;
            const bias = f32x4.pmax(mul(gap, rate), mul(gap, row.pushRate));
            const firm = f32x4.pmax(row.firmness, v128.and(f32x4.gt(gap, zero), one));
            impulse = mul(firm, sub(change, mul(point.mass, add(speed, bias))));
          } else {
            let gap = add(point.startGap, parting);
            if (levered) gap = add(gap, wedge(turnB, leverB, turnA, leverA));
            point.gap = gap;
            impulse = sub(change, mul(point.mass, add(speed, mul(f32x4.pmax(gap, zero), rate))));
          }
          impulse = f32x4.pmax(impulse, zero);
          point.impulse = impulse;
          change = sub(impulse, change);
          load = add(load, impulse);
        }
        pushed = add(pushed, change);
        if (!levered) break;
        if (kind === ContactKind.TwoPoints)
          normalSpeed = add(normalSpeed, mul(change, add(row.inverseMassA, row.inverseMassB)));
        spinA = sub(spinA, mul(mul(row.inverseInertiaA, leverA), change));
        spinB = add(spinB, mul(mul(row.inverseInertiaB, leverB), change));
      }

      let x = mul(pushed, nx);
      let y = mul(pushed, ny);
      if (pass !== Pass.Push) {
        let rubbed = row.frictionImpulse;
        if (pass === Pass.Relax) {
          const turning = wedge(spinB, row.frictionLeverB, spinA, row.frictionLeverA);
          const slip = add(add(wedge(nx, vy, ny, vx), row.surfaceSpeed), turning);
          row.frictionImpulse = within(sub(rubbed, mul(row.frictionMass, slip)), mul(row.friction, load));
          rubbed = sub(row.frictionImpulse, rubbed);
          row.totalImpulse = add(row.totalImpulse, load);
        }
        x = sub(x, mul(rubbed, ny));
        y = add(y, mul(rubbed, nx));
        spinA = sub(spinA, mul(mul(row.inverseInertiaA, row.frictionLeverA), rubbed));
        spinB = add(spinB, mul(mul(row.inverseInertiaB, row.frictionLeverB), rubbed));
        if (v128.any_true(row.rolling)) {
          let rolled = row.rollingImpulse;
          if (pass === Pass.Relax) {
            const mass = inverse(add(row.inverseInertiaA, row.inverseInertiaB));
            row.rollingImpulse = within(sub(rolled, mul(mass, sub(spinB, spinA))), mul(row.rolling, load));
            rolled = sub(row.rollingImpulse, rolled);
          }
          spinA = sub(spinA, mul(row.inverseInertiaA, rolled));
          spinB = add(spinB, mul(row.inverseInertiaB, rolled));
        }
      }
      const turned = levered || pass !== Pass.Push;
      ContactSolver.setVelocities(
        row.a,
        sub(vxA, mul(x, row.inverseMassA)),
        sub(vyA, mul(y, row.inverseMassA)),
        spinA,
        turned,
      );
      ContactSolver.setVelocities(
        row.b,
        add(vxB, mul(x, row.inverseMassB)),
        add(vyB, mul(y, row.inverseMassB)),
        spinB,
        turned,
      );
    }
  }

  @inline static runPass(rows: List<Chunk>, kind: ContactKind, pass: Pass, substep: f64): void {
    if (pass === Pass.Warm) ContactSolver.run(rows, kind, Pass.Warm, substep);
    else if (pass === Pass.Push) ContactSolver.run(rows, kind, Pass.Push, substep);
    else ContactSolver.run(rows, kind, Pass.Relax, substep);
  }
}

export function solveContacts(rows: List<Chunk>, kind: ContactKind, pass: Pass, substep: f64): void {
  if (kind === ContactKind.Discs) ContactSolver.runPass(rows, ContactKind.Discs, pass, substep);
  else if (kind === ContactKind.OnePoint) ContactSolver.runPass(rows, ContactKind.OnePoint, pass, substep);
  else ContactSolver.runPass(rows, ContactKind.TwoPoints, pass, substep);
}

/** Roughly how far a dynamic body's centre is from the point; 0 for any other. */
function armOf(inverseMass: v128, along: v128, across: v128): v128 {
  return v128.and(add(f32x4.abs(along), f32x4.abs(across)), f32x4.gt(inverseMass, all(0)));
}

/** The turn that the bodies have in common: the lesser one, as far as a short series can follow it. */
function sharedTurn(turnA: v128, turnB: v128): v128 {
  return within(v128.bitselect(turnA, turnB, f32x4.lt(f32x4.abs(turnA), f32x4.abs(turnB))), all(0.04));
}

/** How far the bodies have slid and turned against each other. A shared turn counts a little, so that errors end. */
function driftOf(row: ContactRow, turnA: v128, turnB: v128, bend: v128): v128 {
  const dx = sub(row.b.column(SHIFT, 0), row.a.column(SHIFT, 0));
  const dy = sub(row.b.column(SHIFT, 1), row.a.column(SHIFT, 1));
  const slid = add(wedge(row.nx, dy, row.ny, dx), wedge(turnB, row.frictionLeverB, turnA, row.frictionLeverA));
  const armA = armOf(row.inverseMassA, row.frictionLeverA, row.point(0).leverA);
  const armB = armOf(row.inverseMassB, row.frictionLeverB, row.point(0).leverB);
  return add(f32x4.abs(slid), mul(add(f32x4.abs(sub(turnB, turnA)), mul(bend, all(32))), add(armA, armB)));
}

/** Hands back the forces, and the separations at the end of the slice, by which a recycled contact goes on. */
export function storeContacts(rows: List<Chunk>, kind: ContactKind, substep: f64): void {
  const rate = all(1 / substep);
  for (let at = rows.data, end = endOf(rows); at < end; at += contactStride(kind)) {
    const row = changetype<ContactRow>(at);
    let drift = all(0);
    let error = all(0);
    if (kind !== ContactKind.Discs) {
      // A pair that turns as one takes its normal along, and keeps a gap that the rows' straight lines would change.
      const turnA = row.a.column(SHIFT, 2);
      const turnB = row.b.column(SHIFT, 2);
      const turn = sharedTurn(turnA, turnB);
      const bend = mul(mul(turn, turn), all(0.5));
      drift = add(row.sources.column(LOAD, 3), driftOf(row, turnA, turnB, bend));
      error = mul(bend, sub(row.frictionLeverB, row.frictionLeverA));
      const nx = sub(row.nx, dot(turn, row.ny, bend, row.nx));
      row.sources.scatterPairs(NORMAL, nx, add(row.ny, wedge(turn, row.nx, bend, row.ny)));
    }
    const friction = lastingForce(row.sources.column(LOAD, 0), mul(row.frictionImpulse, rate));
    const rolling = lastingForce(row.sources.column(LOAD, 1), mul(row.rollingImpulse, rate));
    row.sources.scatter(LOAD, friction, rolling, row.totalImpulse, drift);
    for (let i = 0; i < pointsOf(kind); i++) {
      const point = row.point(i);
      const separation = add(row.sources.column(POINTS + 16 * i, 2), sub(sub(point.gap, point.startGap), error));
      const force = lastingForce(row.sources.column(POINTS + 16 * i, 3), mul(point.impulse, rate));
      row.sources.scatterPairs(POINTS + 16 * i + offsetof<ContactPoint>("separation"), separation, force);
    }
  }
}
