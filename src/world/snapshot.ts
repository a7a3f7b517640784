// A snapshot is the kernel's image of its lasting state, and the lists of handles that go with it.
// Its bytes are: MAGIC, the build, a checksum of the rest, the length of a JSON manifest, that manifest, the image.
import { refuse } from "../check.ts";
import { BUILD } from "../generated/layout.ts";
import { type ShapeJSON, shapeFrom } from "../shapes/index.ts";
import { Body } from "./body.ts";
import type { Core } from "./core.ts";
import { Joint } from "./joint.ts";
import { ShapeTable } from "./shape-table.ts";
import { Swarm } from "./swarm.ts";

/** What the kernel does not know: the user's shapes, and the order of creation. */
interface Manifest {
  shapes: ShapeJSON[];
  /** Each is an index, then the numbers of its shapes. */
  bodies: number[][];
  departed: number[];
  joints: number[];
  swarms: number[];
}

const MAGIC = "CAROMSNP";
const CHECKSUM_AT = MAGIC.length + BUILD.length;
const LENGTH_AT = CHECKSUM_AT + 4;
const HEAD = LENGTH_AT + 4;

/** Fowler, Noll and Vo's FNV-1a. It finds damage; it is no defence against forgery. */
function checksum(bytes: Uint8Array): number {
  let sum = 0x811c9dc5;
  for (let i = LENGTH_AT; i < bytes.length; i++) sum = Math.imul(sum ^ bytes[i], 0x01000193);
  return sum;
}

function loadImage<Data>({ kernel }: Core<Data>, image: Uint8Array): void {
  kernel.bytesAt(kernel.calls.imageAddress(image.length), image.length).set(image);
  kernel.calls.loadImage();
}

/** A moment of one world, for `world.restore`. */
export class Snapshot {
  private readonly core: Core<unknown>;
  private readonly image: Uint8Array;
  private readonly bodies: readonly Body[];
  private readonly departed: ReadonlyMap<number, Body>;
  private readonly joints: readonly Joint[];
  private readonly swarms: readonly Swarm[];
  private packed: Uint8Array | undefined;

  /** @internal */
  constructor(core: Core<unknown>) {
    const { kernel } = core;
    const length = kernel.calls.saveImage();
    this.core = core;
    this.image = kernel.bytesAt(kernel.calls.imageAddress(length), length).slice();
    this.bodies = core.bodies.all;
    this.departed = new Map(core.departed);
    this.joints = core.joints.all;
    this.swarms = core.swarms.all;
  }

  /** For `World.fromSnapshot` in this same release. It leaves out each body's `data`. */
  get bytes(): Uint8Array {
    // Transferring them to a worker empties them.
    if (!this.packed?.length) this.packed = this.pack();
    return this.packed;
  }

  private manifest(): Manifest {
    const table = new ShapeTable();
    const bodies = this.bodies.map(({ index, shapes }) => [index, ...shapes.map((shape) => table.numberOf(shape))]);
    return {
      shapes: table.toJSON(),
      bodies,
      departed: [...this.departed.keys()],
      joints: this.joints.map(({ index }) => index),
      swarms: this.swarms.map(({ index }) => index),
    };
  }

  private pack(): Uint8Array {
    const manifest = new TextEncoder().encode(JSON.stringify(this.manifest()));
    const bytes = new Uint8Array(HEAD + manifest.length + this.image.length);
    const view = new DataView(bytes.buffer);
    new TextEncoder().encodeInto(MAGIC + BUILD, bytes);
    view.setUint32(LENGTH_AT, manifest.length);
    bytes.set(manifest, HEAD);
    bytes.set(this.image, HEAD + manifest.length);
    view.setInt32(CHECKSUM_AT, checksum(bytes));
    return bytes;
  }

  /** @internal */
  static restore(core: Core<unknown>, snapshot: Snapshot): void {
    if (!(snapshot instanceof Snapshot)) refuse("snapshot", "what world.snapshot() returned", snapshot);
    if (snapshot.core !== core) {
      throw new Error("The snapshot is of another world: pass its bytes to World.fromSnapshot instead");
    }
    loadImage(core, snapshot.image);
    core.bodies.reset(snapshot.bodies);
    core.departed = new Map(snapshot.departed);
    core.joints.reset(snapshot.joints);
    core.swarms.reset(snapshot.swarms);
    core.events.forget();
  }
}

/** Fills a new world from a snapshot's bytes. */
export function unpack(core: Core<unknown>, given: Uint8Array | ArrayBuffer): void {
  const bytes = given instanceof ArrayBuffer ? new Uint8Array(given) : given;
  if (!(bytes instanceof Uint8Array)) refuse("A snapshot's bytes", "a Uint8Array", given);
  const text = (from: number, to: number): string => new TextDecoder().decode(bytes.subarray(from, to));
  if (text(0, MAGIC.length) !== MAGIC) throw new Error("These bytes are not a snapshot of a world");
  if (bytes.length < HEAD) throw new Error("The snapshot is damaged: it is cut short");
  if (text(MAGIC.length, CHECKSUM_AT) !== BUILD) {
    throw new Error("The snapshot is from another release of Carom; toJSON makes saves that last");
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  if (view.getInt32(CHECKSUM_AT) !== checksum(bytes)) throw new Error("The snapshot is damaged: its checksum is wrong");
  const imageAt = HEAD + view.getUint32(LENGTH_AT);
  const manifest: Manifest = JSON.parse(text(HEAD, imageAt));
  const shapes = manifest.shapes.map(shapeFrom);
  loadImage(core, bytes.subarray(imageAt));
  for (const [index, ...numbers] of manifest.bodies) {
    core.bodies.add(new Body(core, index, Object.freeze(numbers.map((number) => shapes[number])), undefined));
  }
  for (const index of manifest.departed) core.departed.set(index, new Body(core, index, [], undefined));
  for (const index of manifest.joints) core.joints.add(new Joint(core, index));
  for (const index of manifest.swarms) core.swarms.add(new Swarm(core, index));
}
