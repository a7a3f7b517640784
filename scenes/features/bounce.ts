import { disc, type Layout, place, wall } from "../neutral/layout.ts";
import { neutralScene } from "../neutral/scene.ts";

const RADIUS = 0.4;
const HEIGHT = 10;

function layout(): Layout {
  const floor = wall(0, -0.5, 16, 1, { friction: 0 });
  const marks = [-7.25, 7.25].map((x) => wall(x, HEIGHT, 1.5, 0.05));
  const discs = [0.5, 0.6, 0.7, 0.8, 0.9, 1].map((restitution, i) =>
    place(disc(RADIUS), 2.2 * i - 5.5, HEIGHT, { restitution, friction: 0 }),
  );
  return { gravity: -10, steps: 1200, sleep: true, bodies: [floor, ...marks, ...discs] };
}

export const bounce = neutralScene(
  {
    name: "bounce",
    title: "Bounce",
    description: "Discs of restitution 0.5 to 1 drop from the line. The last one should come back to it for ever.",
    source: "features/bounce.ts",
    view: { x: 0, y: 5.5, width: 18, height: 14 },
  },
  layout,
);
