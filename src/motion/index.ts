export { arrive, type FalloffOptions, flee, seek, separate, type WanderOptions, wander } from "./behaviors.ts";
export { type Moving, type SteerOptions, steer } from "./steer.ts";
