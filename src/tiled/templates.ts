import { KIND_FIELDS } from "./figures.ts";
import { type Files, pathFrom } from "./files.ts";
import type { RawObject, RawTilesetEntry } from "./schema.ts";

export interface Instance {
  /** With all that it takes from its template filled in. */
  readonly object: RawObject;
  /** Set if its `gid` is the template's, and so counts in the template's own tileset. */
  readonly tileSource?: { readonly file: string; readonly tilesets: readonly RawTilesetEntry[] };
}

export async function instantiate(files: Files, file: string, own: RawObject): Promise<Instance> {
  if (!own.template) return { object: own };
  const path = pathFrom(file, own.template);
  const template = await files.open("template", path, file);
  const inherited = { ...template.object };
  if (KIND_FIELDS.some((field) => own[field])) for (const field of KIND_FIELDS) delete inherited[field];
  const object = {
    ...inherited,
    ...own,
    // Tiled 1.9 saved "class" where the versions before and after save "type".
    type: own.type || own.class || inherited.type || inherited.class,
    properties: [...(inherited.properties ?? []), ...(own.properties ?? [])],
  };
  if (own.gid) return { object };
  return { object, tileSource: { file: path, tilesets: template.tileset ? [template.tileset] : [] } };
}
