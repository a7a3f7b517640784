import { flag } from "../check.ts";
import type { Vec } from "../vec.ts";
import { neighbors, readPoints, withoutRepeats } from "./outline.ts";
import { checkOptions, optionNames, placePiece, ShapeBase, type ShapeOptions } from "./shape.ts";

export interface ChainOptions extends ShapeOptions {
  /** Joins the last point to the first. Default false. */
  loop?: boolean;
}

const NAMES = optionNames("angle", "loop");

export class Chain extends ShapeBase {
  readonly kind = "chain";
  readonly points: readonly Vec[];
  readonly loop: boolean;

  constructor(points: readonly Vec[], given?: ChainOptions) {
    const options = checkOptions("chain", given, NAMES);
    const loop = given?.loop !== undefined && flag("chain's loop", given.loop);
    const least = loop ? 3 : 2;
    const copy = readPoints("chain's points", points, least);
    const path = withoutRepeats(copy, loop);
    if (path.length < least)
      throw new RangeError(`chain's points must hold ${least} or more that differ, not ${path.length}`);
    const starts = loop ? path : path.slice(0, -1);
    super(
      options,
      starts.map((start, i) => placePiece([start, neighbors(path, i)[1]], 0, options)),
    );
    this.points = copy;
    this.loop = loop;
    Object.freeze(this);
  }
}

/** A line through the points, with no thickness, and solid from both sides. */
export function chain(points: readonly Vec[], options?: ChainOptions): Chain {
  return new Chain(points, options);
}
