// What the player hears and feels of a match: sounds, sparks, the stage's shake and the square's gulp.
import { reducedMotion, sound } from "../../shared/index.ts";
import type { EnemyKind } from "../rules/levels.ts";
import type { Happening } from "../rules/match.ts";
import { STAGE } from "../rules/stage.ts";
import { Sparks } from "../sparks.ts";

// ZzFX: volume, randomness, frequency, attack, sustain, release, shape, curve, slide, its change, pitch jump, its time, repeat, noise.
const SOUNDS: Record<Happening["type"], ReturnType<typeof sound>> = {
  shot: sound(0.35, 0.05, 520, 0, 0.02, 0.09, 1, 1.5, -9),
  birth: sound(0.5, 0.05, 160, 0.02, 0.05, 0.12, 0, 1, 7),
  eat: sound(0.9, 0, 260, 0, 0.06, 0.16, 1, 1.2, 4, 0, 180, 0.05),
  ricochet: sound(0.35, 0.1, 1500, 0, 0.01, 0.14, 0, 1, 2),
  spent: sound(0.12, 0.2, 140, 0, 0.01, 0.04, 1, 1, -2),
  hurt: sound(0.7, 0.05, 190, 0, 0.05, 0.2, 2, 1, -4, 0, 0, 0, 0, 0.6),
  death: sound(0.9, 0.05, 130, 0, 0.12, 0.55, 2, 1.4, -1, 0, 0, 0, 0, 1.4),
  win: sound(0.6, 0, 523, 0.08, 0.24, 0.35, 0, 1, 0, 0, 131, 0.09, 0.1),
};
const VOICES: Record<EnemyKind, number> = { enemy: 1, trio: 0.8, slow: 0.5, mother: 0.67 };
/** In pixels. */
const SHAKES: Partial<Record<Happening["type"], number>> = { eat: 4, hurt: 8, death: 12 };
/** What is left of a shake or a gulp after a tick. */
const DECAY = 0.86;

export class Effects {
  readonly sparks = new Sparks();
  shake = 0;
  /** From 1, just after eating, to 0. */
  gulp = 0;

  /** Call it once a tick. */
  step(happenings: readonly Happening[]): void {
    this.shake *= DECAY;
    this.gulp *= DECAY;
    for (const happening of happenings) {
      const pitch = "kind" in happening ? VOICES[happening.kind] : 1;
      SOUNDS[happening.type]({ pitch, pan: happening.x / STAGE.width - 0.5 });
    }
    // The death burst stays, since it is what tells the player that they are gone.
    const shown = reducedMotion.value ? happenings.filter(({ type }) => type === "death") : happenings;
    this.sparks.step(shown);
    if (reducedMotion.value) return;
    for (const { type } of happenings) {
      this.shake = Math.max(this.shake, SHAKES[type] ?? 0);
      if (type === "eat") this.gulp = 1;
    }
  }
}
