export * from "./motion/index.ts";
export * from "./shapes/index.ts";
