import { type Shape, type ShapeJSON, shapeToJSON } from "../shapes/index.ts";

/** Numbers shapes as they are met, so that one which many bodies share is written once. */
export class ShapeTable {
  private readonly numbers = new Map<Shape, number>();

  numberOf(shape: Shape): number {
    return this.numbers.get(shape) ?? this.numbers.set(shape, this.numbers.size).size - 1;
  }

  toJSON(): ShapeJSON[] {
    return [...this.numbers.keys()].map(shapeToJSON);
  }
}
