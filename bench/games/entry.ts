/** A figure about one of the games. Every other file in this folder exports a list of them as `entries`. */
export interface GameEntry {
  readonly name: string;
  readonly unit: string;
  readonly target: { readonly atMost: number } | { readonly atLeast: number };
  /** Runs in a process of its own, and does its own warming up. */
  measure(): number;
}
