import { atan2, type Body, box, circle, World } from "carom";
import type { Scene, Stage } from "../scene.ts";

const PLANKS = 20;
const HALF_SPAN = 8;
/** A level span could carry nothing: its pull would have no bound. */
const SAG = 1.5;
/** In newtons: well above the jolt of the landing crates, and below that of the boulder. */
const HINGE_STRENGTH = 4000;

function create(): Stage {
  const world = new World({ gravity: { x: 0, y: -10 } });
  const bank = (side: number): Body =>
    world.add({ type: "static", shape: box(4, 6), x: side * (HALF_SPAN + 2), y: -3 });
  world.add({ type: "static", shape: box(2 * HALF_SPAN + 8, 1), y: -6.5 });

  const hinges = Array.from({ length: PLANKS + 1 }, (_, i) => (2 * i) / PLANKS - 1).map((along) => ({
    x: HALF_SPAN * along,
    y: SAG * (along * along - 1),
  }));
  const planks = hinges.slice(1).map((end, i) => {
    const [dx, dy] = [end.x - hinges[i].x, end.y - hinges[i].y];
    const shape = box(Math.sqrt(dx * dx + dy * dy), 0.2, { radius: 0.05 });
    return world.add({ shape, x: end.x - dx / 2, y: end.y - dy / 2, angle: atan2(dy, dx), density: 5 });
  });
  const links = [bank(-1), ...planks, bank(1)];
  for (const [i, anchor] of hinges.entries()) {
    world.addJoint({ type: "revolute", a: links[i], b: links[i + 1], anchor, breakForce: HINGE_STRENGTH });
  }

  for (let i = 0; i < 6; i++) world.add({ shape: box(0.8, 0.8), x: 1.5 * i - 3.75, y: -0.5 });

  const dropBoulder = (down: boolean): void => {
    if (down) world.add({ shape: circle(1), x: 4 * world.random() - 2, y: 8, density: 100 });
  };
  return { world, controls: [{ label: "Drop a boulder", keys: ["Space"], hold: dropBoulder }] };
}

export const bridge: Scene = {
  name: "bridge",
  title: "Bridge",
  description: "Hinged planks carry a load of crates. Drop the boulder, and the hinges break.",
  source: "features/bridge.ts",
  view: { x: 0, y: 1, width: 26, height: 16 },
  create,
};
