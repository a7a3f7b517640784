// Opens groups out into a flat list of layers.
import { type Affine, sequence, shift } from "./affine.ts";
import { readProperties } from "./properties.ts";
import type { RawLayer } from "./schema.ts";
import type { TiledLayer } from "./types.ts";

export interface FlatLayer {
  readonly raw: Exclude<RawLayer, { type: "group" }>;
  readonly about: Omit<TiledLayer, "cells">;
  /** From the layer's pixels, with its own and its groups' offsets. */
  readonly toWorld: Affine;
}

const KINDS = { tilelayer: "tiles", objectgroup: "objects", imagelayer: "image" } as const;

type Inherited = Pick<TiledLayer, "groups" | "visible" | "properties"> & { readonly toWorld: Affine };

export function flatten(layers: readonly RawLayer[], toWorld: Affine, solidLayers: readonly string[]): FlatLayer[] {
  const names = new Set<string>();
  const open = (raw: RawLayer, parent: Inherited): FlatLayer[] => {
    names.add(raw.name);
    const marked = solidLayers.includes(raw.name) && { solid: true };
    const properties = { ...parent.properties, ...readProperties(raw.properties), ...marked };
    const { groups } = parent;
    const visible = parent.visible && raw.visible;
    const toWorld = sequence(shift(raw.offsetx, raw.offsety), parent.toWorld);
    if (raw.type === "group") {
      return raw.layers.flatMap((child) =>
        open(child, { groups: [...groups, raw.name], visible, properties, toWorld }),
      );
    }
    const about = { kind: KINDS[raw.type], name: raw.name, className: raw.class ?? "", groups, visible, properties };
    return [{ raw, about, toWorld }];
  };
  const flat = layers.flatMap((layer) => open(layer, { groups: [], visible: true, properties: {}, toWorld }));
  const unknown = solidLayers.find((name) => !names.has(name));
  if (unknown !== undefined) {
    throw new RangeError(`solidLayers names "${unknown}", but the layers are ${JSON.stringify([...names])}`);
  }
  return flat;
}
