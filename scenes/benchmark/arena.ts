import { cos, sin } from "carom";
import { driveCaromWithSwarm } from "../neutral/carom-swarm.ts";
import { disc, type Layout, place, rectangle, type Variant, wall } from "../neutral/layout.ts";
import { randomVelocity, room, scaled, seeded } from "../neutral/parts.ts";
import { neutralScene } from "../neutral/scene.ts";

const SPACING = 2.45;
const ENEMY_SPEED = 3;

function layout({ size, seed }: Variant, bulletCount = 5000): Layout {
  const random = seeded(4, seed);
  const side = scaled(40, Math.sqrt(size));
  const centre = (cell: number): number => (cell - (side - 1) / 2) * SPACING;
  const free = Array.from({ length: side * side }, (_, i) => ({
    x: centre(i % side),
    y: centre(Math.floor(i / side)),
    rank: random(),
  })).sort((a, b) => a.rank - b.rank);

  const slippery = { friction: 0 };
  const bodies = room(1.25 * side, 0.2, slippery);
  for (const { x, y } of free.splice(0, scaled(200, size))) {
    bodies.push(wall(x, y, 0.5 + random() * 1.5, 0.5 + random() * 1.5, slippery));
  }

  const enemy = rectangle(0.8, 0.8);
  const firstEnemy = bodies.length;
  const enemies = free.splice(0, scaled(500, size));
  for (const { x, y } of enemies) bodies.push(place(enemy, x, y, { ...slippery, fixedRotation: true }));

  const bullet = disc(0.05);
  const shot = { ...slippery, restitution: 1, bullet: true, continuous: true, reportsHits: true };
  for (let i = 0; i < scaled(bulletCount, size); i++) {
    const cell = free[i % free.length];
    const [x, y] = [cell.x + random() * 2 - 1, cell.y + random() * 2 - 1];
    bodies.push(place(bullet, x, y, { ...shot, ...randomVelocity(random, 60) }));
  }

  return {
    gravity: 0,
    steps: 300,
    bodies,
    script(simulation, step) {
      for (let i = 0; i < enemies.length; i++) {
        const heading = i * 2.4 + step * 0.02;
        simulation.setVelocity(firstEnemy + i, ENEMY_SPEED * cos(heading), ENEMY_SPEED * sin(heading));
      }
    },
  };
}

export const arena = neutralScene(
  {
    name: "arena",
    title: "Arena",
    description: "5,000 bullets, each a body, ricochet at 60 m/s among 500 enemies and 200 blocks.",
    source: "benchmark/arena.ts",
    view: { x: 0, y: 0, width: 104, height: 104 },
  },
  layout,
);

export const arenaSwarm = neutralScene(
  {
    ...arena,
    name: "arena-swarm",
    title: "Arena, as a swarm",
    description: "The arena again, with its 5,000 bullets as members of a swarm.",
  },
  layout,
  driveCaromWithSwarm,
);

export const storm = neutralScene(
  { ...arena, name: "storm", title: "Storm", description: "100,000 members of a swarm bounce about the arena." },
  (variant) => layout(variant, 100_000),
  driveCaromWithSwarm,
);
