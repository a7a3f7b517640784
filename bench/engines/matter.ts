// Matter, at the scale of pixels that it is tuned for. It has no joint limits, so its ragdolls go without.
import Matter from "matter-js";
import { type BodySpec, filterOf, type PinSpec, type ShapeSpec } from "../../scenes/neutral/layout.ts";
import type { BodyState, Driver, Settings, Simulation } from "../../scenes/neutral/simulation.ts";
import { PeerSimulation } from "./peer.ts";

const { Bodies, Body, Composite, Constraint, Engine, Events, Sleeping, Vector } = Matter;

/** Pixels to a metre. */
const SCALE = 40;
/** Matter's velocities are in pixels a sixtieth of a second. */
const SPEED = SCALE / 60;

function toBody(shape: ShapeSpec, spec: BodySpec, options: Matter.IChamferableBodyDefinition): Matter.Body {
  const [x, y] = [spec.x * SCALE, spec.y * SCALE];
  switch (shape.kind) {
    case "circle":
      return Bodies.circle(x, y, shape.radius * SCALE, options);
    case "box":
      return Bodies.rectangle(
        x + shape.x * SCALE,
        y + shape.y * SCALE,
        shape.width * SCALE,
        shape.height * SCALE,
        options,
      );
    case "capsule": {
      const radius = shape.radius * SCALE;
      // A chamfer of the full radius would leave edges of no length.
      const rounded = { ...options, chamfer: { radius: 0.95 * radius } };
      return Bodies.rectangle(x, y, shape.length * SCALE + 2 * radius, 2 * radius, rounded);
    }
    case "polygon":
      return Bodies.fromVertices(x, y, [shape.points.map((point) => Vector.mult(point, SCALE))], options);
  }
}

class MatterSimulation extends PeerSimulation<Matter.Body> implements Simulation {
  private readonly engine: Matter.Engine;
  /** Matter has no kinematic bodies: their parts are static ones, turned by hand. */
  private readonly turning: { part: Matter.Body; spin: number; centre: Matter.Vector }[] = [];

  constructor({ gravity, sleep, onHit }: Settings) {
    super();
    this.engine = Engine.create({ gravity: { x: 0, y: gravity, scale: SCALE / 1e6 }, enableSleeping: sleep });
    if (!onHit) return;
    Events.on(this.engine, "collisionStart", ({ pairs }) => {
      for (const { bodyA, bodyB } of pairs) onHit(bodyA.plugin.id, bodyB.plugin.id);
    });
  }

  protected create(id: number, spec: BodySpec): Matter.Body {
    const parts = spec.shapes.map((shape) =>
      toBody(shape, spec, {
        isStatic: spec.type !== "dynamic",
        angle: spec.angle,
        density: spec.density / 1000,
        restitution: spec.restitution,
        // Matter's friction is not Coulomb's, so its default stands for any friction at all.
        friction: spec.friction > 0 ? 0.1 : 0,
        frictionAir: 0,
        collisionFilter: { group: 0, ...filterOf(spec) },
        plugin: { id },
      }),
    );
    const [body] = parts;
    if (spec.fixedRotation) Body.setInertia(body, Infinity);
    if (spec.type === "dynamic") {
      Body.setVelocity(body, { x: spec.vx * SPEED, y: spec.vy * SPEED });
      Body.setAngularVelocity(body, spec.spin / 60);
    } else if (spec.spin !== 0) {
      this.turning.push(...parts.map((part) => ({ part, spin: spec.spin, centre: Vector.mult(spec, SCALE) })));
    }
    Composite.add(this.engine.world, parts);
    return body;
  }

  remove(id: number): void {
    Composite.remove(this.engine.world, this.handles[id]);
  }

  pin(pin: PinSpec): void {
    const [bodyA, bodyB] = [this.handles[pin.a], this.handles[pin.b]];
    const [pointA, pointB] = [bodyA, bodyB].map((body) => Vector.sub(Vector.mult(pin, SCALE), body.position));
    // Joined bodies would collide, unless they share a negative group. Only a ragdoll's parts overlap.
    if (pin.limits) bodyB.collisionFilter.group = bodyA.collisionFilter.group ||= Body.nextGroup(true);
    // Its manual advises this stiffness for a pin.
    Composite.add(this.engine.world, Constraint.create({ bodyA, bodyB, pointA, pointB, length: 0, stiffness: 0.7 }));
  }

  setVelocity(id: number, vx: number, vy: number): void {
    Sleeping.set(this.handles[id], false);
    Body.setVelocity(this.handles[id], { x: vx * SPEED, y: vy * SPEED });
  }

  step(dt: number): void {
    // The published types lack the last two arguments.
    const rotate = Body.rotate as (body: Matter.Body, angle: number, about: Matter.Vector, withVelocity: true) => void;
    for (const { part, spin, centre } of this.turning) rotate(part, spin * dt, centre, true);
    Engine.update(this.engine, dt * 1000);
  }

  protected readPoses(): void {
    for (const { isStatic, isSleeping, plugin, position, angle } of this.engine.world.bodies) {
      if (!isStatic && !isSleeping) this.writePose(plugin.id, position.x / SCALE, position.y / SCALE, angle);
    }
  }

  state(id: number): BodyState {
    const body = this.handles[id];
    const { x, y } = Vector.div(this.turning.find(({ part }) => part === body)?.centre ?? body.position, SCALE);
    const velocity = Vector.div(Body.getVelocity(body), SPEED);
    return { x, y, angle: body.angle, vx: velocity.x, vy: velocity.y, sleeping: body.isSleeping };
  }
}

export const driveMatter: Driver = (settings) => new MatterSimulation(settings);
