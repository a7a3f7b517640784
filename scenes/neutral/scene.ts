import type { Scene } from "../scene.ts";
import { type CaromSimulation, driveCarom } from "./carom.ts";
import { type Layout, STANDARD, STEP, type Variant } from "./layout.ts";
import { build, type Driver } from "./simulation.ts";

/** A scene that any engine can run, given its driver: `build(driver, scene.layout())`. */
export interface NeutralScene extends Scene {
  layout(variant?: Variant): Layout;
}

export function neutralScene(
  about: Omit<Scene, "create">,
  makeLayout: (variant: Variant) => Layout,
  driver: Driver<CaromSimulation> = driveCarom,
): NeutralScene {
  return {
    ...about,
    layout: (variant = STANDARD) => makeLayout(variant),
    create() {
      const layout = makeLayout(STANDARD);
      const simulation = build(driver, layout);
      const { world } = simulation;
      if (layout.script) world.on("beforeStep", () => layout.script?.(simulation, Math.round(world.time / STEP)));
      return { world };
    },
  };
}
