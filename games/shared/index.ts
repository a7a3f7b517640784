// What the games' views share. It needs a DOM, so rules never import it.
export { Choice, IconButton, Slider, Toggle } from "./controls.tsx";
export { direction, TouchStick } from "./direction.tsx";
export { FileOpener } from "./file-opener.tsx";
export { onPad, padHeld } from "./gamepad.ts";
export { HoldButton } from "./hold-button.tsx";
export { keyHeld, onKeys } from "./keyboard.ts";
export { frameRate, paused, runGame, togglePause } from "./loop.ts";
export { media, portrait, reducedMotion } from "./media.ts";
export { GamePage, mountGame, StoreNotice } from "./page.tsx";
export { sound } from "./sound.ts";
export { Overlay, Stage, stageCamera } from "./stage.tsx";
export { openStore, type Store } from "./store.ts";
export { theme } from "./theme.ts";
