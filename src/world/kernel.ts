// One instance of the WebAssembly kernel, and typed views of its memory. Growth detaches a view and moves lists, so
// read `f64`, `i32` and the list bases from here after every call; never keep them.
import {
  BlockLayout,
  BodyLayout,
  JointLayout,
  type KernelExports,
  SettingsLayout,
  SwarmLayout,
} from "../generated/layout.ts";
import { wasm } from "../generated/release.ts";

let compiled: WebAssembly.Module | undefined;

/** Four letters at a time give two bytes: a page waits for this loop while it is still being interpreted. */
function compile(): WebAssembly.Module {
  const letters = new Uint32Array(Math.ceil(wasm.length / 4));
  new TextEncoder().encodeInto(wasm, new Uint8Array(letters.buffer));
  const bytes = new Uint16Array(letters.length);
  for (let i = 0; i < letters.length; i++) {
    const halves = letters[i] & 0x0f0f0f0f;
    bytes[i] = ((halves | (halves >> 4)) & 0xff) | (((halves >> 8) | (halves >> 12)) & 0xff00);
  }
  return new WebAssembly.Module(new Uint8Array(bytes.buffer, 0, wasm.length / 2));
}

function outOfMemory(): never {
  throw new RangeError("The world is out of memory: remove some bodies, tiles or swarm members");
}

function instantiate(memoryMoved: () => void): KernelExports {
  compiled ??= compile();
  try {
    return new WebAssembly.Instance(compiled, { host: { memoryMoved, outOfMemory } })
      .exports as unknown as KernelExports;
  } catch (cause) {
    const limits = "about 120 in Chromium and 13,000 in Node";
    throw new RangeError(`There is no memory for another world; the limit on live worlds is ${limits}`, { cause });
  }
}

export class Kernel {
  readonly calls: KernelExports = instantiate(() => this.refresh());
  f64 = new Float64Array(0);
  i32 = new Int32Array(0);
  /** Places in `f64`: of the world's record, and of the buffers for a piece's material and points. */
  readonly world: number = this.calls.WORLD.value / 8;
  readonly draft: number = this.calls.DRAFT.value / 8;
  readonly points: number = this.calls.pointsAddress() / 8;
  /** The addresses of the lists' headers. */
  readonly eventList: number = this.calls.EVENTS.value;
  private readonly bodyList: number = this.calls.BODIES.value;
  private readonly settingsList: number = this.calls.SETTINGS.value;
  private readonly jointList: number = this.calls.JOINTS.value;
  private readonly swarmList: number = this.calls.SWARMS.value;
  private bodies = 0;

  constructor() {
    this.refresh();
  }

  private refresh(): void {
    if (this.f64.length === 0) {
      this.f64 = new Float64Array(this.calls.memory.buffer);
      this.i32 = new Int32Array(this.calls.memory.buffer);
    }
    this.bodies = this.startOf(this.bodyList);
  }

  /** The place in `f64` of a list's first record; twice that is its place in `i32`. */
  startOf(list: number): number {
    return this.i32[(list >>> 2) + BlockLayout.data] >>> 3;
  }

  countOf(list: number): number {
    return this.i32[(list >>> 2) + BlockLayout.count];
  }

  empty(list: number): void {
    this.i32[(list >>> 2) + BlockLayout.count] = 0;
  }

  /** One more than the highest index of a body. */
  get bodySlots(): number {
    return this.countOf(this.bodyList);
  }

  // Each gives a record's place in `f64`.
  body(index: number): number {
    return this.bodies + index * (BodyLayout.BYTES >> 3);
  }

  settings(index: number): number {
    const shared = this.i32[2 * this.body(index) + BodyLayout.settings];
    return this.startOf(this.settingsList) + shared * (SettingsLayout.BYTES >> 3);
  }

  /** The same for writing, as other bodies may share them. Read `f64` after it. */
  ownSettings(index: number): number {
    return this.calls.ownSettings(index) >>> 3;
  }

  joint(index: number): number {
    return this.startOf(this.jointList) + index * (JointLayout.BYTES >> 3);
  }

  swarm(index: number): number {
    return this.startOf(this.swarmList) + index * (SwarmLayout.BYTES >> 3);
  }

  /** A view that is good until the next call. */
  bytesAt(address: number, length: number): Uint8Array {
    return new Uint8Array(this.calls.memory.buffer, address >>> 0, length >>> 0);
  }
}
