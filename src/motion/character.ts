import { bound, finite, flag, nonNegative, options, positive, refuse } from "../check.ts";
import { cos, exp } from "../maths.ts";
import type { Vec } from "../vec.ts";
import { Body } from "../world/body.ts";
import { World } from "../world/world.ts";
import { depthOf, skinned } from "./stature.ts";
import { type Build, materialOf, type Surface, Surroundings, velocityOf } from "./surroundings.ts";
import { dot, moved, scaled, tangent } from "./vectors.ts";

export interface CharacterOptions {
  /** The steepest slope that it can stand on, in radians. Default 50°. */
  maxSlope?: number;
  /** The tallest step that it walks up. Default a quarter of its height. */
  stepHeight?: number;
  /** The deepest drop that it walks down without leaving the ground. Default `stepHeight`. */
  snapDistance?: number;
  /** In the air, the half-life in seconds of the gap between its sideways speed and the one asked for. Default 0.1. */
  airHalfLife?: number;
  /** The force with which it pushes bodies, as a multiple of its weight. Default 2. */
  strength?: number;
}

export interface CharacterInput {
  /** Along the ground and relative to it; positive is toward +x. Default 0. */
  speed?: number;
  /** The upward speed of a jump, which it makes only from the ground. Default 0: no jump. */
  jump?: number;
  /** Falls through the one-way shape that it stands on. Default false. */
  drop?: boolean;
}

export interface Ground<Data = unknown> {
  readonly body: Body<Data>;
  readonly point: Vec;
  /** Out of the ground. */
  readonly normal: Vec;
}

const OPTIONS = new Set(["maxSlope", "stepHeight", "snapDistance", "airHalfLife", "strength"]);
const INPUTS = new Set(["speed", "jump", "drop"]);

/** Its friction while it stands, which leaves slopes and platforms to the solver. While it moves it has none. */
const GRIP = 100;

/** In steps of travel. Over 1, as the solver starts to slow a body just before it touches. */
const STEP_LOOKAHEAD = 1.3;

/** Walks a dynamic body through a platform game. It keeps no state outside the body, so it rolls back with the world. */
export class Character<Data = unknown> {
  readonly body: Body<Data>;
  readonly #world: World<Data>;
  readonly #build: Build;
  readonly #airHalfLife: number;
  readonly #strength: number;

