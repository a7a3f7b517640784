// What a character can tell about the ground and the way ahead. All of it is read from the world as it is now, and
// nothing is remembered, so restoring a world restores its characters.
import type { Material, Shape } from "../shapes/index.ts";
import type { Vec } from "../vec.ts";
import type { Body } from "../world/body.ts";
import type { CastOptions } from "../world/queries.ts";
import type { World } from "../world/world.ts";
import { depthOf } from "./stature.ts";
import { dot, moved, scaled, tangent } from "./vectors.ts";

/** The most casts spent on retracing a step. */
const MOST_LOOKS = 16;

export interface Surface<Data> {
  readonly body: Body<Data>;
  readonly point: Vec;
  /** Toward the character. */
  readonly normal: Vec;
  /** How far the character can go before it touches. */
  readonly gap: number;
}

export interface Build {
  /** The shape that the character walks with. */
  readonly solid: Shape;
  /** That shape, less `skin` all round: casts skip whatever they start in. */
  readonly probe: Shape;
  readonly skin: number;
  /** The cosine of the steepest walkable slope. */
  readonly minUpright: number;
  readonly stepHeight: number;
  readonly snapDistance: number;
}

/** Casts and contacts do not say which shape they met, so only a lone shape's own value can stand for its body's. */
export function materialOf<Data, K extends keyof Material>(body: Body<Data>, name: K): Material[K] {
  const own: Partial<Material> = body.shapes.length === 1 ? body.shapes[0].options : {};
  return (own[name] ?? body[name]) as Material[K];
}

/** The velocity of the surface itself, a conveyor's belt included. */
export function velocityOf<Data>({ body, point, normal }: Surface<Data>): Vec {
  const center = body.centerOfMass;
  const belt = materialOf(body, "surfaceSpeed");
  return {
    x: body.vx - body.spin * (point.y - center.y) + belt * normal.y,
    y: body.vy + body.spin * (point.x - center.x) - belt * normal.x,
  };
}

export class Surroundings<Data> {
  readonly gravity: number;
  readonly up: Vec;
  /** Level, and toward +x; toward +y if gravity runs along x. */
  readonly right: Vec;
  private readonly filter: CastOptions<Data>;

  constructor(
    private readonly world: World<Data>,
    private readonly body: Body<Data>,
    private readonly build: Build,
  ) {
    const pull = scaled(world.gravity, body.gravityScale);
    this.gravity = Math.sqrt(dot(pull, pull));
    if (this.gravity === 0) throw new RangeError("a Character needs gravity, to know which way is up");
    this.up = scaled(pull, -1 / this.gravity);
    this.right = tangent(this.up, pull.y === 0 ? { x: 0, y: 1 } : { x: 1, y: 0 });
    const { category = body.category, mask = body.mask } = build.solid.options;
    this.filter = { mask, category, ignore: body };
  }

  /** The body's velocity as seen from a surface. */
  relativeTo(surface: Surface<Data>): Vec {
    return moved({ x: this.body.vx, y: this.body.vy }, velocityOf(surface), -1);
  }

  /** The first solid thing that the character would meet within `reach`, going from `from` along a unit vector. */
  cast(from: Vec, along: Vec, reach: number): Surface<Data> | null {
    const { probe, skin } = this.build;
    const pose = { x: from.x, y: from.y, angle: this.body.angle };
    const hit = this.world.shapecast(probe, pose, moved(from, along, reach + 4 * skin), this.filter);
    if (!hit) return null;
    const gap = hit.distance - skin / Math.max(1 / 4, -dot(along, hit.normal));
    return gap <= reach ? { body: hit.body, point: hit.point, normal: hit.normal, gap } : null;
  }

  isWalkable(normal: Vec): boolean {
    return dot(normal, this.up) >= this.build.minUpright;
  }

