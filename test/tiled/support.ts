import { readFile } from "node:fs/promises";
import { World } from "carom";
import { addTiledMap, readTiledMap, type TiledMap, type TiledOptions } from "carom/tiled";

export const fromDisk = (path: string) => readFile(new URL(`maps/${path}`, import.meta.url));

export const properties = (values: object) => Object.entries(values).map(([name, value]) => ({ name, value }));
export const SOLID = { properties: properties({ solid: true }) };

export const tileset = (rest = {}) => ({
  firstgid: 1,
  name: "set",
  tilewidth: 10,
  tileheight: 10,
  tilecount: 4,
  ...rest,
});
export const drawn = (id: number, ...objects: object[]) => ({ id, objectgroup: { objects } });

export function tileLayer(rows: number[][], rest = {}) {
  return { type: "tilelayer", name: "cells", width: rows[0].length, height: rows.length, data: rows.flat(), ...rest };
}

export function objectLayer(objects: object[], rest = {}) {
  return {
    type: "objectgroup",
    name: "things",
    objects: objects.map((object, i) => ({ id: i + 1, ...object })),
    ...rest,
  };
}

/** A map of 4 by 4 cells, each 10 pixels square. */
export function mapOf(layers: object[], rest = {}) {
  const size = { width: 4, height: 4, tilewidth: 10, tileheight: 10 };
  return { type: "map", orientation: "orthogonal", ...size, tilesets: [tileset()], layers, ...rest };
}

export function xmlMapOf(content: string, attributes = "") {
  return `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="4" height="4" tilewidth="10" tileheight="10" ${attributes}>
 <tileset firstgid="1" name="set" tilewidth="10" tileheight="10" tilecount="4"/>${content}</map>`;
}

/** Reads a map, given as text or as JSON's value, under the name "map". */
export function read(map: unknown, options?: TiledOptions, others = {}) {
  const files = { map, ...others };
  const contents = (file) => (file?.constructor === Object ? JSON.stringify(file) : file);
  return readTiledMap("map", (path) => contents(files[path]), options);
}

export function worldOf(map: TiledMap) {
  const world = new World<string>();
  addTiledMap(world, map, ({ className }) => className);
  return world;
}

/** Tells whether any of the map's bodies covers a point. */
export function probe(map: TiledMap) {
  const world = worldOf(map);
  return (x: number, y: number) => world.queryPoint({ x, y }).length > 0;
}

/** One character for the middle of each cell, from the cell at (`first`, `first`). */
export function picture(map: TiledMap, first = 0, cells = 4) {
  const solidAt = probe(map);
  const middles = Array.from({ length: cells }, (_, i) => first + i + 0.5);
  return middles.map((j) => middles.map((i) => (solidAt(i * map.tileWidth, j * map.tileHeight) ? "#" : ".")).join(""));
}
