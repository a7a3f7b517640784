// Box2D v3, in its SIMD build, on one thread, with the four substeps that its manual advises.
import loadBox2d from "box2d3-wasm";
import { type BodySpec, filterOf, type PinSpec, type ShapeSpec } from "../../scenes/neutral/layout.ts";
import type { BodyState, Driver, Settings, Simulation } from "../../scenes/neutral/simulation.ts";
import { PeerSimulation } from "./peer.ts";
import { toLocal } from "./translate.ts";

const b2 = await loadBox2d({ pthreadCount: 0 });

/** The package falls back to a build without SIMD on a page that is not cross-origin isolated. */
export const usesSimd = !(b2.HEAPU8.buffer instanceof ArrayBuffer);

type BodyId = ReturnType<typeof b2.b2CreateBody>;
type ShapeId = ReturnType<typeof b2.b2CreateCircleShape>;

const SUBSTEPS = 4;
const TYPES = {
  static: b2.b2BodyType.b2_staticBody,
  kinematic: b2.b2BodyType.b2_kinematicBody,
  dynamic: b2.b2BodyType.b2_dynamicBody,
};
/** The C struct `b2BodyMoveEvent`, in 32-bit words. */
const MOVE_EVENT = { x: 1, y: 2, cosine: 3, sine: 4, bodyIndex: 5, length: 8 };

// Every wrapper costs a call into WebAssembly to make or to reach, so each is made once.
const bodyDef = b2.b2DefaultBodyDef();
const { position, rotation, linearVelocity, motionLocks } = bodyDef;
const shapeDef = b2.b2DefaultShapeDef();
const { material, filter } = shapeDef;
const circle = new b2.b2Circle();
circle.center.Set(0, 0);
const capsule = new b2.b2Capsule();
const [first, second] = [new b2.b2Vec2(0, 0), new b2.b2Vec2(0, 0)];
const unturned = b2.b2MakeRot(0);
const everything = b2.b2DefaultQueryFilter();

function addShape(body: BodyId, spec: ShapeSpec): ShapeId {
  if (spec.kind === "circle") {
    circle.radius = spec.radius;
    return b2.b2CreateCircleShape(body, shapeDef, circle);
  }
  if (spec.kind === "capsule") {
    capsule.center1.Set(-spec.length / 2, 0);
    capsule.center2.Set(spec.length / 2, 0);
    capsule.radius = spec.radius;
    return b2.b2CreateCapsuleShape(body, shapeDef, capsule);
  }
  if (spec.kind === "box") first.Set(spec.x, spec.y);
  const polygon =
    spec.kind === "box"
      ? b2.b2MakeOffsetBox(spec.width / 2, spec.height / 2, first, unturned)
      : b2.b2MakePolygon(b2.b2ComputeHull(spec.points.map(({ x, y }) => new b2.b2Vec2(x, y))), 0);
  const shape = b2.b2CreatePolygonShape(body, shapeDef, polygon);
  polygon.delete();
  return shape;
}

class Box2dSimulation extends PeerSimulation<BodyId> implements Simulation {
  private readonly world: ReturnType<typeof b2.b2CreateWorld>;
  private readonly onHit: Settings["onHit"];
  private readonly idOfBody: number[] = [];
  private readonly idOfShape: number[] = [];

  constructor({ gravity, sleep, onHit }: Settings) {
    super();
    const worldDef = b2.b2DefaultWorldDef();
    worldDef.gravity.Set(0, gravity);
    worldDef.enableSleep = sleep;
    this.world = b2.b2CreateWorld(worldDef);
    this.onHit = onHit;
  }

