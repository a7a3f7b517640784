export { addTiledMap } from "./add.ts";
export { TiledError } from "./error.ts";
export { readTiledMap } from "./read.ts";
export type * from "./types.ts";
