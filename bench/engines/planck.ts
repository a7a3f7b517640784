// Planck, with the iteration counts that its manual advises.
import { type Body, Box, Circle, Polygon, RevoluteJoint, Serializer, type Shape, World } from "planck";
import { type BodySpec, filterOf, type PinSpec, type ShapeSpec } from "../../scenes/neutral/layout.ts";
import type { BodyState, Driver, SavedState, Settings, Simulation } from "../../scenes/neutral/simulation.ts";
import { PeerSimulation } from "./peer.ts";

/** Planck has no capsule, so one is a box and two circles. */
function toShapes(spec: ShapeSpec): Shape[] {
  switch (spec.kind) {
    case "circle":
      return [new Circle(spec.radius)];
    case "box":
      return [new Box(spec.width / 2, spec.height / 2, spec, 0)];
    case "capsule": {
      const ends = [-0.5, 0.5].map((side) => new Circle({ x: side * spec.length, y: 0 }, spec.radius));
      return [new Box(spec.length / 2, spec.radius), ...ends];
    }
    case "polygon":
      return [new Polygon([...spec.points])];
  }
}

const idOf = (body: Body): number => body.getUserData() as number;

class PlanckSimulation extends PeerSimulation<Body> implements Simulation {
  private readonly world: World;

  constructor({ gravity, sleep, onHit }: Settings) {
    super();
    this.world = new World({ gravity: { x: 0, y: gravity }, allowSleep: sleep });
    if (!onHit) return;
    this.world.on("begin-contact", (contact) => {
      onHit(idOf(contact.getFixtureA().getBody()), idOf(contact.getFixtureB().getBody()));
    });
  }

  protected create(id: number, spec: BodySpec): Body {
    const { type, x, y, angle, fixedRotation, density, friction, restitution } = spec;
    const motion = { linearVelocity: { x: spec.vx, y: spec.vy }, angularVelocity: spec.spin, fixedRotation };
    const body = this.world.createBody({ type, position: { x, y }, angle, ...motion, bullet: spec.continuous });
    body.setUserData(id);
    const { category, mask } = filterOf(spec);
    for (const shape of spec.shapes.flatMap(toShapes)) {
      body.createFixture(shape, { density, friction, restitution, filterCategoryBits: category, filterMaskBits: mask });
    }
    return body;
  }

  remove(id: number): void {
    this.world.destroyBody(this.handles[id]);
  }

  pin({ a, b, x, y, limits }: PinSpec): void {
    const options = limits ? { enableLimit: true, lowerAngle: limits[0], upperAngle: limits[1] } : {};
    this.world.createJoint(new RevoluteJoint(options, this.handles[a], this.handles[b], { x, y }));
  }

  setVelocity(id: number, vx: number, vy: number): void {
    this.handles[id].setLinearVelocity({ x: vx, y: vy });
  }

  step(dt: number): void {
    this.world.step(dt, 8, 3);
  }

  protected readPoses(): void {
    for (let body = this.world.getBodyList(); body; body = body.getNext()) {
      if (body.isStatic() || !body.isAwake()) continue;
      const { x, y } = body.getPosition();
      this.writePose(idOf(body), x, y, body.getAngle());
    }
  }

  state(id: number): BodyState {
    const body = this.handles[id];
    const [{ x, y }, velocity] = [body.getPosition(), body.getLinearVelocity()];
    return { x, y, angle: body.getAngle(), vx: velocity.x, vy: velocity.y, sleeping: !body.isAwake() };
  }

  raycast(x: number, y: number, dx: number, dy: number): number {
    let closest = -1;
    this.world.rayCast({ x, y }, { x: x + dx, y: y + dy }, (_fixture, _point, _normal, fraction) => {
      closest = fraction * Math.sqrt(dx * dx + dy * dy);
      return fraction;
    });
    return closest;
  }

  save(): SavedState {
    const text = JSON.stringify(Serializer.toJson(this.world));
    return { bytes: text.length, restore: () => void Serializer.fromJson(JSON.parse(text)) };
  }
}

export const drivePlanck: Driver = (settings) => new PlanckSimulation(settings);
