declare module "zzfx" {
  export const ZZFX: { audioContext: AudioContext };
  export class ZZFXSound {
    constructor(parameters: (number | undefined)[]);
    play(volume?: number, pitch?: number, randomnessScale?: number, pan?: number): AudioBufferSourceNode;
  }
}
