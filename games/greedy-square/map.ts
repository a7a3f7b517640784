// Makes a level of a Tiled map, or says all that is wrong with it.
import { type Shape, World } from "carom";
import type { TiledMap, TiledObject, TiledTagged } from "carom/tiled";
import { readDroppedMap } from "../shared/dropped-map.ts";
import { Routes } from "./autopilot/routes.ts";
import { ENEMY_KINDS, type EnemyKind, foe, type Level, WALL_KINDS, type Wall, type WallKind } from "./rules/levels.ts";
import { SQUARE_SIZE, STAGE } from "./rules/stage.ts";
import { addWalls, squareFits } from "./rules/walls.ts";

const MOST_ENEMIES = 40;
/** Convex pieces and grid cells. The walls are painted afresh for every frame. */
const MOST_WALL_PARTS = 20_000;
const SQUARE_CLASSES: readonly string[] = ["player", ...ENEMY_KINDS];
const CLASSES: readonly string[] = [...SQUARE_CLASSES, ...WALL_KINDS];

export type MapReading = { level: Level; problems?: undefined } | { level?: undefined; problems: string[] };

/** `files` are the map, and any tilesets and templates that it names. */
export async function readLevel(files: readonly File[]): Promise<MapReading> {
  let map: TiledMap;
  try {
    // Whatever is drawn is a wall, so every layer but scenery is solid; their names take a first reading.
    const { layers } = await readDroppedMap(files);
    const solidLayers = layers.filter(({ properties }) => String(properties.solid) !== "false").map(({ name }) => name);
    map = await readDroppedMap(files, { solidLayers });
  } catch (error) {
    return { problems: [(error as Error).message] };
  }

  const squares = map.objects.filter((object) => SQUARE_CLASSES.includes(classOf(object)));
  const [player, ...otherPlayers] = squares.filter((object) => classOf(object) === "player");
  const enemies = squares.filter((object) => classOf(object) !== "player");
  const walls = wallsOf(map);
  const problems = [...sizeProblems(map, walls), ...classProblems(map)];
  if (!player) problems.push('It needs an object of class "player", where you start.');
  if (otherPlayers.length > 0) problems.push(`It has ${otherPlayers.length + 1} players, and must have only one.`);
  if (enemies.length === 0) problems.push(`It needs something to eat: an object of class ${listed(ENEMY_KINDS)}.`);
  if (enemies.length > MOST_ENEMIES) problems.push(`It has ${enemies.length} enemies; the most is ${MOST_ENEMIES}.`);
  if (problems.length > 0) return { problems };

  const level: Level = {
    name: String(map.properties.name ?? map.file),
    hint: String(map.properties.hint ?? "Eat all the other squares."),
    player: { x: player.x, y: player.y },
    enemies: enemies.map((object) => foe(classOf(object) as EnemyKind, object.x, object.y)),
    walls,
  };
  problems.push(...placeProblems(level, player, enemies));
  return problems.length > 0 ? { problems } : { level };
}

/** An object's or a tile's own class, or else its layer's. */
function classOf({ className, layer }: TiledTagged & { layer: TiledTagged }): string {
  return (className || layer.className).trim().toLowerCase();
}

function listed(names: readonly string[]): string {
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names.map((name) => `"${name}"`));
}

function called(object: TiledObject): string {
  return `Object ${object.id} (${object.name || classOf(object)})`;
}

function wallsOf({ bodies }: TiledMap): Wall[] {
  return bodies.flatMap((source) => {
    const kind = (classOf(source) || "solid") as WallKind;
    const { x = 0, y = 0, angle = 0, shape } = source.options;
    return WALL_KINDS.includes(kind) ? { kind, x, y, angle, shapes: [shape].flat() as Shape[] } : [];
  });
}

function sizeProblems({ width, height }: TiledMap, walls: readonly Wall[]): string[] {
  if (width !== STAGE.width || height !== STAGE.height) {
    return [`It is ${width} by ${height} pixels, and must be ${STAGE.width} by ${STAGE.height}: 40 by 30 tiles of 20.`];
  }
  const parts = walls
    .flatMap(({ shapes }) => shapes)
    .reduce((sum, shape) => sum + (shape.kind === "tiles" ? shape.cells.length : shape.pieces.length), 0);
  return parts > MOST_WALL_PARTS ? [`Its walls have ${parts} parts; the most is ${MOST_WALL_PARTS}.`] : [];
}

function classProblems({ objects, bodies }: TiledMap): string[] {
  const unknown = new Set([...objects, ...bodies].map(classOf).filter((name) => name && !CLASSES.includes(name)));
  const noShape = objects.filter(({ points }) => points.every(({ x, y }) => x === points[0].x && y === points[0].y));
  return [
    ...(unknown.size > 0 ? [`The game has no class ${listed([...unknown])}. Use ${listed(CLASSES)}.`] : []),
    ...noShape
      .filter((object) => WALL_KINDS.includes(classOf(object) as WallKind))
      .map((object) => `${called(object)} is a wall with no size. Drag it out into a shape.`),
  ];
}

function placeProblems(level: Level, player: TiledObject, enemies: readonly TiledObject[]): string[] {
  const world = new World();
  addWalls(world, level);
  const misplaced = [player, ...enemies].flatMap((square) => {
    const { x, y } = square;
    if (x < 0 || x > STAGE.width || y < 0 || y > STAGE.height) return `${called(square)} is off the stage.`;
    if (!squareFits(world, square)) return `${called(square)} starts in a wall or the border. A square is 50 by 50.`;
    const touches = square !== player && Math.max(Math.abs(x - player.x), Math.abs(y - player.y)) <= SQUARE_SIZE;
    return touches ? `${called(square)} starts touching the player.` : [];
  });
  if (misplaced.length > 0) return misplaced;
  const routes = new Routes(world);
  return enemies
    .filter((enemy) => routes.distance(enemy, player) === Infinity)
    .map((enemy) => `${called(enemy)} cannot be reached. Doors must be at least 60 wide.`);
}
