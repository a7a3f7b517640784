// Four constraints share each SIMD vector, one to a lane. These turn four records into lanes and back.

function low(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 0, 4, 1, 5);
}

function high(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 2, 6, 3, 7);
}

/** The first number of each of four vectors; and so on. Together they are a transposition, its own inverse. */
function column0(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.shuffle<f64>(low(a, b), low(c, d), 0, 2);
}

function column1(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.shuffle<f64>(low(a, b), low(c, d), 1, 3);
}

function column2(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.shuffle<f64>(high(a, b), high(c, d), 0, 2);
}

function column3(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.shuffle<f64>(high(a, b), high(c, d), 1, 3);
}

/** Four addresses, one for each lane. */
@unmanaged
export class Lanes {
  private lane0: usize;
  private lane1: usize;
  private lane2: usize;
  private lane3: usize;

  @inline at(lane: i32): usize {
    return load<usize>(changetype<usize>(this) + 4 * lane);
  }

  @inline set(lane: i32, address: usize): void {
    store<usize>(changetype<usize>(this) + 4 * lane, address);
  }

  @inline fill(address: usize): void {
    v128.store(changetype<usize>(this), i32x4.splat(<i32>address));
  }

  /** One number, from each record's vector at `offset`. The compiler shares the work among the columns. */
  @inline column(offset: usize, column: i32): v128 {
    const a = v128.load(this.lane0 + offset);
    const b = v128.load(this.lane1 + offset);
    const c = v128.load(this.lane2 + offset);
    const d = v128.load(this.lane3 + offset);
    if (column === 0) return column0(a, b, c, d);
    if (column === 1) return column1(a, b, c, d);
    return column === 2 ? column2(a, b, c, d) : column3(a, b, c, d);
  }

  @inline scatter(offset: usize, x: v128, y: v128, z: v128, w: v128): void {
    const a = this.lane0;
    const b = this.lane1;
    const c = this.lane2;
    const d = this.lane3;
    v128.store(a + offset, column0(x, y, z, w));
    v128.store(b + offset, column1(x, y, z, w));
    v128.store(c + offset, column2(x, y, z, w));
    v128.store(d + offset, column3(x, y, z, w));
  }

  /** Writes only two numbers of each record. */
  @inline scatterPairs(offset: usize, x: v128, y: v128): void {
    const a = this.lane0;
    const b = this.lane1;
    const c = this.lane2;
    const d = this.lane3;
    v128.store64_lane(a + offset, low(x, y), 0);
    v128.store64_lane(b + offset, low(x, y), 1);
    v128.store64_lane(c + offset, high(x, y), 0);
    v128.store64_lane(d + offset, high(x, y), 1);
  }
}

export function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

export function sub(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

export function mul(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

/** a b + c d */
export function dot(a: v128, b: v128, c: v128, d: v128): v128 {
  return add(mul(a, b), mul(c, d));
}

/** a b - c d */
export function wedge(a: v128, b: v128, c: v128, d: v128): v128 {
  return sub(mul(a, b), mul(c, d));
}

export function sumOf(lanes: v128): f32 {
  const halves = add(lanes, v128.shuffle<f64>(lanes, lanes, 1, 0));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

export function all(value: f64): v128 {
  return f32x4.splat(<f32>value);
}

export function within(value: v128, limit: v128): v128 {
  return f32x4.pmin(f32x4.pmax(value, sub(all(0), limit)), limit);
}

/** 1 / value, or 0 where it is not positive: an empty lane, or a constraint that can move nothing. */
export function inverse(value: v128): v128 {
  return v128.and(f32x4.div(all(1), value), f32x4.gt(value, all(1e-36)));
}
