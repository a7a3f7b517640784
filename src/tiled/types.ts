// What a map becomes. Lengths and places are in the world's units and direction of y, unless a comment says pixels.
import type { BodyOptions, Pose, Vec } from "../index.ts";

/** A file's contents: text, bytes, a `File` or `Blob`, or a `Response`. Nothing means that there is no such file. */
export type TiledSource =
  | string
  | Uint8Array
  | ArrayBuffer
  | { readonly ok?: boolean; readonly status?: number; arrayBuffer(): Promise<ArrayBuffer> }
  | null
  | undefined;

/** Gives the file at a path. It is asked once for the map, and once for each tileset and template. */
export type TiledResolver = (path: string) => TiledSource | Promise<TiledSource>;

export interface TiledOptions {
  /** World units to a pixel. Default 1. */
  scale?: number;
  /** Turns y over, and puts the origin at the map's bottom left. Default false: y down from the top left. */
  yUp?: boolean;
  /** Layers or groups, by name, to treat as if they had the property `solid`. */
  solidLayers?: readonly string[];
}

/** Custom properties by name. A colour or a file is text, an object is its id, and a class is its members. */
export interface TiledProperties {
  readonly [name: string]: TiledValue | undefined;
}

export type TiledValue = string | number | boolean | TiledProperties | readonly TiledValue[];

export interface TiledTagged {
  /** Tiled's "Class", once called "Type". Empty if there is none. */
  readonly className: string;
  readonly properties: TiledProperties;
}

/** A tile as it is placed. The flips apply in the order diagonal, x, y. */
export interface TiledTile extends TiledTagged {
  readonly tileset: string;
  /** Within its tileset. */
  readonly id: number;
  readonly flipDiagonal: boolean;
  readonly flipX: boolean;
  readonly flipY: boolean;
}

/** A filled cell of a tile layer, at its centre. `column` and `row` are as Tiled shows them. */
export interface TiledCell extends Vec {
  readonly column: number;
  readonly row: number;
  readonly tile: TiledTile;
}

export interface TiledLayer extends TiledTagged {
  readonly kind: "tiles" | "objects" | "image";
  readonly name: string;
  /** The names of the groups that it lies in, outermost first. It inherits their properties. */
  readonly groups: readonly string[];
  readonly visible: boolean;
  /** A new list of its filled cells, which is empty unless it is a tile layer. */
  cells(): TiledCell[];
}

/** Its `x` and `y` are its centre; for a polygon or polyline, the place that Tiled shows. */
export interface TiledObject extends TiledTagged, Pose {
  readonly kind: "rectangle" | "ellipse" | "capsule" | "polygon" | "polyline" | "point" | "tile" | "text";
  readonly id: number;
  readonly name: string;
  readonly layer: TiledLayer;
  readonly visible: boolean;
  readonly width: number;
  readonly height: number;
  /** In the world: a polygon's or polyline's points, a point, or else the corners of its rectangle. */
  readonly points: readonly Vec[];
  readonly tile: TiledTile | null;
  readonly text: string | null;
}

/** A body that the map asks for: one solid object, or all those tiles of a layer that are tagged alike. */
export interface TiledBody extends TiledTagged {
  readonly layer: TiledLayer;
  readonly object: TiledObject | null;
  /** Ready for `world.add`. */
  readonly options: Omit<BodyOptions, "data">;
}

export interface TiledMap extends TiledTagged {
  readonly file: string;
  readonly width: number;
  readonly height: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** An infinite map's cells may lie outside its width and height. */
  readonly infinite: boolean;
  /** From the bottom one up, with groups opened out. */
  readonly layers: readonly TiledLayer[];
  /** All of them, solid or not. */
  readonly objects: readonly TiledObject[];
  readonly bodies: readonly TiledBody[];
}
