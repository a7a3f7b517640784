// A height-balanced tree of bounds, for shapes that seldom move: static and sleeping ones.
import { BLOCK_BYTES } from "../memory/block";
import { List, NONE } from "../memory/list";
import { sumOf } from "../solver/lanes";
import { shapes } from "../state/shape";
import { world } from "../state/world";
import { girth, meets, probeOf, union } from "./bounds";
import { note } from "./found";

@unmanaged
export class Node {
  parent: i32;
  /** 0 for a leaf, whose `left` is its shape. */
  height: i32;
  left: i32;
  right: i32;
  bounds: v128;
}

export const nodes = changetype<List<Node>>(memory.data(BLOCK_BYTES, 16));
/** Deeper than a balanced tree of 2³² leaves. */
const STACK = memory.data(4 * 96, 16);

function adopt(index: i32, left: i32, right: i32): void {
  const node = nodes.at(index);
  node.left = left;
  node.right = right;
  node.height = 1 + max(nodes.at(left).height, nodes.at(right).height);
  node.bounds = union(nodes.at(left).bounds, nodes.at(right).bounds);
  nodes.at(left).parent = index;
  nodes.at(right).parent = index;
}

/** Lifts the taller child of `tall` a level, and sinks `short` beside the other. */
function rotate(index: i32, tall: i32, short: i32): void {
  const left = nodes.at(tall).left;
  const right = nodes.at(tall).right;
  const lead = nodes.at(left).height - nodes.at(right).height;
  const bounds = nodes.at(short).bounds;
  const leftFitsWorse = girth(union(bounds, nodes.at(left).bounds)) > girth(union(bounds, nodes.at(right).bounds));
  const liftLeft = lead > 0 || (lead === 0 && leftFitsWorse);
  adopt(tall, short, liftLeft ? right : left);
  adopt(index, tall, liftLeft ? left : right);
}

function refit(from: i32): void {
  for (let index = from; index !== NONE; index = nodes.at(index).parent) {
    const left = nodes.at(index).left;
    const right = nodes.at(index).right;
    const lead = nodes.at(left).height - nodes.at(right).height;
    if (lead > 1) rotate(index, left, right);
    else if (lead < -1) rotate(index, right, left);
    else adopt(index, left, right);
  }
}

function replaceChild(parent: i32, old: i32, child: i32): void {
  nodes.at(child).parent = parent;
  if (parent === NONE) world.root = child;
  else if (nodes.at(parent).left === old) nodes.at(parent).left = child;
  else nodes.at(parent).right = child;
}

/** The girth that the tree gains if `bounds` goes under `node`, at the least. */
function costUnder(node: Node, bounds: v128): f32 {
  const joined = girth(union(node.bounds, bounds));
  return node.height === 0 ? joined : joined - girth(node.bounds) + girth(bounds);
}

export function plant(shape: i32): void {
  const bounds = shapes.at(shape).bounds;
  nodes.reserve(nodes.count + 2);
  const leaf = nodes.take();
  shapes.at(shape).leaf = leaf;
  nodes.at(leaf).left = shape;
  nodes.at(leaf).bounds = bounds;
  let sibling = world.root;
  if (sibling === NONE) {
    replaceChild(NONE, NONE, leaf);
    return;
  }
  while (nodes.at(sibling).height > 0) {
    const node = nodes.at(sibling);
    sibling =
      costUnder(nodes.at(node.left), bounds) <= costUnder(nodes.at(node.right), bounds) ? node.left : node.right;
  }
  const fork = nodes.take();
  replaceChild(nodes.at(sibling).parent, sibling, fork);
  adopt(fork, sibling, leaf);
  refit(nodes.at(fork).parent);
}

export function uproot(shape: i32): void {
  const leaf = shapes.at(shape).leaf;
  const fork = nodes.at(leaf).parent;
  shapes.at(shape).leaf = NONE;
  nodes.free(leaf);
  if (fork === NONE) {
    world.root = NONE;
    return;
  }
  const node = nodes.at(fork);
  const parent = node.parent;
  replaceChild(parent, fork, node.left === leaf ? node.right : node.left);
  nodes.free(fork);
  refit(parent);
}

/**
 * Notes each shape whose bounds meet `bounds` and reach into a strip: the points p with low <= n·p <= high.
 * `weights` picks the corner of a box that is least along n; an infinite strip is all zeros.
 */
export function searchTreeStrip(bounds: v128, weights: v128, low: f32, high: f32): void {
  const probe = probeOf(bounds);
  let top = STACK;
  let index = world.root;
  while (index !== NONE) {
    const node = nodes.at(index);
    if (meets(node.bounds, probe) && (low === high || crossesStrip(node.bounds, weights, low, high))) {
      if (node.height > 0) {
        store<i32>(top, node.right);
        top += 4;
        index = node.left;
        continue;
      }
      note(node.left);
    }
    if (top === STACK) return;
    top -= 4;
    index = load<i32>(top);
  }
}

function crossesStrip(bounds: v128, weights: v128, low: f32, high: f32): bool {
  return sumOf(f32x4.mul(bounds, weights)) <= high && sumOf(f32x4.mul(probeOf(bounds), weights)) >= low;
}

export function searchTree(bounds: v128): void {
  searchTreeStrip(bounds, f32x4.splat(0), 0, 0);
}
