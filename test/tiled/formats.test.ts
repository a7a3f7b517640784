import { deflateSync, gzipSync } from "node:zlib";
import { readTiledMap, type TiledMap } from "carom/tiled";
import { describe, expect, test } from "vitest";
import { run } from "../support.ts";
import { fromDisk, mapOf, picture, read, SOLID, tileLayer, worldOf, xmlMapOf } from "./support.ts";

const ROWS = [
  [1, 0, 0, 0],
  [0, 0x80000002, 0, 0],
  [0, 0, 0, 3],
  [4, 4, 0, 1],
];
const PICTURE = ["#...", ".#..", "...#", "##.#"];
const BYTES = Buffer.from(new Uint32Array(ROWS.flat()).buffer);
const PACKED = {
  "": BYTES.toString("base64"),
  zlib: deflateSync(BYTES).toString("base64"),
  gzip: gzipSync(BYTES).toString("base64"),
  // From the zstd command, since Node 20 cannot make it.
  zstd: "KLUv/QRY5QAAgAEAAgAAgAADAAAABAEAAAAEACCAXaZBoj2ABZZwzjY=",
};
const xmlLayer = (data: string) => `<layer name="cells" width="4" height="4">${data}</layer>`;
const ALL_SOLID = { solidLayers: ["cells"] };

describe("layer data", () => {
  test.each(Object.entries(PACKED))("base64 with compression %j, in both formats", async (compression, data) => {
    const json = mapOf([tileLayer(ROWS, { encoding: "base64", compression, data })]);
    const xml = xmlMapOf(xmlLayer(`<data encoding="base64" compression="${compression}">\n   ${data}\n  </data>`));
    for (const source of [json, xml]) {
      const map = await read(source, ALL_SOLID);
      expect(picture(map)).toEqual(PICTURE);
      expect(map.layers[0].cells()[1]).toMatchObject({ column: 1, row: 1, x: 15, y: 15, tile: { id: 1, flipX: true } });
    }
  });

  test.each([
    ["a JSON array", mapOf([tileLayer(ROWS)])],
    ["CSV", xmlMapOf(xmlLayer(`<data encoding="csv">\n${ROWS.join(",\n")}\n</data>`))],
    [
      "tile elements",
      xmlMapOf(
        xmlLayer(
          `<data>${ROWS.flat()
            .map((gid) => (gid ? `<tile gid="${gid}"/>` : "<tile/>"))
            .join("")}</data>`,
        ),
      ),
    ],
  ])("%s", async (_name, source) => expect(picture(await read(source, ALL_SOLID))).toEqual(PICTURE));

  test("an infinite map's chunks lie either side of the origin, and a layer may have none", async () => {
    const chunks = [-4, 0].map((at) => ({ x: at, y: at, width: 4, height: 4, data: PACKED.zlib }));
    const layer = { type: "tilelayer", name: "cells", encoding: "base64", compression: "zlib" };
    const tags = chunks.map(({ x, y, data }) => `<chunk x="${x}" y="${y}" width="4" height="4">${data}</chunk>`);
    const xml = xmlLayer(`<data encoding="base64" compression="zlib">${tags.join("")}</data>`);
    for (const source of [
      mapOf(
        [
          { ...layer, chunks },
          { ...layer, chunks: [] },
        ],
        { infinite: true },
      ),
      xmlMapOf(xml + xmlLayer('<data encoding="csv"/>'), 'infinite="1"'),
    ]) {
      const map = await read(source, ALL_SOLID);
      expect(picture(map, -4, 8)).toEqual([
        ...PICTURE.map((row) => `${row}....`),
        ...PICTURE.map((row) => `....${row}`),
      ]);
      expect([map.infinite, map.bodies.length]).toEqual([true, 1]);
    }
  });
});

