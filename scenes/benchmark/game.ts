import {
  type BodySpec,
  disc,
  type Layout,
  type PinSpec,
  pill,
  place,
  rectangle,
  type Variant,
  wall,
} from "../neutral/layout.ts";
import { type Random, room, scaled, seeded } from "../neutral/parts.ts";
import { neutralScene } from "../neutral/scene.ts";

const HALF = 15;
/** Steps between one character's hops. */
const HOP_PERIOD = 80;
const [CRATE, BALL, LINK, CHARACTER] = [rectangle(0.8, 0.8), disc(0.3), pill(0.4, 0.08), pill(0.7, 0.3)];

/** One screen of the game, with its middle at the origin. Its twenty characters come last. */
function screen(random: Random): { bodies: BodySpec[]; pins: PinSpec[] } {
  const bodies = room(HALF, 1);
  const pins: PinSpec[] = [];
  for (let ledge = 0; ledge < 10; ledge++) {
    const [x, y] = [(ledge % 2 ? 1 : -1) * (7 + 3 * random()), -11 + 2.2 * ledge];
    bodies.push(wall(x, y, 6, 0.4));
    for (let i = 0; i < 3; i++) bodies.push(place(CRATE, x, y + 0.6 + 0.8 * i));
  }
  bodies.push(place(rectangle(7, 0.3), 0, -10.5, { type: "kinematic", spin: 1 }));
  for (let i = 0; i < 10; i++) {
    const ceiling = 1;
    pins.push({ a: i === 0 ? ceiling : bodies.length - 1, b: bodies.length, x: 0.5 * i, y: 14 });
    bodies.push(place(LINK, 0.5 * i + 0.25, 14));
  }
  for (let i = 0; i < 25; i++) bodies.push(place(BALL, i - 12, 13, { restitution: 0.6, vx: 6 * random() - 3 }));
  for (let i = 0; i < 20; i++) {
    const upright = { angle: Math.PI / 2, fixedRotation: true, friction: 0.2, reportsHits: true };
    bodies.push(place(CHARACTER, 1.4 * i - 13.3, -HALF + 0.65, upright));
  }
  return { bodies, pins };
}

/** Other sizes set more screens side by side. */
function layout({ size, seed }: Variant): Layout {
  const random = seeded(7, seed);
  const bodies: BodySpec[] = [];
  const pins: PinSpec[] = [];
  for (let i = 0; i < scaled(1, size); i++) {
    const [first, shift, next] = [bodies.length, i * (2 * HALF + 3), screen(random)];
    bodies.push(...next.bodies.map((body) => ({ ...body, x: body.x + shift })));
    pins.push(...next.pins.map(({ a, b, x, y }) => ({ a: a + first, b: b + first, x: x + shift, y })));
  }
  const characters = [...bodies.keys()].filter((id) => bodies[id].shapes === CHARACTER);
  const hops = Array.from({ length: 101 }, () => ({ vx: 12 * random() - 6, vy: 4 + 7 * random() }));
  return {
    gravity: -10,
    steps: 3000,
    sleep: true,
    bodies,
    pins,
    script(simulation, step) {
      for (const id of characters) {
        if ((step + 4 * id) % HOP_PERIOD !== 0) continue;
        const { vx, vy } = hops[(step + id) % hops.length];
        simulation.setVelocity(id, vx, vy);
      }
    },
  };
}

export const game = neutralScene(
  {
    name: "game",
    title: "A typical game",
    description: "100 bodies: ledges, crates, balls, a chain, a turning paddle and twenty hopping characters.",
    source: "benchmark/game.ts",
    view: { x: 0, y: 0, width: 34, height: 34 },
  },
  layout,
);
