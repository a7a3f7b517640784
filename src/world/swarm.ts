import { bits, bound, finite, nonNegative, options, positive, refuse, share, whole } from "../check.ts";
import { MemberLayout as M, SwarmLayout as S, SwarmLimit } from "../generated/layout.ts";
import type { Core } from "./core.ts";
import { type Listeners, MEMBER_KINDS } from "./dispatcher.ts";
import type { SwarmEvents } from "./events.ts";
import type { Kernel } from "./kernel.ts";
import { blend, checkAlpha, Reusable } from "./poses.ts";

export interface SwarmOptions {
  radius: number;
  /** The categories that members bounce off. Default all. */
  bounceOff?: number;
  /** The categories that remove a member; they come before `bounceOff`. Default none. */
  removeOn?: number;
  /** Default 1. */
  restitution?: number;
  /** Default 1. */
  gravityScale?: number;
  linearDamping?: number;
  /** In seconds. Default Infinity. */
  lifetime?: number;
  /** Of each member. Default 0: they push nothing. */
  mass?: number;
}

export interface SpawnOptions {
  x?: number;
  y?: number;
  vx?: number;
  vy?: number;
}

export interface BurstOptions {
  x?: number;
  y?: number;
  count: number;
  speed: number;
  /** The middle of the fan. Default 0. */
  angle?: number;
  /** The width of the fan, over which members are spaced evenly. Default a full turn. */
  spread?: number;
}

const MAX_MEMBERS = 20_000_000;

const lifetime = (name: string, value: unknown): number => (value === 0 ? positive(name, value) : bound(name, value));
/** Each option's check and default. */
const OPTIONS = {
  radius: [positive, undefined],
  bounceOff: [bits, 0xffffffff],
  removeOn: [bits, 0],
  restitution: [share, 1],
  gravityScale: [finite, 1],
  linearDamping: [nonNegative, 0],
  lifetime: [lifetime, Infinity],
  mass: [nonNegative, 0],
} as const;
type Name = keyof typeof OPTIONS;

const NAMES = new Set(Object.keys(OPTIONS) as Name[]);
const SPAWN_NAMES = new Set(["x", "y", "vx", "vy"]);
const BURST_NAMES = new Set(["x", "y", "count", "speed", "angle", "spread"]);
const FULL_TURN = 2 * Math.PI;
const STRIDE = M.BYTES >> 3;

/** Bullets or particles: discs that meet bodies but not each other. Made by `world.addSwarm`. */
export class Swarm<Data = unknown> {
  declare readonly radius: number;
  declare readonly bounceOff: number;
  declare readonly removeOn: number;
  declare readonly restitution: number;
  declare readonly gravityScale: number;
  declare readonly linearDamping: number;
  declare readonly lifetime: number;
  declare readonly mass: number;
  /** @internal */
  readonly index: number;
  /** @internal */
  readonly listeners: Listeners = {};
  /** @internal */
  readonly core: Core<Data>;
  private readonly members: number;
  private readonly buffers = {
    positions: new Reusable(),
    velocities: new Reusable(),
    ages: new Reusable(),
    ids: new Reusable(),
  };

  /** @internal Wraps a swarm that the kernel has. */
  constructor(core: Core<Data>, index: number) {
    const { kernel } = core;
    this.core = core;
    this.index = index;
    this.members = kernel.calls.membersOf(index);
    for (const name of NAMES) {
      Object.defineProperty(this, name, { value: kernel.f64[kernel.swarm(index) + S[name]], enumerable: true });
    }
  }

  /** @internal */
  static add<Data>(core: Core<Data>, given: SwarmOptions): Swarm<Data> {
    options("A swarm", given, NAMES);
    const values = [...NAMES].map((name) =>
      OPTIONS[name][0](name, given[name] === undefined ? OPTIONS[name][1] : given[name]),
    );
    if (core.swarms.count >= SwarmLimit.Count) throw new RangeError(`A world holds at most ${SwarmLimit.Count} swarms`);
    const { kernel } = core;
    const index = kernel.calls.addSwarm();
    for (const [i, name] of [...NAMES].entries()) kernel.f64[kernel.swarm(index) + S[name]] = values[i];
    const swarm = new Swarm(core, index);
    core.swarms.add(swarm);
    return swarm;
  }

  get alive(): boolean {
    return this.core.swarms.has(this);
  }

  private get kernel(): Kernel {
    if (!this.alive) throw new Error("The swarm has been removed");
    return this.core.kernel;
  }

  get count(): number {
    const { kernel } = this;
    return kernel.countOf(this.members) - kernel.f64[kernel.swarm(this.index) + S.removed];
  }

