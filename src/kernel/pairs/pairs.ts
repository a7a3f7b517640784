// Invariant: two shapes that may collide have a contact exactly if their bounds overlapped when they were last paired.
// So a pair is new if its bounds overlap now and did not then, and no table of pairs is needed.
import { addContact, doomContacts } from "../contacts/lifetime";
import { cellsUnder, findCells, foundCells, isBuried, rangeHas } from "../geometry/tiles";
import { least, length } from "../maths";
import { BLOCK_BYTES } from "../memory/block";
import { List, NONE, strideOf } from "../memory/list";
import { reachOfPath } from "../motion/paths";
import { Body, BodyFlag, bodies } from "../state/body";
import { joints } from "../state/joint";
import { farBody, nextLink } from "../state/links";
import { Shape, ShapeFlag, shapes } from "../state/shape";
import { slice } from "../state/world";
import { BOUNDS_MARGIN, BOUNDS_ROOM } from "../tolerances";
import { contains, girth, grown, meets, noBounds, probeOf, roomWithin, union } from "./bounds";
import { expectMoves, fileInTree, fileLoose, loosen, searchAndFile, unfile } from "./filing";
import { found, sortFound } from "./found";
import { sweptBounds } from "./sweep";

/** A shape whose bounds have changed since it was last paired. */
@unmanaged
export class Move {
  shape: i32;
  pairedBounds: v128;
}

export const moves = changetype<List<Move>>(memory.data(BLOCK_BYTES, 16));
/** Bodies that overlap get no contact if each has this many: a heap on one spot would cost its square. */
const CRAMMED = 40;
/** A body that travels under SLOW sizes in a slice gets bounds that last about this many slices. */
const SLOW: f64 = 0.4;
const SLICES_AHEAD: f64 = 3;
const RATTLING = 32;

function pairedBounds(shape: Shape): v128 {
  const paired = moves.data + <usize>shape.move * strideOf<Move>() + offsetof<Move>("pairedBounds");
  return v128.load(select(changetype<usize>(shape) + offsetof<Shape>("bounds"), paired, shape.move === NONE));
}

function setBounds(index: i32, shape: Shape, bounds: v128): void {
  if (shape.move === NONE) {
    const move = moves.push();
    store<v128>(changetype<usize>(move), i32x4.splat(index));
    move.pairedBounds = shape.bounds;
    shape.move = moves.count - 1;
  }
  shape.bounds = bounds;
}

function areJoined(a: Body, b: i32): bool {
  for (let link = a.firstJointLink; link !== NONE; link = nextLink(joints, link)) {
    if (farBody(joints, link) === b && !joints.at(link >> 1).collide) return true;
  }
  return false;
}

function mayCollide(one: Shape, other: Shape): bool {
  if (one.body === other.body || !(one.category & other.mask) || !(other.category & one.mask)) return false;
  const a = bodies.at(one.body);
  const b = bodies.at(other.body);
  if ((one.flags | other.flags) & ShapeFlag.Sensor) {
    if (a.flags & b.flags & BodyFlag.Static) return false;
  } else if (!((a.flags | b.flags) & BodyFlag.Dynamic)) return false;
  if (a.flags & b.flags & BodyFlag.Dynamic && min(a.contactCount, b.contactCount) >= CRAMMED) {
    if (length(b.x - a.x, b.y - a.y) < 0.9 * (a.size + b.size)) {
      a.flags |= BodyFlag.Crammed;
      return false;
    }
  }
  // A static body may hold thousands of joints, so walk the other's.
  return a.is(BodyFlag.Static) ? !areJoined(b, one.body) : !areJoined(a, other.body);
}

/** The same rule cell by cell. Tiles that have moved have no contacts left. */
function pairWithTiles(tilesIndex: i32, index: i32): void {
  const tiles = shapes.at(tilesIndex);
  const shape = shapes.at(index);
  const before = cellsUnder(tiles, tiles.move === NONE ? pairedBounds(shape) : noBounds());
  findCells(tiles, shape.bounds);
  for (let i = 0; i < foundCells.count; i++) {
    const cell = foundCells.at(i);
    if (!rangeHas(before, tiles, cell) && !isBuried(tiles, cell)) addContact(tilesIndex, index, cell);
  }
}

/** Keeps those found that may bring a new contact. Of two shapes that have moved, the later takes the pair. */
function keepNew(index: i32): void {
  const shape = shapes.at(index);
  const now = probeOf(shape.bounds);
  const before = probeOf(pairedBounds(shape));
  const count = found.count;
  found.count = 0;
  for (let i = 0; i < count; i++) {
    const otherIndex = load<i32>(found.data + 4 * i);
    const other = shapes.at(otherIndex);
    const current = <i32>other.is(ShapeFlag.Alive) & <i32>(other.move < shape.move) & <i32>meets(other.bounds, now);
    const hasTiles = ((shape.flags | other.flags) & ShapeFlag.Tiles) !== 0;
    found.pushIf(otherIndex, (current & (<i32>hasTiles | <i32>!meets(pairedBounds(other), before))) !== 0);
  }
}

