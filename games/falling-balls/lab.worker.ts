import { serve } from "carom/worker";
import type { Look } from "./rules/balls.ts";
import { Lab, type LabEvents } from "./rules/lab.ts";

const lab: Lab = new Lab((name, payload) => host.emit(name, payload));

const commands = {
  configure: lab.configure.bind(lab),
  pickUp: lab.pickUp.bind(lab),
  carry: lab.carry.bind(lab),
  letGo: lab.letGo.bind(lab),
  push: lab.push.bind(lab),
  watchNext: lab.watchNext.bind(lab),
};

export type LabCommands = typeof commands;

const host = serve<LabEvents, Look>(self, lab.world, { commands, describe: (body) => body.data });