  private checkRoom(count: number): void {
    if (this.count + count > MAX_MEMBERS) {
      throw new RangeError(
        `A swarm holds at most ${MAX_MEMBERS} members; it has ${this.count}, and was given a count of ${count}`,
      );
    }
  }

  /** Returns the member's id, which the swarm never uses again. */
  spawn(member: SpawnOptions): number {
    const { x = 0, y = 0, vx = 0, vy = 0 } = options("A member", member, SPAWN_NAMES);
    this.checkRoom(1);
    return this.kernel.calls.spawn(this.index, finite("x", x), finite("y", y), finite("vx", vx), finite("vy", vy));
  }

  /** Spawns a fan or a ring of members from one point. */
  burst(burst: BurstOptions): void {
    const { x = 0, y = 0, count, speed, angle = 0, spread = FULL_TURN } = options("A burst", burst, BURST_NAMES);
    for (const [name, value] of Object.entries({ x, y, angle })) finite(name, value);
    nonNegative("speed", speed);
    nonNegative("spread", spread);
    this.checkRoom(whole("count", count));
    const { calls } = this.kernel;
    calls.reserveMembers(this.index, count);
    const ring = spread >= FULL_TURN;
    const gap = ring ? FULL_TURN / count : spread / Math.max(count - 1, 1);
    for (let i = 0; i < count; i++) {
      const heading = angle + gap * (ring ? i : i - (count - 1) / 2);
      calls.spawn(this.index, x, y, speed * calls.cos(heading), speed * calls.sin(heading));
    }
  }

  /** Returns whether the member was still there. */
  remove(id: number): boolean {
    return this.kernel.calls.removeMember(this.index, whole("id", id)) !== 0;
  }

  clear(): void {
    this.kernel.calls.clearSwarm(this.index);
  }

  /** Copies `width` numbers of each member, blended from those at `from` to those at `to`. */
  private read(buffer: Reusable, width: 1 | 2, from: number, to: number, alpha: number): Float64Array {
    const values = buffer.sized(width * this.count);
    const { f64 } = this.core.kernel;
    for (let at = this.core.kernel.startOf(this.members), out = 0; out < values.length; at += STRIDE) {
      if (f64[at + M.age] < 0) continue;
      values[out++] = alpha === 1 ? f64[at + to] : blend(f64[at + from], f64[at + to], alpha);
      if (width === 2)
        values[out++] = alpha === 1 ? f64[at + to + 1] : blend(f64[at + from + 1], f64[at + to + 1], alpha);
    }
    return values;
  }

  /** x, y pairs, blended as `world.poses()` is. Like the other arrays, it is reused by the next call. */
  positions(alpha?: number): Float64Array {
    return this.read(this.buffers.positions, 2, M.lastX, M.x, checkAlpha(alpha, this.core.alpha));
  }

  /** x, y pairs. */
  velocities(): Float64Array {
    return this.read(this.buffers.velocities, 2, M.vx, M.vx, 1);
  }

  /** In seconds. */
  ages(): Float64Array {
    return this.read(this.buffers.ages, 1, M.age, M.age, 1);
  }

  /** Rising. */
  ids(): Float64Array {
    return this.read(this.buffers.ids, 1, M.id, M.id, 1);
  }

  /** @internal In new arrays, so that those which the user holds do not change. */
  copyMembers(): Record<"ids" | "ages" | "positions" | "velocities", Float64Array> {
    const copy = (width: 1 | 2, at: number): Float64Array => this.read(new Reusable(), width, at, at, 1);
    return { ids: copy(1, M.id), ages: copy(1, M.age), positions: copy(2, M.x), velocities: copy(2, M.vx) };
  }

  /** @internal Makes `id` the next one that `spawn` gives. */
  skipTo(id: number): void {
    this.kernel.f64[this.kernel.swarm(this.index) + S.nextId] = id;
  }

  /** @internal */
  spawnAged(member: SpawnOptions, age: number): void {
    this.spawn(member);
    const { kernel, members } = this;
    kernel.f64[kernel.startOf(members) + (kernel.countOf(members) - 1) * STRIDE + M.age] = age;
  }

  /** Returns a function that unsubscribes. */
  on<Name extends keyof SwarmEvents>(name: Name, listener: (event: SwarmEvents<Data>[Name]) => void): () => void {
    void this.kernel;
    return this.core.events.subscribe(this.listeners, ["hit"], name, listener, MEMBER_KINDS);
  }

  /** @internal */
  static remove<Data>(core: Core<Data>, swarm: Swarm<Data>): void {
    if (!(swarm instanceof Swarm)) refuse("swarm", "a swarm", swarm);
    if (swarm.core !== core) throw new Error("The swarm belongs to another world");
    if (!swarm.alive) return;
    core.kernel.calls.removeSwarm(swarm.index);
    core.swarms.remove(swarm);
  }
}
