import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readLevel } from "../../games/greedy-square/map.ts";
import { Match } from "../../games/greedy-square/rules/match.ts";
import { bulletVelocities, planFor, RIGHT, run } from "./helpers.ts";

const STARTER = readFileSync(new URL("../../games/greedy-square/starter.tmx", import.meta.url), "utf8");

const point = (type, x, y) => ({ type, x, y, point: true });
const rectangle = (type, x, y, width, height) => ({ type, x, y, width, height });
const PLAYER = point("player", 100, 300);
const ENEMY = point("enemy", 700, 300);

function mapOf(objects, { layers = [], ...rest } = {}) {
  const group = { type: "objectgroup", name: "Things", objects: objects.map((each, i) => ({ id: i + 1, ...each })) };
  const map = { orientation: "orthogonal", width: 40, height: 30, tilewidth: 20, tileheight: 20, tilesets: [] };
  return new File([JSON.stringify({ ...map, layers: [...layers, group], ...rest })], "mine.tmj");
}

const matchOf = (level) => new Match({ level, mode: "classic", seed: 1 });

test("the starter map is a level that can be won", async () => {
  const { level } = await readLevel([new File([STARTER], "starter.tmx")]);
  expect(level).toMatchObject({
    name: "Starter",
    player: { x: 125, y: 300 },
    enemies: [
      { kind: "enemy", x: 665, y: 145 },
      { kind: "trio", x: 665, y: 465 },
    ],
    walls: [{ kind: "solid", x: 250, y: 300 }, { kind: "glass" }, { kind: "mirror" }, { kind: "mirror" }],
  });
  const match = matchOf(level);
  for (const input of planFor(match.setup).inputs) match.step(input);
  expect(match.state.outcome).toBe("won");
});

test("a mirror at 45° turns a bullet through a right angle", async () => {
  const mirror = { ...rectangle("Mirror", 350, 50, 200, 20), rotation: 45 };
  const match = matchOf((await readLevel([mapOf([PLAYER, ENEMY, mirror])])).level);
  match.bullets.spawn({ x: 300, y: 120, vx: 360, vy: 0 });
  run(match, 20);
  expect(bulletVelocities(match)[0].x).toBeCloseTo(0, 4);
  expect(bulletVelocities(match)[0].y).toBeCloseTo(6, 4);
});

test("tiles are walls of their layer's class, with a tileset dropped beside the map; scenery is not", async () => {
  const tileset = { name: "set", tilewidth: 20, tileheight: 20, tilecount: 1, columns: 1, image: "set.png" };
  const layer = (name, filled, rest) => {
    const data = Array.from({ length: 1200 }, (_, i) => Number(filled(i % 40, Math.floor(i / 40))));
    return { type: "tilelayer", name, width: 40, height: 30, data, ...rest };
  };
  const layers = [
    layer("Floor", () => true, { properties: [{ name: "solid", type: "bool", value: false }] }),
    layer("Pane", (column, row) => column === 15 && row > 5, { class: "glass" }),
  ];
  const map = mapOf([PLAYER, ENEMY], { layers, tilesets: [{ firstgid: 1, source: "art/set.tsj" }] });

  expect((await readLevel([map])).problems).toEqual([expect.stringContaining("set.tsj")]);
  const { level, problems } = await readLevel([new File([JSON.stringify(tileset)], "set.tsj"), map]);
  expect(problems).toBeUndefined();
  expect(level.walls).toMatchObject([{ kind: "glass" }]);
  const match = matchOf(level);
  run(match, 60, RIGHT);
  expect(match.player.x).toBeCloseTo(275, 0);
});

const divider = (door) => rectangle("", 390, 10 + door, 20, 600);

test("a door of 60 is wide enough, wherever it lies", async () => {
  for (const top of [200, 203, 205, 209]) {
    const walls = [rectangle("solid", 390, 0, 20, top), rectangle("solid", 390, top + 60, 20, 400)];
    expect((await readLevel([mapOf([PLAYER, ENEMY, ...walls])])).problems).toBeUndefined();
  }
});

test.each([
  ["a picture", new File([new Uint8Array([137, 80, 78, 71])], "cat.png"), [/^cat\.png: /]],
  ["a cut-off file", new File([STARTER.slice(0, 500)], "half.tmx"), [/^half\.tmx: /]],
  ["an isometric map", mapOf([PLAYER, ENEMY], { orientation: "isometric" }), [/mine\.tmj.*isometric/]],
  ["the wrong size", mapOf([PLAYER, ENEMY], { width: 20 }), [/400 by 600 pixels, and must be 800 by 600/]],
  ["an empty map", mapOf([]), [/class "player"/, /something to eat/]],
  ["two players", mapOf([PLAYER, PLAYER, ENEMY]), [/2 players/]],
  ["too many enemies", mapOf([PLAYER, ...Array(41).fill(ENEMY)]), [/41 enemies; the most is 40/]],
  ["a misspelt class", mapOf([PLAYER, ENEMY, rectangle("mirorr", 0, 0, 9, 9)]), [/no class "mirorr".*"mirror"/]],
  ["a wall of no size", mapOf([PLAYER, ENEMY, point("glass", 50, 50)]), [/Object 3 \(glass\) is a wall with no size/]],
  ["a square off the stage", mapOf([PLAYER, point("slow", 900, 300)]), [/Object 2 \(slow\) is off the stage/]],
  ["a square in a wall", mapOf([point("player", 380, 300), ENEMY, divider(100)]), [/Object 1 .* starts in a wall/]],
  ["an enemy on the player", mapOf([PLAYER, point("enemy", 140, 260)]), [/Object 2 .* touching the player/]],
  ["too narrow a door", mapOf([PLAYER, ENEMY, divider(45)]), [/Object 2 \(enemy\) cannot be reached/]],
])("%s is refused, with the reason", async (_, file, reasons) => {
  expect(await readLevel([file])).toEqual({ problems: reasons.map((reason) => expect.stringMatching(reason)) });
});
