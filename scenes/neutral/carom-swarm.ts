import type { Swarm } from "carom";
import { CaromSimulation } from "./carom.ts";
import type { BodySpec } from "./layout.ts";
import type { BodyState, Settings } from "./simulation.ts";

/** Runs a layout in Carom with its bullets, which must all be the same disc, as members of one swarm. */
class SwarmSimulation extends CaromSimulation {
  private swarm: Swarm<number> | undefined;
  private readonly onHit: Settings["onHit"];
  private readonly idOfMember: number[] = [];
  /** By id; read once after each step, and only if asked for. */
  private states: Map<number, BodyState> | undefined;

  constructor(settings: Settings) {
    super(settings);
    this.onHit = settings.onHit;
  }

  override add(id: number, spec: BodySpec): void {
    if (spec.bullet) {
      this.swarm ??= this.addSwarmLike(spec);
      this.idOfMember[this.swarm.spawn({ x: spec.x, y: spec.y, vx: spec.vx, vy: spec.vy })] = id;
    } else {
      super.add(id, spec);
    }
  }

  override step(dt: number): void {
    this.states = undefined;
    super.step(dt);
  }

  override read(): ArrayLike<number> {
    this.swarm?.positions();
    return super.read();
  }

  override state(id: number): BodyState {
    this.states ??= this.readMembers();
    return this.states.get(id) ?? super.state(id);
  }

  private addSwarmLike({ shapes: [shape], restitution }: BodySpec): Swarm<number> {
    if (shape.kind !== "circle") throw new TypeError(`A swarm's bullets must be circles, not a ${shape.kind}`);
    const swarm = this.world.addSwarm({ radius: shape.radius, restitution });
    const { onHit, idOfMember } = this;
    if (onHit) swarm.on("hit", ({ id, body }) => onHit(idOfMember[id], body.data));
    return swarm;
  }

  private readMembers(): Map<number, BodyState> {
    const states = new Map<number, BodyState>();
    if (!this.swarm) return states;
    const [members, positions, velocities] = [this.swarm.ids(), this.swarm.positions(), this.swarm.velocities()];
    for (let i = 0; i < this.swarm.count; i++) {
      const [x, y, vx, vy] = [positions[2 * i], positions[2 * i + 1], velocities[2 * i], velocities[2 * i + 1]];
      states.set(this.idOfMember[members[i]], { x, y, angle: 0, vx, vy, sleeping: false });
    }
    return states;
  }
}

export function driveCaromWithSwarm(settings: Settings): CaromSimulation {
  return new SwarmSimulation(settings);
}
