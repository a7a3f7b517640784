import { type BodySpec, disc, type PinSpec, pill, place, type ShapeSpec } from "./layout.ts";

interface Limb {
  readonly shapes: readonly ShapeSpec[];
  /** Height of its middle above the feet. */
  readonly height: number;
  readonly joint?: { readonly parent: number; readonly height: number; readonly limits: readonly [number, number] };
}

const [HIPS, CHEST] = [0, 1];
const [THIGH, SHIN, UPPER_ARM, FOREARM] = [pill(0.32, 0.07), pill(0.32, 0.055), pill(0.22, 0.05), pill(0.22, 0.045)];

/** Seen from the front, with the arms hanging clear of the body. Each entry is a limb and its distance to the side. */
const FIGURE: readonly (readonly [Limb, number])[] = [
  [{ shapes: pill(0.06, 0.13), height: 1.07 }, 0],
  [{ shapes: pill(0.1, 0.15), height: 1.36, joint: { parent: HIPS, height: 1.2, limits: [-0.4, 0.4] } }, 0],
  [{ shapes: disc(0.12), height: 1.69, joint: { parent: CHEST, height: 1.57, limits: [-0.6, 0.6] } }, 0],
  ...limbPair(-1, 3),
  ...limbPair(1, 7),
];

/** The leg and arm of one side, whose first part will be part number `first` of the figure. */
function limbPair(side: number, first: number): [Limb, number][] {
  // `outward` is away from the body's middle line, which is a positive turn on the right-hand side.
  const range = (inward: number, outward: number): [number, number] =>
    side > 0 ? [-inward, outward] : [-outward, inward];
  return [
    [{ shapes: THIGH, height: 0.7, joint: { parent: HIPS, height: 0.93, limits: range(0.3, 1.3) } }, 0.09 * side],
    [{ shapes: SHIN, height: 0.24, joint: { parent: first, height: 0.46, limits: range(2, 0.1) } }, 0.09 * side],
    [{ shapes: UPPER_ARM, height: 1.32, joint: { parent: CHEST, height: 1.46, limits: range(0.3, 2.6) } }, 0.22 * side],
    [{ shapes: FOREARM, height: 1, joint: { parent: first + 2, height: 1.16, limits: range(0.2, 2.2) } }, 0.22 * side],
  ];
}

/** Adds a figure 1.8 m tall, of eleven bodies and ten limited joints, standing with its feet at (x, y). */
export function addRagdoll(bodies: BodySpec[], pins: PinSpec[], x: number, y: number, rest?: Partial<BodySpec>): void {
  const first = bodies.length;
  for (const [{ shapes, height, joint }, aside] of FIGURE) {
    if (joint) {
      pins.push({ a: first + joint.parent, b: bodies.length, x: x + aside, y: y + joint.height, limits: joint.limits });
    }
    bodies.push(place(shapes, x + aside, y + height, { angle: Math.PI / 2, ...rest }));
  }
}