// Both were saved by Tiled 1.8.2. The .tmx has an external tileset, and the .tmj an embedded one.
describe.each(["levels/quarry.tmx", "levels/quarry.tmj"])("%s", (path) => {
  function expectQuarry(map: TiledMap) {
    expect(map).toMatchObject({ width: 128, height: 80, tileWidth: 16, infinite: false });
    expect(map.properties).toEqual({ par: 12, story: "One line,\nand another.", title: "Carrière 採石場 & <b>" });
    expect(map.layers).toMatchObject([
      { kind: "tiles", name: "Ground", groups: [] },
      { kind: "objects", name: "Things", groups: ["Props"] },
    ]);
    expect(map.objects).toMatchObject([
      { kind: "tile", name: "crate", className: "cargo", x: 40, y: 32, width: 12, tile: { tileset: "terrain", id: 3 } },
      { kind: "point", name: "begin", className: "start", x: 24, y: 20 },
      { kind: "ellipse", className: "exit", x: 110, y: 20 },
      { kind: "rectangle", x: 62, y: 20, angle: Math.PI / 2 },
      {
        kind: "polyline",
        name: "patrol",
        points: [
          { x: 4, y: 0 },
          { x: 14, y: 0 },
          { x: 14, y: 5 },
        ],
      },
      { kind: "text", text: "Keep out" },
    ]);
    expect(map.bodies).toMatchObject([
      {
        className: "rock",
        options: { type: "static", shape: [{ kind: "tiles" }, { kind: "polygon" }, { kind: "polygon" }] },
      },
      { className: "ice", options: { friction: 0, shape: [{ kind: "tiles", columns: 2 }] } },
      { className: "cargo", options: { type: "dynamic", density: 5 } },
      { className: "exit", options: { sensor: true, shape: [{ kind: "circle", radius: 10 }] } },
      { object: { id: 4 }, options: { shape: [{ kind: "box", width: 20, height: 4 }] } },
    ]);
  }

  test("is read whole, and each file is asked for once", async () => {
    const asked: string[] = [];
    expectQuarry(await readTiledMap(path, (file) => asked.push(file) && fromDisk(file)));
    expect(asked.toSorted()).toEqual([path, "sets/terrain.xml", "templates/crate.tx"]);
  });

  test.each([
    ["text with a byte-order mark and CRLF", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["bytes with a byte-order mark", (text) => new TextEncoder().encode(`\uFEFF${text}`)],
    ["an ArrayBuffer", (text) => new TextEncoder().encode(text).buffer],
    ["a Blob", (text) => new Blob([text])],
    ["a Response", (text) => new Response(text)],
  ])("is the same from %s", async (_name, wrap) => {
    expectQuarry(await readTiledMap(path, async (file) => wrap(String(await fromDisk(file)))));
  });

  test("is the same under non-Latin file names", async () => {
    const resolve = async (file: string) =>
      String(await fromDisk(file.replace("набор 地形", "terrain"))).replace("terrain.xml", "набор 地形.xml");
    expectQuarry(await readTiledMap(path, resolve));
  });

  test("its crate comes to rest on the rock, in metres with y up", async () => {
    const world = worldOf(await readTiledMap(path, fromDisk, { scale: 1 / 16, yUp: true }));
    world.gravity = { x: 0, y: -10 };
    const crate = world.bodies.find(({ data }) => data === "cargo");
    run(world, 2);
    expect(crate.x).toBeCloseTo(2.5, 2);
    expect(crate.y).toBeCloseTo(1.375, 2);
    expect(crate.mass).toBeCloseTo(5 * 0.75 * 0.75, 5);
    expect(crate.contacts().map(({ body }) => body.data)).toContain("rock");
  });
});

test.each([
  ["https://games.example/a/b/map.tmj", "../sets/x.tsj", "https://games.example/a/sets/x.tsj"],
  ["https://games.example/map.tmj", "../../other.example/x.tsj", "https://games.example/../../other.example/x.tsj"],
  ["/a/map.tmj", "./b/../x.tsj", "/a/x.tsj"],
  ["C:\\maps\\map.tmj", "..\\x.tsj", "C:/x.tsj"],
  ["../map.tmj", "../x.tsj", "../../x.tsj"],
])("from %s, %s is asked for as %s", async (path, source, expected) => {
  const files = {
    [path]: mapOf([tileLayer([[1]], SOLID)], { tilesets: [{ firstgid: 1, source }] }),
    [expected]: { type: "tileset", name: "found", tilewidth: 10, tileheight: 10 },
  };
  const map = await readTiledMap(path, (file) => JSON.stringify(files[file]));
  expect(map.layers[0].cells()[0].tile.tileset).toBe("found");
});

test("XML's properties keep their types, under an old map's doctype too", async () => {
  const xml = xmlMapOf(`<properties>
    <property name="code" value="007"/><property name="on" type="bool" value="false"/>
    <property name="door" type="object" value="4"/><property name="tint" type="color" value="#ff102030"/>
    <property name="spaced" value=" a&#10;b "/><property name="many" value="${"&amp;".repeat(3000)}"/>
    <property name="__proto__" value="plain"/>
    <property name="loot" type="class" propertytype="Loot"><properties><property name="gold" type="int" value="3"/></properties></property>
    <property name="waves" type="list"><item type="int" value="2"/><item value="boss"/></property>
  </properties>`).replace("<map", '<!DOCTYPE map SYSTEM "map.dtd">\n<map');
  expect(Object.entries((await read(xml)).properties)).toEqual([
    ["code", "007"],
    ["on", false],
    ["door", 4],
    ["tint", "#ff102030"],
    ["spaced", " a\nb "],
    ["many", "&".repeat(3000)],
    ["__proto__", "plain"],
    ["loot", { gold: 3 }],
    ["waves", [2, "boss"]],
  ]);
});
