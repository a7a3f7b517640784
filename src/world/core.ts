// What a world and its handles share, out of users' sight.
import { refuse } from "../check.ts";
import { Body } from "./body.ts";
import { Dispatcher } from "./dispatcher.ts";
import type { Joint } from "./joint.ts";
import { Kernel } from "./kernel.ts";
import { Roster } from "./roster.ts";
import type { Swarm } from "./swarm.ts";
import type { World } from "./world.ts";

export class Core<Data> {
  readonly kernel = new Kernel();
  readonly bodies = new Roster<Body<Data>>();
  /** @internal */
  readonly joints = new Roster<Joint<Data>>();
  /** @internal */
  readonly swarms = new Roster<Swarm<Data>>();
  /** Removed bodies that an `end` event has yet to name. */
  departed = new Map<number, Body<Data>>();
  readonly events: Dispatcher<Data> = new Dispatcher(this);
  /** Where a step is: forces and re-entry depend on it. */
  phase: "idle" | "before" | "after" = "idle";
  /** Memory ran out in the last step, so the kernel has no room to keep events. */
  starved = false;
  /** How far drawing is from the last step but one to the last. */
  alpha = 1;
  readonly world: World<Data>;

  constructor(world: World<Data>) {
    this.world = world;
  }

  /** Checks that `value` is a living body of this world. */
  own(name: string, value: unknown): Body<Data> {
    if (!(value instanceof Body)) refuse(name, "a body", value);
    if (value.world !== this.world) throw new Error(`${name} belongs to another world`);
    if (!value.alive) throw new Error(`${name} has been removed`);
    return value;
  }

  /** For an index that the kernel has just given. */
  bodyNamed(index: number): Body<Data> {
    return (this.bodies.at(index) ?? this.departed.get(index)) as Body<Data>;
  }
}
