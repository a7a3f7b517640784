export { arrive, type FalloffOptions, flee, seek, separate, type WanderOptions, wander } from "./behaviors.ts";
export { Character, type CharacterInput, type CharacterOptions, type Ground } from "./character.ts";
export { type Moving, type SteerOptions, steer } from "./steer.ts";
