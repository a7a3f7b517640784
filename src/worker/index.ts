export type { RemoteBody, RemoteSwarm } from "./mirror.ts";
export { type RemoteEvents, RemoteWorld } from "./remote-world.ts";
export { type Commands, type Host, type ServeOptions, serve } from "./serve.ts";
