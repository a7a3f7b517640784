// Turns .tmx, .tsx and .tx files into Tiled's JSON form. What is wrong is passed on, for the schema to name.
import { XMLParser, XMLValidator } from "fast-xml-parser";

interface Element {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: readonly Element[];
  readonly text: string;
}

type Json = Record<string, unknown>;

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  ignorePiTags: true,
  attributeNamePrefix: "",
  parseTagValue: false,
  trimValues: false,
  // Without this, references such as &#10; stay as they are.
  htmlEntities: true,
});

const TEXT_ATTRIBUTES = new Set(["name", "type", "class", "source", "template"]);
const FLAG_ATTRIBUTES = new Set(["visible", "infinite"]);
const LAYER_TYPES = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);

function toElements(nodes: readonly Json[]): Element[] {
  return nodes.flatMap(({ ":@": attributes = {}, "#text": _text, ...rest }) =>
    Object.entries(rest as Record<string, Json[]>).map(([tag, content]) => ({
      tag,
      attributes: attributes as Element["attributes"],
      children: toElements(content),
      text: content.map((node) => node["#text"] ?? "").join(""),
    })),
  );
}

const all = (parent: Element | undefined, tag: string): Element[] =>
  parent?.children.filter((child) => child.tag === tag) ?? [];
const first = (parent: Element, tag: string): Element | undefined => parent.children.find((child) => child.tag === tag);

/** `{ [tag]: converted }` if there is such a child, and otherwise nothing, so that a template's value shows through. */
function optional(parent: Element, tag: string, convert: (element: Element) => unknown): Json {
  const element = first(parent, tag);
  return element ? { [tag]: convert(element) } : {};
}

function numeric(text: string): number | string {
  const value = Number(text);
  return Number.isNaN(value) || text.trim() === "" ? text : value;
}

function attributesOf(element: Element): Json {
  const entries = Object.entries(element.attributes).map(([name, text]) => {
    if (FLAG_ATTRIBUTES.has(name)) return [name, text !== "0"];
    return [name, TEXT_ATTRIBUTES.has(name) ? text : numeric(text)];
  });
  return { ...Object.fromEntries(entries), ...optional(element, "properties", propertiesOf) };
}

function propertyValue(property: Element): unknown {
  const { type, value = property.text } = property.attributes;
  if (type === "class") {
    const members = all(first(property, "properties"), "property");
    return Object.fromEntries(members.map((member) => [member.attributes.name, propertyValue(member)]));
  }
  if (type === "list")
    return all(property, "item").map((item) => ({ type: item.attributes.type, value: propertyValue(item) }));
  if (type === "bool") return value === "true" || (value === "false" ? false : value);
  return type === "int" || type === "float" || type === "object" ? numeric(value) : value;
}

function propertiesOf(list: Element): Json[] {
  return all(list, "property").map((property) => ({ ...property.attributes, value: propertyValue(property) }));
}

function pointsOf({ attributes: { points = "" } }: Element): Json[] {
  return (points.match(/\S+/g) ?? []).map((pair) => {
    const [x, y] = pair.split(",").map(numeric);
    return { x, y };
  });
}

function objectOf(element: Element): Json {
  return Object.assign(
    attributesOf(element),
    ...["ellipse", "capsule", "point"].map((tag) => optional(element, tag, () => true)),
    ...["polygon", "polyline"].map((tag) => optional(element, tag, pointsOf)),
    optional(element, "text", ({ text }) => ({ text })),
  );
}

function cellsOf(holder: Element, encoding: string | undefined): unknown {
  if (encoding === undefined) return all(holder, "tile").map(({ attributes: { gid = "0" } }) => numeric(gid));
  return encoding === "csv" ? holder.text.split(",").map(numeric) : holder.text;
}

function dataOf(data: Element, infinite: boolean): Json {
  const { encoding, compression } = data.attributes;
  const chunks = all(data, "chunk").map((chunk) => ({ ...attributesOf(chunk), data: cellsOf(chunk, encoding) }));
  return { encoding, compression, ...(infinite || chunks.length > 0 ? { chunks } : { data: cellsOf(data, encoding) }) };
}

function layersOf(parent: Element, infinite: boolean): Json[] {
  return parent.children
    .filter(({ tag }) => LAYER_TYPES.has(tag))
    .map((layer) => {
      const data = first(layer, "data");
      return {
        ...attributesOf(layer),
        ...(data && dataOf(data, infinite)),
        type: LAYER_TYPES.get(layer.tag),
        objects: all(layer, "object").map(objectOf),
        layers: layersOf(layer, infinite),
      };
    });
}

function tileOf(element: Element): Json {
  const image = first(element, "image");
  const { width: imagewidth, height: imageheight }: Json = image ? attributesOf(image) : {};
  const shapes = optional(element, "objectgroup", (group) => ({ objects: all(group, "object").map(objectOf) }));
  return { ...attributesOf(element), imagewidth, imageheight, ...shapes };
}

function tilesetOf(element: Element): Json {
  const tiles = all(element, "tile").map(tileOf);
  return { ...attributesOf(element), ...optional(element, "tileoffset", attributesOf), tiles };
}

function contentOf(root: Element): Json {
  if (root.tag === "tileset") return tilesetOf(root);
  if (root.tag === "template")
    return { ...optional(root, "tileset", tilesetOf), ...optional(root, "object", objectOf) };
  const map = attributesOf(root);
  return { ...map, tilesets: all(root, "tileset").map(tilesetOf), layers: layersOf(root, map.infinite === true) };
}

export function fromXml(text: string): Json {
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) throw new SyntaxError(`its XML is damaged at line ${verdict.err.line}: ${verdict.err.msg}`);
  const [root] = toElements(parser.parse(text)).filter(({ tag }) => !tag.startsWith("?"));
  return { ...contentOf(root), type: root.tag };
}
