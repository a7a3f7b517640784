import { circle, cos, polygon, sin, type Vec, World } from "carom";
import type { Scene, Stage } from "../scene.ts";

/** Corners round the origin, at each of the radii in turn. */
function ring(corners: number, ...radii: number[]): Vec[] {
  return Array.from({ length: corners }, (_, i) => {
    const [radius, angle] = [radii[i % radii.length], (2 * Math.PI * i) / corners];
    return { x: radius * cos(angle), y: radius * sin(angle) };
  });
}

const outline = (...pairs: [number, number][]): Vec[] => pairs.map(([x, y]) => ({ x, y }));

function create(): Stage {
  const world = new World({ gravity: { x: 0, y: -10 } });
  const bowl = outline(
    [-11, 8],
    [-8, -1],
    [8, -1],
    [11, 8],
    [10, 8],
    [7, 1],
    [2, 0],
    [0, 1],
    [-2, 0],
    [-7, 1],
    [-10, 8],
  );
  world.add({ type: "static", shape: polygon(bowl) });

  const star = polygon(ring(10, 1.1, 0.45));
  const hook = polygon(
    outline(
      [-0.8, -0.8],
      [0.8, -0.8],
      [0.8, 0.2],
      [0.45, 0.2],
      [0.45, -0.45],
      [-0.45, -0.45],
      [-0.45, 0.8],
      [-0.8, 0.8],
    ),
  );
  const washer = polygon(ring(12, 1.1), { holes: [ring(12, 0.8)] });
  for (let i = 0; i < 24; i++) {
    const shape = [star, hook, washer][(i + Math.floor(i / 6)) % 3];
    const at = { x: 2.5 * (i % 6) - 6.25, y: 6 + 2.5 * Math.floor(i / 6) };
    world.add({ shape, ...at, angle: 2 * Math.PI * world.random() });
    if (shape === washer) world.add({ shape: circle(0.3), ...at, restitution: 0.5 });
  }
  return { world };
}

export const concave: Scene = {
  name: "concave",
  title: "Concave shapes",
  description: "Stars, hooks and rings with a ball inside, each made from one outline, fall into a bowl.",
  source: "features/concave.ts",
  view: { x: 0, y: 7, width: 24, height: 18 },
  create,
};
