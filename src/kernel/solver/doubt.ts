import { Body, BodyFlag } from "../state/body";
import { slice } from "../state/world";

/** Has the pair's island audited in this slice. */
export function doubt(a: Body, b: Body): void {
  slice.doubted = true;
  (a.is(BodyFlag.Dynamic) ? a : b).flags |= BodyFlag.Doubted;
}
