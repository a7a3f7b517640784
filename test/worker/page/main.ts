import { Camera, drawWorld, frameLoop } from "carom/canvas";
import { RemoteWorld } from "carom/worker";

const remote = new RemoteWorld(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
const camera = new Camera(document.querySelector("canvas"), { width: 30, height: 30 });

Object.assign(window, { RemoteWorld, remote, camera, drawWorld, frameLoop, firstCall: remote.call("later", "early") });
