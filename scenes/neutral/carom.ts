import { type Body, box, capsule, circle, polygon, type Shape, tiles, World } from "carom";
import { type BodySpec, filterOf, type PinSpec, type ShapeSpec, type TileSpec } from "./layout.ts";
import { type BodyState, type SavedState, type Settings, type Simulation, TILES_ID } from "./simulation.ts";

function toShape(spec: ShapeSpec): Shape {
  switch (spec.kind) {
    case "circle":
      return circle(spec.radius);
    case "box":
      return box(spec.width, spec.height, { x: spec.x, y: spec.y });
    case "capsule":
      return capsule(spec.length, spec.radius);
    case "polygon":
      return polygon(spec.points);
  }
}

/** Runs a layout in Carom, through the public API and on default settings. A body's `data` is its id. */
export class CaromSimulation implements Simulation {
  readonly world: World<number>;
  private readonly bodies: Body<number>[] = [];
  private readonly shapes = new WeakMap<readonly ShapeSpec[], Shape[]>();

  constructor({ gravity, sleep, onHit }: Settings) {
    this.world = new World<number>({ gravity: { x: 0, y: gravity }, sleep });
    if (onHit) this.world.on("hit", ({ a, b }) => onHit(a.data, b.data));
  }

  add(id: number, spec: BodySpec): void {
    let shape = this.shapes.get(spec.shapes);
    if (!shape) {
      shape = spec.shapes.map(toShape);
      this.shapes.set(spec.shapes, shape);
    }
    const { category, mask } = filterOf(spec);
    this.bodies[id] = this.world.add({
      type: spec.type,
      shape,
      x: spec.x,
      y: spec.y,
      angle: spec.angle,
      vx: spec.vx,
      vy: spec.vy,
      spin: spec.spin,
      density: spec.density,
      friction: spec.friction,
      restitution: spec.restitution,
      fixedRotation: spec.fixedRotation,
      category,
      mask,
      data: id,
    });
  }

  remove(id: number): void {
    this.bodies[id].remove();
  }

  pin({ a, b, x, y, limits }: PinSpec): void {
    const ends = { a: this.bodies[a], b: this.bodies[b] };
    this.world.addJoint({ type: "revolute", ...ends, anchor: { x, y }, ...(limits && { limits: [...limits] }) });
  }

  addTiles({ rows, size }: TileSpec): void {
    this.world.add({ shape: tiles(rows, size), data: TILES_ID });
  }

  setVelocity(id: number, vx: number, vy: number): void {
    const body = this.bodies[id];
    body.vx = vx;
    body.vy = vy;
  }

  step(dt: number): void {
    this.world.step(dt);
  }

  read(): ArrayLike<number> {
    return this.world.poses();
  }

  state(id: number): BodyState {
    const { x, y, angle, vx, vy, sleeping } = this.bodies[id];
    return { x, y, angle, vx, vy, sleeping };
  }

  raycast(x: number, y: number, dx: number, dy: number): number {
    return this.world.raycast({ x, y }, { x: x + dx, y: y + dy })?.distance ?? -1;
  }

  save(): SavedState {
    const snapshot = this.world.snapshot();
    return {
      // Packed only when asked for: a rollback never needs the bytes.
      get bytes(): number {
        return snapshot.bytes.byteLength;
      },
      restore: () => void this.world.restore(snapshot),
    };
  }

  hash(): string {
    return this.world.hash();
  }
}

export function driveCarom(settings: Settings): CaromSimulation {
  return new CaromSimulation(settings);
}
