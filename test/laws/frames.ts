// Law C8: a scene has the same result at any scale, either way up, and anywhere. A law is written once, in metres
// with y up, against a view that maps each call on to a real world in another frame, and maps each answer back.
import { type Shape, shapeFrom, shapeToJSON, type Vec, World } from "carom";
import { test } from "vitest";
import { turned, vec } from "../support.ts";

/** A copy of `values` with each of those present passed through its converter. */
function convert(values, converters) {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, converters[key]?.(value) ?? value]));
}

export class Frame {
  scale = 1;
  /** -1 mirrors y. */
  flip = 1;
  tilt = 0;
  offset = 0;
  /** Costly scenes run at full size in the home frame only. */
  readonly isHome: boolean;

  constructor(change: Partial<Frame> = {}) {
    Object.assign(this, change);
    this.isHome = Object.keys(change).length === 0;
  }

  length = (length: number) => length * this.scale;
  mass = (mass: number) => mass * this.scale ** 2;
  force = (force: number) => force * this.scale ** 3;
  turn = (angle: number) => angle * this.flip;
  local = ({ x, y }: Vec) => vec(x * this.scale, y * this.scale * this.flip);
  vector = (v: Vec) => turned(this.local(v), this.tilt);
  point = (p: Vec) => vec(this.vector(p).x + this.offset, this.vector(p).y + this.offset);
  directionBack = (v: Vec) => vec(turned(v, -this.tilt).x, turned(v, -this.tilt).y * this.flip);
  vectorBack = (v: Vec) => this.directionBack(vec(v.x / this.scale, v.y / this.scale));
  pointBack = (p: Vec) => this.vectorBack(vec(p.x - this.offset, p.y - this.offset));

  shape = (shape: Shape) => {
    const { length, local, turn } = this;
    const sizes = { radius: length, width: length, height: length, length, size: length };
    const { options = {}, ...json } = convert(shapeToJSON(shape), { ...sizes, points: (list) => list.map(local) });
    const placed = convert(options, { radius: length, x: length, y: (y) => turn(length(y)), angle: turn });
    if (json.kind === "tiles" && this.flip < 0) {
      json.rows.reverse();
      placed.y = (placed.y ?? 0) - json.rows.length * json.size;
    }
    return shapeFrom({ ...json, options: placed });
  };

  motion({ x = 0, y = 0, vx = 0, vy = 0 }) {
    const velocity = this.vector(vec(vx, vy));
    return { ...this.point(vec(x, y)), vx: velocity.x, vy: velocity.y };
  }

  /** A world with no gravity. */
  space = (options = {}) => new WorldView(this, options);
  earth = (options = {}) => new WorldView(this, { gravity: vec(0, -10), ...options });
}

function listen(frame: Frame, source, name: string, listener) {
  const view = (body) => body.data;
  const back = {
    a: view,
    b: view,
    body: view,
    point: frame.pointBack,
    normal: frame.directionBack,
    speed: (speed) => speed / frame.scale,
    impulse: (impulse) => impulse / frame.force(1),
  };
  return source.on(name, (event) => listener(convert(event, back)));
}

function bodyView(frame: Frame, real) {
  const velocity = () => frame.vectorBack(vec(real.vx, real.vy));
  // biome-ignore format: a table
  return {
    real,
    get x() { return frame.pointBack(real).x; },
    get y() { return frame.pointBack(real).y; },
    get vx() { return velocity().x; },
    get vy() { return velocity().y; },
    get angle() { return frame.turn(real.angle - frame.tilt); },
    get spin() { return frame.turn(real.spin); },
    get mass() { return real.mass / frame.mass(1); },
    get inertia() { return real.inertia / frame.scale ** 4; },
    on: (name: string, listener) => listen(frame, real, name, listener),
    place: (x: number, y: number) => Object.assign(real, frame.point(vec(x, y))),
    launch(vx: number, vy: number) {
      const { x, y } = frame.vector(vec(vx, vy));
      Object.assign(real, { vx: x, vy: y });
    },
    applyForce: ({ x, y }: Vec) => real.applyForce(frame.vector(vec(frame.mass(x), frame.mass(y)))),
  };
}

class WorldView {
  readonly real: World;

  constructor(
    readonly frame: Frame,
    options,
  ) {
    this.real = new World(convert(options, { gravity: frame.vector }));
  }

  step = (dt: number) => this.real.step(dt);
  on = (name: string, listener) => listen(this.frame, this.real, name, listener);

  add({ angle = 0, ...options }) {
    const { frame } = this;
    const real = this.real.add({
      ...convert(options, { shape: frame.shape, mass: frame.mass, spin: frame.turn, oneWay: frame.local }),
      ...frame.motion(options),
      angle: frame.turn(angle) + frame.tilt,
    });
    real.data = bodyView(frame, real);
    return real.data;
  }

  /** A swarm of one member, which reads like a body. */
  addMember({ x, y, vx, vy, ...options }) {
    const { frame } = this;
    const swarm = this.real.addSwarm(convert(options, { radius: frame.length, mass: frame.mass }));
    swarm.spawn(frame.motion({ x, y, vx, vy }));
    // biome-ignore format: a table
    return bodyView(frame, {
      get x() { return swarm.positions()[0]; },
      get y() { return swarm.positions()[1]; },
      get vx() { return swarm.velocities()[0]; },
      get vy() { return swarm.velocities()[1]; },
      mass: swarm.mass,
      on: (name, listener) => swarm.on(name, listener),
    });
  }

  addJoint(options) {
    const { point, vector, length, force, turn } = this.frame;
    const real = (view) => view.real;
    const travel = options.type === "revolute" ? turn : length;
    const speed = options.type === "prismatic" ? length : turn;
    return this.real.addJoint(
      convert(options, {
        ...{ a: real, b: real, anchor: point, anchorA: point, anchorB: point, target: point, axis: vector },
        ...{ length, breakForce: force, maxForce: force },
        limits: (limits) => limits.map(travel).sort((p, q) => p - q),
        motor: (motor) => convert(motor, { speed, maxForce: force, maxTorque: (torque) => length(force(torque)) }),
      }),
    );
  }
}

const OTHER_FRAMES = {
  "times 100": new Frame({ scale: 100 }),
  "times 0.01": new Frame({ scale: 0.01 }),
  "y down": new Frame({ flip: -1 }),
  "far from the origin": new Frame({ offset: 1e6 }),
  tilted: new Frame({ tilt: 0.7 }),
};

/** Tests a law as written, and again in each of the other frames. */
export function law(name: string, check: (frame: Frame) => void) {
  test(name, () => check(new Frame()));
  for (const [change, frame] of Object.entries(OTHER_FRAMES)) test(`C8 ${change}: ${name}`, () => check(frame));
}
