import type { ZZFXSound } from "zzfx";
import { openStore } from "./store.ts";

export interface Playing {
  /** From 0 to 1. */
  volume?: number;
  /** 2 is an octave up. */
  pitch?: number;
  /** From -1, left, to 1. */
  pan?: number;
}

/** More at once would only clip. */
const MOST_VOICES = 12;
const voices = new Set<AudioBufferSourceNode>();
let synth: typeof import("zzfx") | undefined;

export const muted = openStore({
  name: "muted",
  version: 1,
  fresh: false,
  parse(data: unknown): boolean {
    if (typeof data !== "boolean") throw new TypeError("Not true or false");
    return data;
  },
});

export function toggleMute(): void {
  const mute = !muted.value;
  muted.update(() => mute);
  if (mute) for (const voice of voices) voice.stop();
}

// ZzFX opens the audio device as it loads, which browsers allow only once the player has done something.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, async () => {
    synth ??= await import("zzfx");
    await synth.ZZFX.audioContext.resume();
  });
}

/** Makes a function that plays the sound with these ZzFX parameters. */
export function sound(...parameters: number[]): (playing?: Playing) => void {
  let samples: ZZFXSound | undefined;
  return ({ volume = 1, pitch = 1, pan = 0 } = {}) => {
    if (synth?.ZZFX.audioContext.state !== "running" || muted.value || voices.size >= MOST_VOICES) return;
    samples ??= new synth.ZZFXSound(parameters);
    const voice = samples.play(Math.min(volume, 1), pitch, 1, Math.max(-1, Math.min(pan, 1)));
    voices.add(voice);
    voice.onended = () => voices.delete(voice);
  };
}
