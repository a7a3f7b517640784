// Functions that give the same bits on every machine, as those of Math need not.
import { Kernel } from "./world/kernel.ts";

let shared: Kernel | undefined;

function kernel(): Kernel["calls"] {
  shared ??= new Kernel();
  return shared.calls;
}

/** As `Math.sin`, with the same bits on every machine. */
export function sin(angle: number): number {
  return kernel().sin(angle);
}

/** As `Math.cos`, with the same bits on every machine. */
export function cos(angle: number): number {
  return kernel().cos(angle);
}

/** As `Math.atan2`, with the same bits on every machine. */
export function atan2(y: number, x: number): number {
  return kernel().atan2(y, x);
}

/** As `Math.exp`, with the same bits on every machine. */
export function exp(x: number): number {
  return kernel().exp(x);
}
