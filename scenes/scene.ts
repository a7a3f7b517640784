import type { World } from "carom";

/** The part of the world worth looking at: its centre and size, in metres, y up. */
export interface View {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Something that a viewer holds down, by a key or an on-screen button. */
export interface Control {
  readonly label: string;
  /** Values of `KeyboardEvent.code`. */
  readonly keys: readonly string[];
  hold(down: boolean): void;
}

/** A scene that has been built. It acts through its world's events, so stepping the world is all that it needs. */
export interface Stage {
  readonly world: World;
  readonly controls?: readonly Control[];
}

export interface Scene {
  /** Unique, and safe in a URL. */
  readonly name: string;
  readonly title: string;
  readonly description: string;
  /** The file that defines it, relative to scenes/. */
  readonly source: string;
  readonly view: View;
  create(): Stage;
}