function pairWithFound(index: i32): void {
  const shape = shapes.at(index);
  sortFound();
  for (let i = 0; i < found.count; i++) {
    const otherIndex = found.at(i);
    const other = shapes.at(otherIndex);
    if (!mayCollide(shape, other)) continue;
    if (other.is(ShapeFlag.Tiles)) pairWithTiles(otherIndex, index);
    else if (shape.is(ShapeFlag.Tiles)) pairWithTiles(index, otherIndex);
    else addContact(min(index, otherIndex), max(index, otherIndex), 0);
  }
}

/** Each moved shape searches those filed before it, and is then filed itself, so that every pair is seen once. */
export function findPairs(): void {
  if (moves.count === 0) return;
  expectMoves(moves.count);
  for (let i = 0; i < moves.count; i++) {
    const index = moves.at(i).shape;
    searchAndFile(index);
    if (found.count > 0) keepNew(index);
    if (found.count > 0) pairWithFound(index);
  }
  for (let i = 0; i < moves.count; i++) shapes.at(moves.at(i).shape).move = NONE;
  moves.count = 0;
}

function renewBounds(index: i32, shape: Shape, body: Body, needed: v128, travel: f64): void {
  const slow = travel < SLOW * body.size;
  const path = slow ? sweptBounds(body, shape, SLICES_AHEAD * slice.span, BOUNDS_MARGIN * body.size) : needed;
  setBounds(index, shape, grown(path, BOUNDS_ROOM * body.size));
  loosen(index);
  body.flags |= BodyFlag.Moved;
}

function coverShapes(body: Body, travel: f64): void {
  let leeway = Infinity;
  for (let index = body.firstShape; index !== NONE; ) {
    const shape = shapes.at(index);
    if (!shape.is(ShapeFlag.Tiles)) {
      const needed = sweptBounds(body, shape, slice.span, BOUNDS_MARGIN * body.size);
      const room = roomWithin(shape.bounds, needed);
      if (!(room >= 0)) renewBounds(index, shape, body, needed, travel);
      leeway = least(leeway, room);
    }
    index = shape.next;
  }
  body.leeway = <f32>leeway;
}

/** Gives new bounds to each shape of an awake body whose path for this slice leaves its old ones. */
export function coverPath(body: Body): void {
  const travel = reachOfPath(body, slice.span);
  if (!(travel < body.leeway)) coverShapes(body, travel);
}

/** In mid-slice: widens the body's bounds to cover its new path, and adds the contacts that this brings. */
export function widenBounds(body: Body): void {
  for (let index = body.firstShape; index !== NONE; index = shapes.at(index).next) {
    const shape = shapes.at(index);
    if (shape.is(ShapeFlag.Tiles)) continue;
    const needed = sweptBounds(body, shape, slice.span - body.since, 0);
    if (contains(shape.bounds, needed)) continue;
    // A body that is hit again and again gets ever more room, or each hit would file it once more.
    const room = BOUNDS_MARGIN * body.size + (body.hits > RATTLING ? 0.25 * girth(needed) : 0);
    setBounds(index, shape, union(shape.bounds, sweptBounds(body, shape, slice.span - body.since, room)));
    loosen(index);
  }
  findPairs();
}

/** Between steps: files the body's shapes where it now is, so that queries are right at once. */
export function refile(body: Body): void {
  const isStatic = body.is(BodyFlag.Static);
  const room = isStatic ? 0 : (BOUNDS_MARGIN + BOUNDS_ROOM) * body.size;
  for (let index = body.firstShape; index !== NONE; index = shapes.at(index).next) {
    const shape = shapes.at(index);
    if (shape.is(ShapeFlag.Tiles)) {
      if (!isStatic) continue;
      doomContacts(body);
      unpair(body);
    }
    setBounds(index, shape, sweptBounds(body, shape, 0, room));
    if (isStatic) fileInTree(index);
    else fileLoose(index);
  }
  body.flags |= BodyFlag.Moved;
}

function unpair(body: Body): void {
  for (let index = body.firstShape; index !== NONE; index = shapes.at(index).next) {
    const shape = shapes.at(index);
    if (shape.is(ShapeFlag.Tiles) && !body.is(BodyFlag.Static)) continue;
    setBounds(index, shape, shape.bounds);
    moves.at(shape.move).pairedBounds = noBounds();
  }
}

/** Has the next slice pair the body from scratch, as what it may collide with has changed. */
export function pairAnew(body: Body): void {
  doomContacts(body);
  unpair(body);
}

export function withdraw(index: i32): void {
  const shape = shapes.at(index);
  unfile(index);
  if (shape.move === NONE) return;
  // The last move takes its place, so that adding and removing without a step leaves nothing behind.
  const last = moves.at(moves.count - 1);
  moves.copy(shape.move, moves.count - 1);
  shapes.at(last.shape).move = shape.move;
  shape.move = NONE;
  moves.count--;
}
