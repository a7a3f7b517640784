// Gets the map and the files that it names through the caller's resolver, and checks each.
import { refuse } from "../check.ts";
import { TiledError, within } from "./error.ts";
import { type FileKind, type Raw, validate } from "./schema.ts";
import type { TiledResolver, TiledSource } from "./types.ts";
import { fromXml } from "./xml.ts";

/** The start of a path that `..` cannot climb out of: a URL's origin, a drive, or the root. */
const ROOT = /^(?:[a-z][a-z\d+.-]*:)?(?:\/\/[^/]*)?\/?/i;

/** The path of a file that `from` refers to. */
export function pathFrom(from: string, reference: string): string {
  if (/^[/\\]|:/.test(reference)) {
    throw new TiledError(from, `it refers to "${reference}", but only paths relative to the file are followed`);
  }
  const base = from.replaceAll("\\", "/");
  const root = ROOT.exec(base)?.[0] ?? "";
  const parts: string[] = [];
  for (const part of [...base.slice(root.length).split("/").slice(0, -1), ...reference.split(/[/\\]/)]) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return root + parts.join("/");
}

async function contentsOf(source: TiledSource): Promise<string | Uint8Array | ArrayBuffer> {
  if (source === null || source === undefined) throw new Error("there is no such file");
  if (typeof source === "string" || ArrayBuffer.isView(source) || source instanceof ArrayBuffer) return source;
  if (typeof source.arrayBuffer !== "function")
    refuse("the resolver's answer", "text, bytes, a Blob or a Response", source);
  if (source.ok === false) throw new Error(`the server answered ${source.status}`);
  return source.arrayBuffer();
}

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new SyntaxError(`its JSON is damaged: ${(cause as Error).message}`, { cause });
  }
}

function parse(contents: string | Uint8Array | ArrayBuffer, kind: FileKind): unknown {
  // Trimming also drops a byte-order mark.
  const text = (
    typeof contents === "string" ? contents : new TextDecoder("utf-8", { fatal: true }).decode(contents)
  ).trim();
  if (/^<(!doctype )?html\b/i.test(text)) {
    throw new SyntaxError(`it is a web page, not a Tiled ${kind}: some servers send one in place of a missing file`);
  }
  if (text.startsWith("<")) return fromXml(text);
  if (text.startsWith("{")) return fromJson(text);
  throw new SyntaxError(`it is not a Tiled ${kind}: it is ${text ? "neither XML nor JSON" : "empty"}`);
}

export class Files {
  private readonly resolve: TiledResolver;
  private readonly opened = new Map<string, Promise<unknown>>();

  constructor(resolve: TiledResolver) {
    // Called apart from `this`, so that `fetch` itself can be the resolver.
    this.resolve = (path) => resolve(path);
  }

  open<Kind extends FileKind>(kind: Kind, path: string, wantedBy?: string): Promise<Raw<Kind>> {
    const key = `${kind} ${path}`;
    if (!this.opened.has(key)) this.opened.set(key, this.read(kind, path, wantedBy));
    return this.opened.get(key) as Promise<Raw<Kind>>;
  }

  private async read<Kind extends FileKind>(kind: Kind, path: string, wantedBy?: string): Promise<Raw<Kind>> {
    const failure = wantedBy ? `this ${kind}, which ${wantedBy} needs, cannot be read` : `this ${kind} cannot be read`;
    const contents = await within(path, failure, async () => contentsOf(await this.resolve(path)));
    return within(path, undefined, () => validate(kind, parse(contents, kind)));
  }
}