  /** What the character stands on, or has only just walked off the edge of and should be put back on. */
  ground(dt: number): Surface<Data> | null {
    const { body, build } = this;
    // A hop that would not clear the skin, and a step's worth of falling, do not count as leaving a surface.
    const stillness = Math.sqrt(2 * this.gravity * build.skin) + this.gravity * dt;
    const parting = (surface: Surface<Data>): number => dot(this.relativeTo(surface), surface.normal);

    let touched: Surface<Data> | null = null;
    for (const contact of body.contacts()) {
      if (contact.sensor) continue;
      const surface = { body: contact.body, point: contact.point, normal: scaled(contact.normal, -1), gap: 0 };
      if (parting(surface) < (touched ? parting(touched) : stillness) && this.bears(surface, body)) touched = surface;
    }
    if (touched) return touched;
    const travel = Math.sqrt(body.vx * body.vx + body.vy * body.vy) * dt;
    const below = this.footing(body, Math.max(build.snapDistance, 2 * travel, build.skin));
    if (!below || (below.gap <= build.skin && Math.abs(parting(below)) < stillness)) return below;
    const velocity = this.relativeTo(below);
    const follows = (surface: Surface<Data>): boolean => parting(surface) < stillness;
    if (below.gap <= build.skin + travel / 4 && this.isTurning(velocity, dt, follows)) return below;
    const slack = 2 * build.skin + this.gravity * dt * dt;
    const wasWalking = this.retrace(velocity, dt).some((place) => {
      const surface = this.footing(place, 4 * slack);
      return surface && surface.gap * dot(surface.normal, this.up) <= slack && follows(surface);
    });
    return wasWalking ? below : null;
  }

  /** At the foot of a slope the solver starts to turn a body before it touches, so that it follows neither surface. */
  private isTurning(velocity: Vec, dt: number, follows: (surface: Surface<Data>) => boolean): boolean {
    const sideways = dot(velocity, this.right);
    const rises = dot(velocity, this.up) > 0;
    const toward = scaled(this.right, Math.sign(sideways) * (rises ? 1 : -1));
    const slope = this.cast(this.body, toward, Math.abs(sideways) * dt);
    return slope !== null && (rises ? follows(slope) : dot(velocity, slope.normal) > 0) && this.bears(slope, this.body);
  }

  /** Places on its path through the last step. It was walking if it followed a surface at one; a jump parts from all. */
  private retrace(velocity: Vec, dt: number): Vec[] {
    const speed = Math.sqrt(dot(velocity, velocity));
    const path = speed * dt + 2 * this.build.skin;
    const length = speed === 0 ? 0 : Math.min(MOST_LOOKS, Math.ceil(path / this.build.skin));
    return Array.from({ length }, (_, i) => moved(this.body, velocity, (path / speed) * (i / length - 1)));
  }

  /** Where the character would stand if it stepped up, and `distance` ahead along a level unit vector. */
  stepOnto(ahead: Vec, distance: number): Vec | null {
    const { body, up } = this;
    const { stepHeight, skin } = this.build;
    const lift = this.cast(body, up, stepHeight + skin)?.gap ?? stepHeight + skin;
    const lifted = moved(body, up, lift);
    if (stepHeight === 0 || this.cast(lifted, ahead, distance)) return null;
    const over = moved(lifted, ahead, distance);
    const tread = this.footing(over, lift);
    return tread && this.isLow(tread.point, body) ? moved(over, up, -tread.gap) : null;
  }

  private footing(from: Vec, reach: number): Surface<Data> | null {
    const surface = this.cast(from, scaled(this.up, -1), reach);
    return surface && this.bears(surface, moved(from, this.up, -surface.gap)) ? surface : null;
  }

  /** Whether `point` is at most a step above the soles of a character at `origin`. */
  private isLow(point: Vec, origin: Vec): boolean {
    const { probe, skin, stepHeight } = this.build;
    return (
      dot(moved(point, origin, -1), this.up) + depthOf(probe, this.body.angle, this.up) + skin <= stepHeight + skin / 2
    );
  }

  /** Whether a character at `origin` can stand on it. Round feet meet a stair's edge steeply, so look past the edge. */
  private bears({ point, normal }: Surface<Data>, origin: Vec): boolean {
    if (this.isWalkable(normal)) return true;
    if (dot(normal, this.up) <= 0 || !this.isLow(point, origin)) return false;
    const { skin } = this.build;
    const past = moved(point, this.right, -Math.sign(dot(normal, this.right)) * skin);
    const tread = this.world.raycast(moved(past, this.up, 2 * skin), moved(past, this.up, -2 * skin), this.filter);
    return tread !== null && this.isWalkable(tread.normal);
  }
}
