// Rapier on its default settings. One driver serves both of its builds.
import type Rapier from "@dimforge/rapier2d-compat";
import { type BodySpec, filterOf, type PinSpec, type ShapeSpec } from "../../scenes/neutral/layout.ts";
import type { BodyState, Driver, SavedState, Settings, Simulation } from "../../scenes/neutral/simulation.ts";
import { PeerSimulation } from "./peer.ts";
import { toLocal } from "./translate.ts";

type Library = typeof Rapier;

function describeShape({ ColliderDesc }: Library, spec: ShapeSpec): Rapier.ColliderDesc {
  switch (spec.kind) {
    case "circle":
      return ColliderDesc.ball(spec.radius);
    case "box":
      return ColliderDesc.cuboid(spec.width / 2, spec.height / 2).setTranslation(spec.x, spec.y);
    case "capsule":
      return ColliderDesc.capsule(spec.length / 2, spec.radius).setRotation(Math.PI / 2);
    case "polygon":
      return ColliderDesc.convexHull(
        new Float32Array(spec.points.flatMap(({ x, y }) => [x, y])),
      ) as Rapier.ColliderDesc;
  }
}

const DESCRIBERS = { static: "fixed", kinematic: "kinematicVelocityBased", dynamic: "dynamic" } as const;

class RapierSimulation extends PeerSimulation<Rapier.RigidBody> implements Simulation {
  private readonly rapier: Library;
  private readonly settings: Settings;
  private readonly world: Rapier.World;
  private readonly events: Rapier.EventQueue | undefined;
  private readonly idOfCollider = new Map<number, number>();
  private readonly moving = new Set<Rapier.RigidBody>();
  private readonly vector = { x: 0, y: 0 };
  private readonly ray: Rapier.Ray;

  constructor(rapier: Library, settings: Settings) {
    super();
    this.rapier = rapier;
    this.settings = settings;
    this.world = new rapier.World({ x: 0, y: settings.gravity });
    this.events = settings.onHit && new rapier.EventQueue(true);
    this.ray = new rapier.Ray({ x: 0, y: 0 }, { x: 0, y: 0 });
  }

  protected create(id: number, spec: BodySpec): Rapier.RigidBody {
    const { RigidBodyDesc, CoefficientCombineRule, ActiveEvents } = this.rapier;
    const description = RigidBodyDesc[DESCRIBERS[spec.type]]()
      .setTranslation(spec.x, spec.y)
      .setRotation(spec.angle)
      .setLinvel(spec.vx, spec.vy)
      .setAngvel(spec.spin)
      .setCanSleep(this.settings.sleep)
      .setCcdEnabled(spec.continuous)
      .setUserData(id);
    if (spec.fixedRotation) description.lockRotations();
    const body = this.world.createRigidBody(description);
    const { category, mask } = filterOf(spec);
    for (const shape of spec.shapes) {
      const collider = describeShape(this.rapier, shape)
        .setDensity(spec.density)
        .setFriction(spec.friction)
        .setRestitution(spec.restitution)
        // The other engines take the larger restitution, where Rapier would take the mean.
        .setRestitutionCombineRule(CoefficientCombineRule.Max)
        .setCollisionGroups((category << 16) | mask);
      if (this.events && spec.reportsHits) collider.setActiveEvents(ActiveEvents.COLLISION_EVENTS);
      const { handle } = this.world.createCollider(collider, body);
      if (this.events) this.idOfCollider.set(handle, id);
    }
    if (spec.type !== "static" && !this.settings.sleep) this.moving.add(body);
    return body;
  }

  remove(id: number): void {
    this.moving.delete(this.handles[id]);
    this.world.removeRigidBody(this.handles[id]);
  }

  pin(pin: PinSpec): void {
    const data = this.rapier.JointData.revolute(toLocal(pin, this.state(pin.a)), toLocal(pin, this.state(pin.b)));
    const joint = this.world.createImpulseJoint(data, this.handles[pin.a], this.handles[pin.b], true);
    joint.setContactsEnabled(false);
    if (pin.limits) (joint as Rapier.RevoluteImpulseJoint).setLimits(...pin.limits);
  }

  setVelocity(id: number, vx: number, vy: number): void {
    this.vector.x = vx;
    this.vector.y = vy;
    this.handles[id].setLinvel(this.vector, true);
  }

  step(dt: number): void {
    this.world.timestep = dt;
    this.world.step(this.events);
    this.events?.drainCollisionEvents((a, b, started) => {
      if (started) this.settings.onHit?.(this.idOfCollider.get(a) as number, this.idOfCollider.get(b) as number);
    });
  }

  /** Asking Rapier which bodies are awake pays only if some may sleep. */
  protected readPoses(): void {
    const readPose = (body: Rapier.RigidBody): void => {
      const { x, y } = body.translation(this.vector);
      this.writePose(body.userData as number, x, y, body.rotation());
    };
    if (this.settings.sleep) this.world.forEachActiveRigidBody(readPose);
    else this.moving.forEach(readPose);
  }

  state(id: number): BodyState {
    const body = this.handles[id];
    const [{ x, y }, velocity] = [body.translation(), body.linvel()];
    return { x, y, angle: body.rotation(), vx: velocity.x, vy: velocity.y, sleeping: body.isSleeping() };
  }

  raycast(x: number, y: number, dx: number, dy: number): number {
    const { origin, dir } = this.ray;
    origin.x = x;
    origin.y = y;
    dir.x = dx;
    dir.y = dy;
    const hit = this.world.castRay(this.ray, 1, true);
    return hit ? hit.timeOfImpact * Math.sqrt(dx * dx + dy * dy) : -1;
  }

  save(): SavedState {
    const bytes = this.world.takeSnapshot();
    return {
      bytes: bytes.length,
      restore: () => {
        const copy = this.rapier.World.restoreSnapshot(bytes);
        return () => copy.free();
      },
    };
  }

  dispose(): void {
    this.world.free();
  }
}

/** The two builds' types are alike, but not the same to the compiler. */
export async function rapierDriver(module: Promise<unknown>): Promise<Driver> {
  const rapier = ((await module) as { default: Library }).default;
  await rapier.init();
  return (settings) => new RapierSimulation(rapier, settings);
}
