// What the games' views share. It needs a DOM, so rules never import it.
export { circlePath, fillCircle } from "./circles.ts";
export { Choice, IconButton, Slider, Toggle } from "./controls.tsx";
export { direction, TouchStick } from "./direction.tsx";
export { FileOpener } from "./file-opener.tsx";
export { onPad, padHeld } from "./gamepad.ts";
export { HoldButton } from "./hold-button.tsx";
export { keyHeld, onKeys } from "./keyboard.ts";
export { frameRate, paused, resumeOr, runGame } from "./loop.ts";
export { media, portrait, reducedMotion } from "./media.ts";
export { GamePage, mountGame, PauseButton, StoreNotice } from "./page.tsx";
export { sound } from "./sound.ts";
export { Overlay, Stage, stageCamera } from "./stage.tsx";
export { openStore, type Store } from "./store.ts";
export { theme } from "./theme.ts";
