import { deflateSync } from "node:zlib";
import { World } from "carom";
import { addTiledMap, readTiledMap, TiledError } from "carom/tiled";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { expectFinite, points } from "../support.ts";
import { effort, LONG } from "../trust/search.ts";
import {
  drawn,
  fromDisk,
  mapOf,
  objectLayer,
  properties,
  read,
  SOLID,
  tileLayer,
  tileset,
  worldOf,
  xmlMapOf,
} from "./support.ts";

const BOW_TIE = { polygon: points([0, 0], [9, 9], [9, 0], [0, 9]) };
const using = (source: string) => mapOf([tileLayer([[1]])], { tilesets: [{ firstgid: 1, source }] });
const packed = (compression: string, bytes: Buffer) =>
  mapOf([tileLayer([[0, 0]], { compression, data: bytes.toString("base64") })]);
const boxWith = (values: object) =>
  mapOf([objectLayer([{ width: 1, height: 1, properties: properties(values) }], SOLID)]);
const chunkAt = (at: number) => ({ x: at, y: at, width: 1, height: 1, data: [1] });
const wrongChecksum = deflateSync(Buffer.alloc(8)).map((byte, i, all) => (i === all.length - 1 ? ~byte : byte));

const OTHERS = {
  torn: "<tileset><tile></tileset>",
  "a-map": mapOf([]),
  crossed: { ...tileset({ tiles: [drawn(0, BOW_TIE)] }), type: "tileset" },
  page: '<!doctype html>\n<html lang="en"><meta charset="utf-8"></html>',
  gone: new Response("", { status: 404 }),
};

