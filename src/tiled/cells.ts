// Decodes a tile layer's data.
import { Decompress } from "fzstd";
import { refuse } from "../check.ts";
import type { RawTileLayer } from "./schema.ts";

/** A rectangle of cells, row after row. Each holds a global tile id with its flip bits, or 0. */
export interface Chunk {
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  readonly gids: Uint32Array;
}

/** Unpacks piece by piece, so that `take` can stop data that swells far past what its layer holds. */
async function unpack(
  bytes: Uint8Array<ArrayBuffer>,
  compression: RawTileLayer["compression"],
  take: (piece: Uint8Array) => void,
): Promise<void> {
  if (compression === "") return take(bytes);
  if (compression === "zstd") return void new Decompress(take).push(bytes, true);
  const stream = new DecompressionStream(compression === "zlib" ? "deflate" : "gzip");
  const reader = new Blob([bytes]).stream().pipeThrough(stream).getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) take(next.value);
}

async function fromBase64(text: string, compression: RawTileLayer["compression"], count: number): Promise<Uint32Array> {
  const bytes = new Uint8Array(4 * count);
  let length = 0;
  try {
    const packed = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
    await unpack(packed, compression, (piece) => {
      if (length + piece.length > bytes.length) throw new RangeError(`it holds more than its ${count} cells`);
      bytes.set(piece, length);
      length += piece.length;
    });
  } catch (cause) {
    throw new Error(`its ${compression || "base64"} data is damaged: ${(cause as Error).message}`, { cause });
  }
  if (length < bytes.length) throw new RangeError(`its data holds ${length >> 2} cells, not ${count}`);
  // Tiled's words are little-endian, as are those of every machine that runs WebAssembly with typed arrays over it.
  return new Uint32Array(bytes.buffer);
}

function fromList(list: readonly unknown[], count: number): Uint32Array {
  if (list.length !== count) throw new RangeError(`its data holds ${list.length} cells, not ${count}`);
  const wrong = list.findIndex((gid) => gid !== (gid as number) >>> 0);
  if (wrong >= 0) refuse(`cell ${wrong} of its data`, "a tile's number", list[wrong]);
  return new Uint32Array(list as number[]);
}

function rawChunks({ chunks, data, width, height }: RawTileLayer): NonNullable<RawTileLayer["chunks"]> {
  return chunks ?? [{ x: 0, y: 0, width, height, data: data ?? [] }];
}

export function countCells(layer: RawTileLayer): number {
  return rawChunks(layer).reduce((count, { width, height }) => count + width * height, 0);
}

export async function decodeChunks(layer: RawTileLayer): Promise<Chunk[]> {
  const chunks: Chunk[] = [];
  for (const { x, y, width, height, data } of rawChunks(layer)) {
    const count = width * height;
    const gids = typeof data === "string" ? await fromBase64(data, layer.compression, count) : fromList(data, count);
    chunks.push({ column: x, row: y, columns: width, gids });
  }
  return chunks;
}

export function forEachCell(chunks: readonly Chunk[], visit: (gid: number, column: number, row: number) => void): void {
  for (const { column, row, columns, gids } of chunks) {
    for (let i = 0; i < gids.length; i++) {
      if (gids[i] !== 0) visit(gids[i], column + (i % columns), row + Math.floor(i / columns));
    }
  }
}