  /** Fixes the body's rotation, and takes charge of its friction. */
  constructor(world: World<Data>, body: Body<Data>, given: CharacterOptions = {}) {
    if (!(world instanceof World)) refuse("Character's world", "a World", world);
    if (!(body instanceof Body)) refuse("Character's body", "a Body", body);
    if (body.type !== "dynamic") refuse("the type of a Character's body", '"dynamic"', body.type);
    if (world.bodyAt(body.index) !== body) throw new Error("Character's body belongs to another world");
    const solid = body.shapes.find((shape) => !shape.options.sensor);
    if (!solid) throw new TypeError("a Character's body must have a shape that is not a sensor");
    const { probe, skin } = skinned(solid);
    const reaches = [1, -1].map((y) => depthOf(probe, body.angle, { x: 0, y }));
    const {
      maxSlope = (50 * Math.PI) / 180,
      stepHeight = (reaches[0] + reaches[1] + 2 * skin) / 4,
      snapDistance = stepHeight,
      airHalfLife = 0.1,
      strength = 2,
    } = options("Character", given, OPTIONS);
    if (nonNegative("maxSlope", maxSlope) >= Math.PI / 2) refuse("maxSlope", "less than π/2 radians", maxSlope);
    this.#build = {
      solid,
      probe,
      skin,
      // A slope of exactly `maxSlope` is walkable, whatever the rounding.
      minUpright: cos(maxSlope) - 1e-6,
      stepHeight: nonNegative("stepHeight", stepHeight),
      snapDistance: nonNegative("snapDistance", snapDistance),
    };
    this.#airHalfLife = bound("airHalfLife", airHalfLife);
    this.#strength = bound("strength", strength);
    this.#world = world;
    this.body = body;
    if (!body.fixedRotation) body.fixedRotation = true;
  }

  /** What it stands on, or null in the air and on a slope that is too steep. */
  get ground(): Ground<Data> | null {
    const ground = this.#look().ground(1 / this.#world.stepRate);
    return ground && { body: ground.body, point: ground.point, normal: ground.normal };
  }

  get grounded(): boolean {
    return this.ground !== null;
  }

  /** Call it once before every step, with that step's `dt`: a `beforeStep` listener is the place. */
  move(input: CharacterInput, dt: number): void {
    const { speed = 0, jump = 0, drop = false } = options("move", input, INPUTS);
    finite("speed", speed);
    nonNegative("jump", jump);
    flag("drop", drop);
    positive("dt", dt);
    const { body } = this;
    const around = this.#look();
    const ground = around.ground(dt);
    if (!ground) {
      this.#fly(around, speed, dt);
    } else if (jump > 0) {
      this.#drive(moved(moved(velocityOf(ground), around.right, speed), around.up, jump), 0);
      this.#fly(around, dot(velocityOf(ground), around.right) + speed, dt);
    } else if (drop && materialOf(ground.body, "oneWay")) {
      body.dropThrough();
      // Far enough in one step that the next cast starts inside the platform, and skips it.
      this.#drive(moved(scaled(around.right, speed), around.up, -(ground.gap + 2 * this.#build.skin) / dt), 0);
    } else {
      const isAbove = ground.gap > this.#build.skin / 4;
      if (isAbove) this.#place(moved(body, around.up, -ground.gap));
      if (speed !== 0) this.#walk(around, ground, speed, dt);
      else if (isAbove || body.friction !== GRIP) this.#drive(velocityOf(ground), GRIP);
    }
  }

  #look(): Surroundings<Data> {
    return new Surroundings(this.#world, this.body, this.#build);
  }

  #walk(around: Surroundings<Data>, ground: Surface<Data>, signedSpeed: number, dt: number): void {
    const ahead = scaled(around.right, Math.sign(signedSpeed));
    const along = tangent(ground.normal, ahead);
    let speed = Math.abs(signedSpeed);
    const obstacle = around.cast(this.body, along, 2 * speed * dt);
    if (obstacle && !around.isWalkable(obstacle.normal)) {
      // Far enough on to the step for the next cast to find it underfoot.
      const stride = Math.max(0, obstacle.gap) + 2 * this.#build.skin;
      const onStep = around.stepOnto(ahead, stride);
      if (!onStep) {
        speed = Math.min(speed, this.#topSpeedInto(around, obstacle, dot(around.relativeTo(ground), along), dt));
      } else if (obstacle.gap < STEP_LOOKAHEAD * speed * dt) {
        this.#place(onStep);
        this.#drive(moved(velocityOf(ground), ahead, Math.max(0, speed - stride / dt)), 0);
        return;
      }
    }
    // Gravity acts along a slope during the step; starting half of that ahead makes the mean speed right.
    this.#drive(moved(velocityOf(ground), along, speed + (around.gravity * dot(along, around.up) * dt) / 2), 0);
  }

  /** The fastest that it may walk into an obstacle, given its `present` speed. */
  #topSpeedInto(around: Surroundings<Data>, obstacle: Surface<Data>, present: number, dt: number): number {
    if (obstacle.body.type !== "dynamic") return this.#approach(around, obstacle, dt);
    return Math.max(present, obstacle.gap / dt, 0) + this.#strength * around.gravity * dt;
  }

  #fly(around: Surroundings<Data>, wanted: number, dt: number): void {
    const velocity = { x: this.body.vx, y: this.body.vy };
    const present = dot(velocity, around.right);
    let speed = wanted + (present - wanted) * exp((-Math.LN2 * dt) / this.#airHalfLife);
    const reach = 2 * Math.max(Math.abs(wanted), Math.abs(present)) * dt;
    for (const side of [-1, 1]) {
      if (side * present <= 0 && side * speed <= side * present) continue;
      const obstacle = around.cast(this.body, scaled(around.right, side), reach);
      const most = obstacle && !around.isWalkable(obstacle.normal) ? this.#approach(around, obstacle, dt) : Infinity;
      // Steering must not brake a slide down a steep slope, either.
      if (most < Infinity) speed = side * Math.min(side * (side * present < 0 ? present : speed), most);
    }
    this.#drive(moved(velocity, around.right, speed - present), 0);
  }

  /** The fastest that it may close on a surface. One that leans back would turn a bump into a climb, so it eases up to it. */
  #approach(around: Surroundings<Data>, { normal, gap }: Surface<Data>, dt: number): number {
    return dot(normal, around.up) > 1e-3 ? Math.max(0, gap) / (2 * dt) : Infinity;
  }

  #place({ x, y }: Vec): void {
    this.body.x = x;
    this.body.y = y;
  }

  #drive({ x, y }: Vec, friction: number): void {
    const { body } = this;
    body.vx = x;
    body.vy = y;
    if (body.friction !== friction) body.friction = friction;
  }
}
