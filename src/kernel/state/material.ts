import { BLOCK_BYTES } from "../memory/block";
import { Ints, List } from "../memory/list";
import { Shared } from "../memory/shared";
import { shapes } from "./shape";

/** All f64, so that a shape can inherit its body's values field by field. */
@unmanaged
export class Material extends Shared {
  density: f64;
  bounceDrag: f64;
  friction: f64;
  restitution: f64;
  rollingResistance: f64;
  surfaceSpeed: f64;
  /** The solid face's outward normal in the body's frame, or (0, 0). */
  oneWayX: f64;
  oneWayY: f64;
  sensor: f64;
  category: f64;
  mask: f64;
}

export const materials = changetype<List<Material>>(memory.data(BLOCK_BYTES, 16));
export const recentMaterials = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
/** Where the library writes the fields that are a shape's own. */
export const draft = changetype<Material>(memory.data(offsetof<Material>(), 16));

export function materialOf(shape: i32): Material {
  return materials.at(shapes.at(shape).material);
}