describe("G4: a map that cannot be used gets an error that names the file and the cause", () => {
  test.each([
    ["isometric", mapOf([], { orientation: "isometric" }), /^map: .*orthogonal.*"isometric"/],
    ["hexagonal", xmlMapOf("").replace("orthogonal", "hexagonal"), /^map: .*orthogonal.*"hexagonal"/],
    ["missing", undefined, /^map: .*no such file/],
    ["empty", "\n", /^map: .*empty/],
    ["a picture", new Uint8Array([0x89, 0x50, 0x4e, 0x47]), /^map: .*UTF-8/i],
    ["prose", "Dear diary", /^map: .*neither XML nor JSON/],
    ["a web page", "<html><body></body></html>", /^map: it is a web page, not a Tiled map/],
    ["a server's fallback page", using("page"), /^page: it is a web page, not a Tiled tileset/],
    ["other XML", "<svg></svg>", /^map: .*"svg".*not a Tiled map/],
    ["other JSON", { name: "carom" }, /^map: .*orientation is missing/],
    ["cut-off JSON", '{"layers": [', /^map: its JSON is damaged: /],
    ["cut-off XML", xmlMapOf("<layer>"), /^map: .*XML is damaged at line 3/],
    ["a tileset", OTHERS.crossed, /^map: .*"tileset".*not a Tiled map/],
    [
      "a word for a number",
      xmlMapOf('<objectgroup><object x="left"/></objectgroup>'),
      /^map: layers.0.objects.0.x: .*"left"/,
    ],
    [
      "a missing tileset",
      using("sets/../lost"),
      /^lost: this tileset, which map needs, cannot be read: there is no such file/,
    ],
    ["a tileset not on the server", using("gone"), /^gone: .*404/],
    ["a damaged tileset", using("torn"), /^torn: .*XML is damaged/],
    ["a map for a tileset", using("a-map"), /^a-map: .*not a Tiled tileset/],
    ["an absolute path", using("/sets/rock"), /^map: .*"\/sets\/rock".*relative/],
    ["a URL", using("https://sets.example/rock"), /^map: .*relative/],
    ["a missing template", mapOf([objectLayer([{ template: "lost" }])]), /^lost: this template, which map needs/],
    ["a tile past its set", mapOf([tileLayer([[5]])]), /^map: layer "cells": tileset "set" has no tile 4/],
    [
      "a tile with no set",
      mapOf([objectLayer([{ gid: 1 }])], { tilesets: [] }),
      /^map: object 1 in layer "things": tile 1 is in no/,
    ],
    ["too few cells", mapOf([tileLayer([[1, 1]], { height: 2 })]), /^map: layer "cells": .*2 cells, not 4/],
    ["a fraction of a tile", mapOf([tileLayer([[1, 1.5]])]), /^map: layer "cells": cell 1 .*1.5/],
    ["bad base64", mapOf([tileLayer([[0]], { data: "%%" })]), /^map: layer "cells": its base64 data is damaged/],
    ["short base64", packed("", Buffer.alloc(4)), /1 cells, not 2/],
    ["a wrong checksum", packed("zlib", wrongChecksum), /its zlib data is damaged/],
    ["bad gzip", packed("gzip", Buffer.from("not gzip at all")), /its gzip data is damaged/],
    ["bad zstd", packed("zstd", Buffer.from("not zstd at all, by any means")), /its zstd data is damaged/],
    ["data that swells", packed("zlib", deflateSync(Buffer.alloc(1e7))), /more than its 2 cells/],
    ["another compression", packed("lzma", Buffer.alloc(8)), /^map: layers.0.compression: .*"lzma"/],
    ["too many cells", mapOf([tileLayer([[0]], { width: 1e5, height: 1e5 })]), /at most 50000000 cells/],
    [
      "tiles far apart",
      mapOf([tileLayer([[0]], { ...SOLID, chunks: [0, 1e6].map(chunkAt) })]),
      /more than 50000000 cells/,
    ],
    [
      "too many shapes",
      mapOf([tileLayer([Array(250_001).fill(1)], SOLID)], { tilesets: [tileset({ tileheight: 5 })] }),
      /more than 250000 shapes/,
    ],
    ["a crossed outline", mapOf([objectLayer([BOW_TIE], SOLID)]), /^map: object 1 in layer "things": .*crosses itself/],
    ["a crossed collision shape", using("crossed"), /^crossed: a collision shape of tile 0 .*crosses itself/],
    ["negative friction", boxWith({ friction: -1 }), /^map: object 1 .*property friction must be 0 or more, not -1/],
    ["a decimal comma", boxWith({ density: "0,5" }), /property density .*"0,5"/],
    ["an unknown body type", boxWith({ bodyType: "fixed" }), /property bodyType must be one of .*"fixed"/],
    ["a static body with a speed", boxWith({ vx: 2 }), /property vx is 2, but a static body .*bodyType/],
    ["a static body with a spin", boxWith({ bodyType: "static", spin: -1 }), /property spin is -1/],
    ["an unknown face", boxWith({ oneWay: "north" }), /property oneWay .*"north"/],
    ["a word for a flag", boxWith({ solid: "yes" }), /property solid must be true or false/],
  ])("%s", async (_name, map, message) => {
    const error = await read(map, {}, OTHERS).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(TiledError);
    expect(error.message).toMatch(message);
    expect(error.message.startsWith(`${error.file}: `)).toBe(true);
  });

  test("a resolver's own error is kept as the cause", async () => {
    await expect(readTiledMap("nowhere.tmx", fromDisk)).rejects.toMatchObject({
      file: "nowhere.tmx",
      cause: { code: "ENOENT" },
    });
  });

  test("a body that the world refuses leaves none of the others behind", async () => {
    const map = await read(
      mapOf([
        objectLayer(
          [
            { width: 1, height: 1 },
            { width: 2, height: 2 },
          ],
          SOLID,
        ),
      ]),
    );
    const [good, bad] = map.bodies;
    const world = new World();
    const bodies = [good, { ...bad, options: { ...bad.options, x: NaN } }];
    expect(() => addTiledMap(world, { ...map, bodies })).toThrow(/^map: object 2 in layer "things": .*NaN/);
    expect(() => addTiledMap(world, map, ({ object }) => object.id === 2 && JSON.parse(""))).toThrow(SyntaxError);
    expect(world.bodies).toEqual([]);
  });

  test.each(["levels/quarry.tmx", "levels/quarry.tmj"])(
    "%s, damaged at random, is refused or runs",
    LONG,
    async (path) => {
      const junk = fc.constantFrom(
        "",
        "-",
        "0",
        "9",
        "1e14",
        "1e-300",
        "99999",
        '"',
        "<",
        "null",
        "[]",
        "{}",
        "&",
        "\0",
      );
      const damage = fc.record({
        file: fc.constantFrom(path, path, "sets/terrain.xml", "templates/crate.tx"),
        at: fc.noBias(fc.nat()),
        junk,
      });
      const outcomes = new Set<string>();
      const property = fc.asyncProperty(damage, async ({ file, at, junk }) => {
        const resolve = async (wanted: string) => {
          const text = String(await fromDisk(wanted));
          const words = text.split(/([\w.]+)/);
          return wanted === file ? words.with(at % words.length, junk).join("") : text;
        };
        try {
          const world = worldOf(await readTiledMap(path, resolve));
          world.step(1 / 60);
          expectFinite(world.bodies);
          outcomes.add("ran");
        } catch (error) {
          if (!(error instanceof TiledError) || /undefined|is not a function/.test(error.message)) throw error;
          outcomes.add("refused");
        }
      });
      await fc.assert(property, effort(300));
      expect(outcomes.size).toBe(2);
    },
  );
});

test("G1: bad arguments are named", async () => {
  const map = mapOf([tileLayer([[1]])]);
  await expect(read(map, { scale: 0 })).rejects.toThrow("scale must be more than 0, not 0");
  await expect(read(map, { yup: true })).rejects.toThrow('no option "yup"');
  await expect(read(map, { solidLayers: "cells" })).rejects.toThrow("solidLayers must be an array");
  await expect(read(map, { solidLayers: ["walls"] })).rejects.toThrow('names "walls", but the layers are ["cells"]');
  await expect(readTiledMap(JSON.stringify(map), fromDisk)).rejects.toThrow("name or path");
  await expect(readTiledMap("map", undefined)).rejects.toThrow("resolver must be a function");
  await expect(readTiledMap("map", () => map)).rejects.toThrow("the resolver's answer must be text, bytes");
  expect(() => addTiledMap(new World(), read(map))).toThrow("the awaited result of readTiledMap");
});
