// The names that a snippet in the manual may use without declaring them.
declare const world: import("carom").World;
declare const body: import("carom").Body;
declare const canvas: HTMLCanvasElement;