  protected create(id: number, spec: BodySpec): BodyId {
    bodyDef.type = TYPES[spec.type];
    position.Set(spec.x, spec.y);
    rotation.c = Math.cos(spec.angle);
    rotation.s = Math.sin(spec.angle);
    linearVelocity.Set(spec.vx, spec.vy);
    bodyDef.angularVelocity = spec.spin;
    bodyDef.isBullet = spec.continuous;
    motionLocks.angularZ = spec.fixedRotation;
    const body = b2.b2CreateBody(this.world, bodyDef);
    this.idOfBody[body.index1] = id;

    const { category, mask } = filterOf(spec);
    filter.categoryBits = category;
    filter.maskBits = mask;
    shapeDef.density = spec.density;
    shapeDef.enableContactEvents = spec.reportsHits && this.onHit !== undefined;
    material.friction = spec.friction;
    material.restitution = spec.restitution;
    for (const shape of spec.shapes) this.idOfShape[addShape(body, shape).index1] = id;
    return body;
  }

  remove(id: number): void {
    b2.b2DestroyBody(this.handles[id]);
  }

  pin(pin: PinSpec): void {
    const joint = b2.b2DefaultRevoluteJointDef();
    const [a, b] = [toLocal(pin, this.state(pin.a)), toLocal(pin, this.state(pin.b))];
    joint.base.bodyIdA = this.handles[pin.a];
    joint.base.bodyIdB = this.handles[pin.b];
    joint.base.localFrameA.p.Set(a.x, a.y);
    joint.base.localFrameB.p.Set(b.x, b.y);
    joint.enableLimit = pin.limits !== undefined;
    if (pin.limits) [joint.lowerAngle, joint.upperAngle] = pin.limits;
    b2.b2CreateRevoluteJoint(this.world, joint);
    joint.delete();
  }

  setVelocity(id: number, vx: number, vy: number): void {
    first.Set(vx, vy);
    b2.b2Body_SetLinearVelocity(this.handles[id], first);
  }

  step(dt: number): void {
    b2.b2World_Step(this.world, dt, SUBSTEPS);
    if (!this.onHit) return;
    const events = b2.b2World_GetContactEvents(this.world);
    for (let i = 0, count = events.beginCount; i < count; i++) {
      const event = events.GetBeginEvent(i);
      this.onHit(this.idOfShape[event.shapeIdA.index1], this.idOfShape[event.shapeIdB.index1]);
      event.delete();
    }
    events.delete();
  }

  /** Reads the move events straight from the heap, which is far faster than any documented route. */
  protected readPoses(): void {
    const events = b2.b2World_GetBodyEvents(this.world);
    const words: Uint32Array = b2.HEAPU32;
    const floats = new Float32Array(words.buffer);
    let at = words[(events as unknown as { $$: { ptr: number } }).$$.ptr >> 2] >> 2;
    for (let left = events.moveCount; left > 0; left--, at += MOVE_EVENT.length) {
      const id = this.idOfBody[words[at + MOVE_EVENT.bodyIndex]];
      const angle = Math.atan2(floats[at + MOVE_EVENT.sine], floats[at + MOVE_EVENT.cosine]);
      this.writePose(id, floats[at + MOVE_EVENT.x], floats[at + MOVE_EVENT.y], angle);
    }
    events.delete();
  }

  state(id: number): BodyState {
    const body = this.handles[id];
    const [transform, velocity] = [b2.b2Body_GetTransform(body), b2.b2Body_GetLinearVelocity(body)];
    const { p, q } = transform;
    const sleeping = !b2.b2Body_IsAwake(body);
    // The package's GetAngle is an approximation, too coarse to measure a joint's gap with.
    const state = { x: p.x, y: p.y, angle: Math.atan2(q.s, q.c), vx: velocity.x, vy: velocity.y, sleeping };
    transform.delete();
    velocity.delete();
    return state;
  }

  raycast(x: number, y: number, dx: number, dy: number): number {
    first.Set(x, y);
    second.Set(dx, dy);
    const result = b2.b2World_CastRayClosest(this.world, first, second, everything);
    const distance = result.hit ? result.fraction * Math.sqrt(dx * dx + dy * dy) : -1;
    result.delete();
    return distance;
  }

  dispose(): void {
    b2.b2DestroyWorld(this.world);
  }
}

export const driveBox2d: Driver = (settings) => new Box2dSimulation(settings);
