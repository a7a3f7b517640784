import { serveDrop } from "../serve-drop.ts";

// A slow start, during which a browser drops the messages that arrive.
await new Promise((resolve) => setTimeout(resolve, 50));
serveDrop(self);
