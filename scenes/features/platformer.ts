import { box, Character, capsule, cos, polygon, tiles, World } from "carom";
import type { Control, Scene, Stage } from "../scene.ts";

const RUN_SPEED = 6;
const JUMP_SPEED = 11;

/** Top row first. */
const MAP = [
  "#..............................#",
  "#..............................#",
  "#..............................#",
  "#..............................#",
  "#..............................#",
  "#..............................#",
  "#######...............####.....#",
  "#..............................#",
  "#..............................#",
  "#..............................#",
  "#..............................#",
  "#..............................#",
  "################################",
];

function buildLevel(world: World): void {
  const rows = MAP.map((row) => [...row].map((cell) => cell === "#")).reverse();
  world.add({ shape: tiles(rows, 1), y: -1 });
  const hill = [
    { x: 0, y: 0 },
    { x: 3, y: 1.5 },
    { x: 5, y: 1.5 },
    ...[1.2, 0.9, 0.6, 0.3, 0].flatMap((y, i) => [
      { x: 5 + 0.7 * i, y: y + 0.3 },
      { x: 5 + 0.7 * i, y },
    ]),
  ];
  world.add({ type: "static", shape: polygon(hill), x: 7 });
  for (const y of [2, 4, 6])
    world.add({ type: "static", shape: box(5, 0.2), x: 28.5, y: y - 0.1, oneWay: { x: 0, y: 1 } });
  for (const x of [18, 20]) world.add({ shape: box(1, 1), x, y: 0.5, density: 0.4 });

  const ferry = world.add({ type: "kinematic", shape: box(3, 0.4), x: 14.5, y: 5.8 });
  world.on("beforeStep", ({ dt }) => {
    ferry.vx = 3 * cos((world.time + dt / 2) / 2);
  });
}

function create(): Stage {
  const world = new World({ gravity: { x: 0, y: -25 } });
  buildLevel(world);
  const hero = new Character(world, world.add({ shape: capsule(0.7, 0.35, { angle: Math.PI / 2 }), x: 3, y: 0.7 }));

  const held = { left: false, right: false, jump: false, drop: false };
  world.on("beforeStep", ({ dt }) => {
    const speed = RUN_SPEED * (Number(held.right) - Number(held.left));
    hero.move({ speed, jump: held.jump ? JUMP_SPEED : 0, drop: held.drop }, dt);
  });
  const control = (name: keyof typeof held, label: string, ...keys: string[]): Control => ({
    label,
    keys,
    hold: (down) => {
      held[name] = down;
    },
  });
  return {
    world,
    controls: [
      control("left", "Left", "ArrowLeft", "KeyA"),
      control("right", "Right", "ArrowRight", "KeyD"),
      control("jump", "Jump", "ArrowUp", "KeyW"),
      control("drop", "Drop", "ArrowDown", "KeyS"),
    ],
  };
}

export const platformer: Scene = {
  name: "platformer",
  title: "Platformer",
  description: "A character on tiles, with a slope, stairs, crates to push, one-way ledges and a moving platform.",
  source: "features/platformer.ts",
  view: { x: 16, y: 5.5, width: 33, height: 14 },
  create,
};
