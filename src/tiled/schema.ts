// The parts of Tiled's JSON format that are read. XML is turned into this form before it is checked.
import * as v from "valibot";
import { MAX_MAGNITUDE } from "../check.ts";

const number = v.pipe(v.number(), v.minValue(-MAX_MAGNITUDE), v.maxValue(MAX_MAGNITUDE));
const integer = v.pipe(number, v.integer());
const count = v.pipe(integer, v.minValue(0));
const size = v.pipe(number, v.minValue(0));
const text = v.optional(v.string());
const point = v.object({ x: number, y: number });
const properties = v.optional(v.array(v.object({ name: v.string(), type: text, value: v.unknown() })));

/** It has no defaults, since what an object leaves out may come from its template. */
const object = v.partial(
  v.object({
    id: count,
    name: v.string(),
    type: v.string(),
    class: v.string(),
    x: number,
    y: number,
    width: size,
    height: size,
    rotation: number,
    visible: v.boolean(),
    gid: v.pipe(count, v.maxValue(0xffffffff)),
    template: v.string(),
    ellipse: v.boolean(),
    capsule: v.boolean(),
    point: v.boolean(),
    polygon: v.array(point),
    polyline: v.array(point),
    text: v.object({ text }),
    properties,
  }),
);

/** Cells are checked as they are decoded, which is far quicker. */
const cells = v.custom<string | unknown[]>(
  (data) => typeof data === "string" || Array.isArray(data),
  "Expected an array of tiles, or base64 text",
);
const chunk = v.object({ x: integer, y: integer, width: count, height: count, data: cells });

const layerBase = {
  name: v.optional(v.string(), ""),
  class: text,
  visible: v.optional(v.boolean(), true),
  offsetx: v.optional(number, 0),
  offsety: v.optional(number, 0),
  properties,
};
const tileLayer = v.object({
  ...layerBase,
  type: v.literal("tilelayer"),
  width: v.optional(count, 0),
  height: v.optional(count, 0),
  encoding: v.optional(v.picklist(["csv", "base64"])),
  compression: v.optional(v.picklist(["", "zlib", "gzip", "zstd"]), ""),
  data: v.optional(cells),
  chunks: v.optional(v.array(chunk)),
});
const objectLayer = v.object({
  ...layerBase,
  type: v.literal("objectgroup"),
  objects: v.optional(v.array(object), []),
});
const imageLayer = v.object({ ...layerBase, type: v.literal("imagelayer") });
const groupBase = v.object({ ...layerBase, type: v.literal("group") });

export type RawObject = v.InferOutput<typeof object>;
export type RawProperties = v.InferOutput<typeof properties>;
export type RawTileLayer = v.InferOutput<typeof tileLayer>;
export type RawLayer =
  | RawTileLayer
  | v.InferOutput<typeof objectLayer | typeof imageLayer>
  | (v.InferOutput<typeof groupBase> & { layers: RawLayer[] });

const layers: v.GenericSchema<unknown, RawLayer[]> = v.array(
  v.variant("type", [
    tileLayer,
    objectLayer,
    imageLayer,
    v.object({
      ...groupBase.entries,
      layers: v.optional(
        v.lazy(() => layers),
        [],
      ),
    }),
  ]),
);

const tile = v.object({
  id: count,
  type: text,
  class: text,
  width: v.optional(size),
  height: v.optional(size),
  imagewidth: v.optional(size),
  imageheight: v.optional(size),
  properties,
  objectgroup: v.optional(v.object({ objects: v.optional(v.array(object), []) })),
});

const ALIGNMENTS = ["topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"];

const tileset = v.object({
  name: v.optional(v.string(), ""),
  tilewidth: size,
  tileheight: size,
  tilecount: v.optional(count),
  tileoffset: v.optional(point, { x: 0, y: 0 }),
  objectalignment: v.optional(v.picklist(["unspecified", ...ALIGNMENTS]), "unspecified"),
  tilerendersize: v.optional(v.picklist(["tile", "grid"]), "tile"),
  fillmode: v.optional(v.picklist(["stretch", "preserve-aspect-fit"]), "stretch"),
  tiles: v.optional(v.array(tile), []),
});

const firstgid = v.pipe(count, v.minValue(1));
const externalTileset = v.object({ firstgid, source: v.string() });
const embeddedTileset = v.object({ firstgid, ...tileset.entries });
const tilesetEntry = v.lazy((entry) => (Object(entry).source === undefined ? embeddedTileset : externalTileset));

const tileSize = v.pipe(number, v.gtValue(0));

const schemas = {
  map: v.object({
    orientation: v.literal("orthogonal", ({ received }) => `Only orthogonal maps can be used, not ${received}`),
    class: text,
    width: count,
    height: count,
    tilewidth: tileSize,
    tileheight: tileSize,
    infinite: v.optional(v.boolean(), false),
    properties,
    tilesets: v.optional(v.array(tilesetEntry), []),
    layers,
  }),
  tileset,
  template: v.object({ tileset: v.optional(externalTileset), object }),
};

export type FileKind = keyof typeof schemas;
export type Raw<Kind extends FileKind> = v.InferOutput<(typeof schemas)[Kind]>;
export type RawTilesetEntry = v.InferOutput<typeof tilesetEntry>;

export function validate<Kind extends FileKind>(kind: Kind, document: unknown): Raw<Kind> {
  const { type = kind } = Object(document);
  if (type !== kind) throw new TypeError(`it is a ${JSON.stringify(type)} file, not a Tiled ${kind}`);
  const result = v.safeParse(schemas[kind], document, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  if (path === null) throw new TypeError(`it is not a Tiled ${kind}`);
  throw new TypeError(
    issue.input === undefined ? `it is not a whole Tiled ${kind}: ${path} is missing` : `${path}: ${issue.message}`,
  );
}
