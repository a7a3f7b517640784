// Most shapes are made of the same few materials, so they share records, which then stay in cache.
import { BLOCK_BYTES } from "../memory/block";
import { Ints, List, NONE } from "../memory/list";
import { shapes } from "./shape";
import { scramble } from "./world";

/** All f64, so that a shape can inherit its body's values field by field. */
@unmanaged
export class Material {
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

@unmanaged
export class SharedMaterial extends Material {
  /** 0 in a free record. */
  users: i32;
}

export const materials = changetype<List<SharedMaterial>>(memory.data(BLOCK_BYTES, 16));
/** For each hash, one more than the index of the last material made with it. */
export const recentMaterials = changetype<Ints>(memory.data(BLOCK_BYTES, 16));
export const HASHES = 64;
/** Where a material is put together before it is shared. The library writes a shape's own fields here. */
export const draft = changetype<Material>(memory.data(offsetof<Material>(), 16));

export function materialOf(shape: i32): Material {
  return materials.at(shapes.at(shape).material);
}

/** A field's bits, by its offset. */
export function bitsOf(material: Material, at: usize): u64 {
  return load<u64>(changetype<usize>(material) + at);
}

export function setBits(material: Material, at: usize, bits: u64): void {
  store<u64>(changetype<usize>(material) + at, bits);
}

function isLikeDraft(material: SharedMaterial): bool {
  let difference: u64 = 0;
  for (let at: usize = 0; at < offsetof<Material>(); at += 8) difference |= bitsOf(material, at) ^ bitsOf(draft, at);
  return material.users > 0 && difference === 0;
}

/** Returns the index of a material like the draft, which has one more user. */
export function shareDraft(): i32 {
  let sum: u64 = 0;
  for (let at: usize = 0; at < offsetof<Material>(); at += 8) sum = rotl<u64>(sum, 7) + bitsOf(draft, at);
  const hash = <i32>scramble(sum) & (HASHES - 1);
  let index = recentMaterials.at(hash) - 1;
  if (index === NONE || !isLikeDraft(materials.at(index))) {
    index = materials.take();
    for (let at: usize = 0; at < offsetof<Material>(); at += 8) setBits(materials.at(index), at, bitsOf(draft, at));
    recentMaterials.set(hash, index + 1);
  }
  materials.at(index).users++;
  return index;
}

export function releaseMaterial(index: i32): void {
  if (index !== NONE && --materials.at(index).users === 0) materials.free(index);
}
