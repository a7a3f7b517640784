// Contacts and joints both join two bodies, and sit in a doubly linked list of each.
// A link names one end of one record: twice its index, plus 1 for the end at body B.
import { List, NONE } from "../memory/list";

@unmanaged
export class Edge {
  nextA: i32;
  nextB: i32;
  previousA: i32;
  previousB: i32;
  bodyA: i32;
  bodyB: i32;
}

function fieldOf<T>(edges: List<T>, link: i32): usize {
  return changetype<usize>(edges.at(link >> 1)) + 4 * <usize>(link & 1);
}

export function nextLink<T>(edges: List<T>, link: i32): i32 {
  return load<i32>(fieldOf(edges, link), offsetof<Edge>("nextA"));
}

/** The body at the other end. */
export function farBody<T>(edges: List<T>, link: i32): i32 {
  return load<i32>(fieldOf(edges, link ^ 1), offsetof<Edge>("bodyA"));
}

/** Puts `link` ahead of `head`, and returns it as the new head. */
export function attach<T>(edges: List<T>, link: i32, head: i32): i32 {
  store<i32>(fieldOf(edges, link), head, offsetof<Edge>("nextA"));
  store<i32>(fieldOf(edges, link), NONE, offsetof<Edge>("previousA"));
  if (head !== NONE) store<i32>(fieldOf(edges, head), link, offsetof<Edge>("previousA"));
  return link;
}

/** Takes `link` out of the list at `head`, and returns the new head. */
export function detach<T>(edges: List<T>, link: i32, head: i32): i32 {
  const next = nextLink(edges, link);
  const previous = load<i32>(fieldOf(edges, link), offsetof<Edge>("previousA"));
  if (next !== NONE) store<i32>(fieldOf(edges, next), previous, offsetof<Edge>("previousA"));
  if (previous === NONE) return next;
  store<i32>(fieldOf(edges, previous), next, offsetof<Edge>("nextA"));
  return head;
}
