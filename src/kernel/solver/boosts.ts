// Islands under strain get more substeps and stiffer constraints. All islands of one boost are solved together.
import { findIslands, islandOf } from "../sleep/islands";
import { awake, BodyFlag, bodies } from "../state/body";
import { Edge } from "../state/links";
import { BOOST_ROWS } from "../tolerances";

/** Gives every body the highest boost in its island that the island can afford. Returns a bit for each in use. */
export function shareBoosts(): u32 {
  findIslands();
  for (let i = 0; i < awake.count; i++) {
    const island = islandOf(awake.at(i));
    island.boost = max(island.boost, bodies.at(awake.at(i)).boost);
  }
  let used: u32 = 0;
  for (let i = 0; i < awake.count; i++) {
    const island = islandOf(awake.at(i));
    const body = bodies.at(awake.at(i));
    const affordable = island.constraints === 0 ? 0 : max(31 - clz(BOOST_ROWS / island.constraints), 0);
    body.boost = min(island.boost, affordable);
    body.flags &= ~(BodyFlag.Capped | BodyFlag.Vast);
    if (island.constraints > 0 && body.boost === affordable)
      body.flags |= BodyFlag.Capped | (affordable === 0 ? BodyFlag.Vast : 0);
    used |= 1 << body.boost;
  }
  return used;
}

export function boostOf(edge: Edge): i32 {
  const a = bodies.at(edge.bodyA);
  return a.is(BodyFlag.Dynamic) ? a.boost : bodies.at(edge.bodyB).boost;
}
