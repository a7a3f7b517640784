import { BLOCK_BYTES } from "../memory/block";
import { Ints } from "../memory/list";
import { awakeSet, bodies, reposed } from "../state/body";

const changed = changetype<Ints>(memory.data(BLOCK_BYTES, 16));

/** Lists the bodies whose poses the library must read again: those awake, and those moved or put to sleep since. */
export function listChangedPoses(): Ints {
  reposed.addAll(awakeSet);
  reposed.listInto(changed);
  // A restore may have taken the newest bodies away.
  while (changed.count > 0 && changed.at(changed.count - 1) >= bodies.count) changed.count--;
  reposed.count = 0;
  return changed;
}
