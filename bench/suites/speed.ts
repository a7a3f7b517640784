import { sceneSections } from "../report/scenes.ts";
import { operationNames, operationSections } from "./operations.ts";
import { raceScenes } from "./scenes.ts";
import type { Suite } from "./suite.ts";
import { sceneTargets } from "./targets.ts";

export const speed: Suite = {
  names: [...sceneTargets.map(({ scene }) => scene), ...operationNames],
  async run(context) {
    const scenes = sceneSections(await raceScenes(context), context.options.peers);
    return [...scenes, ...(await operationSections(context))];
  },
};
