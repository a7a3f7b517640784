import { share } from "../check.ts";
import { BodyLayout as B } from "../generated/layout.ts";
import type { Kernel } from "./kernel.ts";

/** Exact at both ends. */
export function blend(from: number, to: number, alpha: number): number {
  return alpha === 1 ? to : from + (to - from) * alpha;
}

export function checkAlpha(alpha: number | undefined, fallback: number): number {
  return alpha === undefined ? fallback : share("alpha", alpha);
}

/** An array outside the kernel's memory, so never detached, that keeps its contents as its length changes. */
export class Reusable {
  private view: Float64Array = new Float64Array(0);

  sized(length: number): Float64Array {
    if (length === this.view.length) return this.view;
    let { buffer } = this.view;
    if (8 * length > buffer.byteLength) {
      buffer = new ArrayBuffer(8 * Math.ceil(1.5 * length));
      new Float64Array(buffer).set(this.view);
    }
    this.view = new Float64Array(buffer, 0, length);
    return this.view;
  }
}

/** Reads only the bodies that have moved, so that sleepers cost nothing. */
export class Poses {
  private readonly buffer = new Reusable();
  private stale = false;

  invalidate(): void {
    this.stale = true;
  }

  read(kernel: Kernel, alpha: number): Float64Array {
    const poses = this.buffer.sized(3 * kernel.bodySlots);
    const changed = kernel.calls.listChangedPoses();
    const { f64, i32 } = kernel;
    const everything = this.stale;
    const list = 2 * kernel.startOf(changed);
    const bodies = kernel.body(0);
    for (let i = 0, count = everything ? kernel.bodySlots : kernel.countOf(changed); i < count; i++) {
      const index = everything ? i : i32[list + i];
      const at = bodies + index * (B.BYTES >> 3);
      const x = f64[at + B.originX];
      const y = f64[at + B.originY];
      const angle = f64[at + B.angle];
      // Where nothing is blended, the last pose is not even read.
      poses[3 * index] = alpha === 1 ? x : blend(f64[at + B.lastX], x, alpha);
      poses[3 * index + 1] = alpha === 1 ? y : blend(f64[at + B.lastY], y, alpha);
      poses[3 * index + 2] = alpha === 1 ? angle : blend(f64[at + B.lastAngle], angle, alpha);
    }
    this.stale = false;
    return poses;
  }
}
