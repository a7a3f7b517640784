import type { Vec } from "carom";

export function circlePath(context: CanvasRenderingContext2D, { x, y }: Vec, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

export function fillCircle(context: CanvasRenderingContext2D, at: Vec, radius: number, color: string): void {
  context.fillStyle = color;
  circlePath(context, at, radius);
  context.fill();
}
