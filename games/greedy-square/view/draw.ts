import type { Body, Swarm, Vec } from "carom";
import { fillCircle, reducedMotion, theme } from "../../shared/index.ts";
import type { Plan } from "../autopilot/search.ts";
import { TRAITS, warning } from "../rules/enemies.ts";
import { BORDER, type Level } from "../rules/levels.ts";
import { BULLET_RADIUS, type Match } from "../rules/match.ts";
import { TOP_SPEED } from "../rules/player.ts";
import { perTick, SQUARE_SIZE, STAGE } from "../rules/stage.ts";
import type { Shower } from "../sparks.ts";
import { blend, effects } from "./play.ts";
import { COLOURS, drawEnemy, drawPlayer } from "./squares.ts";
import { camera, game } from "./state.ts";
import { wallPainter } from "./walls.ts";

/** In seconds of flight. */
const BULLET_TAIL = 0.07;
/** The mouth starts to open when an enemy is this near, in pixels. */
const WHIFF = 190;
/** How many ticks of the autopilot's plan are shown ahead of it. */
const PLAN_AHEAD = 70;

const { context } = camera;
let walls: { level: Level; paint: ReturnType<typeof wallPainter> } | undefined;

export function draw(): void {
  const { match, phase, plan } = game;
  const { level } = match.setup;
  if (walls?.level !== level) walls = { level, paint: wallPainter([...BORDER, ...level.walls]) };
  const alpha = ["ready", "rewinding"].includes(phase) ? 1 : blend();
  const poses = match.world.poses(alpha);
  const placeOf = ({ index }: Body): Vec => ({ x: poses[3 * index], y: poses[3 * index + 1] });

  camera.begin();
  context.translate(effects.shake * Math.sin(effects.shake * 40), effects.shake * Math.cos(effects.shake * 55));
  context.fillStyle = theme.cloth;
  context.fillRect(4, 4, STAGE.width - 8, STAGE.height - 8);
  walls.paint(context);
  if (plan) drawPlan(plan, match.state.tick);
  drawEnemies(match, placeOf);
  if (match.player.alive) drawPlayerOf(match, placeOf(match.player));
  drawBullets(match.bullets, alpha);
  for (const shower of effects.sparks.showers) drawShower(shower);
  if (phase === "ready") drawPrompt(placeOf(match.player), match.state.tick === 0 ? "Move to start" : "Move to go on");
}

function at({ x, y }: Vec, paint: () => void): void {
  context.save();
  context.translate(x, y);
  paint();
  context.restore();
}

function drawEnemies({ player, state: { enemies } }: Match, placeOf: (body: Body) => Vec): void {
  for (const enemy of enemies) {
    const { x, y } = placeOf(enemy.body);
    const grown = warning(enemy, enemies);
    at({ x, y }, () => {
      drawEnemy(context, enemy.kind, grown);
      if (grown === 0 || !player.alive) return;
      const aim = Math.atan2(player.y - y, player.x - x);
      for (const angle of TRAITS[enemy.kind].volley?.angles ?? []) drawAim(aim + angle, grown);
    });
  }
}

/** Dots that reach out along the line that a bullet is about to take. */
function drawAim(angle: number, grown: number): void {
  for (let i = 0; i < 5 * grown; i++) {
    const reach = 44 + 12 * i;
    context.globalAlpha = grown * (1 - i / 6);
    fillCircle(context, { x: reach * Math.cos(angle), y: reach * Math.sin(angle) }, 2.2, COLOURS.bullet);
  }
}

function drawPlayerOf({ player, state }: Match, place: Vec): void {
  const nearest = Math.min(WHIFF, ...state.enemies.map(({ body }) => Math.hypot(body.x - place.x, body.y - place.y)));
  const appetite = state.outcome ? 0.6 : Math.min(1, (WHIFF - nearest) / (WHIFF - 2 * SQUARE_SIZE));
  const safeTicks = state.safeUntil - state.tick;
  at(place, () => {
    if (safeTicks > 0) {
      // A shield that closes in as it runs out.
      const size = SQUARE_SIZE + 4 + safeTicks / 3;
      context.strokeStyle = theme.chalk;
      context.lineWidth = 3;
      context.strokeRect(-size / 2, -size / 2, size, size);
      context.globalAlpha = 0.6;
    }
    context.scale(1 + 0.3 * effects.gulp, 1 + 0.3 * effects.gulp);
    drawPlayer(context, { x: player.vx / TOP_SPEED, y: player.vy / TOP_SPEED }, appetite * (1 - effects.gulp));
  });
}

function drawBullets(bullets: Swarm, alpha: number): void {
  const [positions, velocities, ages] = [bullets.positions(alpha), bullets.velocities(), bullets.ages()];
  context.lineCap = "round";
  for (let i = 0; i < bullets.count; i++) {
    const [x, y, vx, vy] = [positions[2 * i], positions[2 * i + 1], velocities[2 * i], velocities[2 * i + 1]];
    const slow = Math.hypot(vx, vy) < perTick(3);
    if (!slow && !reducedMotion.value) {
      const tail = Math.min(BULLET_TAIL, ages[i]);
      context.strokeStyle = `${COLOURS.bullet}38`;
      context.lineWidth = 1.4 * BULLET_RADIUS;
      context.beginPath();
      context.moveTo(x, y);
      context.lineTo(x - vx * tail, y - vy * tail);
      context.stroke();
    }
    fillCircle(context, { x, y }, BULLET_RADIUS, COLOURS.bullet);
    if (slow) fillCircle(context, { x, y }, BULLET_RADIUS / 2, theme.night);
  }
  context.lineCap = "butt";
}

function drawShower({ tint, size, lifetime, swarm }: Shower): void {
  const [positions, ages] = [swarm.positions(blend()), swarm.ages()];
  context.fillStyle = COLOURS[tint];
  for (let i = 0; i < swarm.count; i++) {
    context.globalAlpha = Math.max(0, 1 - (ages[i] / lifetime) ** 2);
    context.fillRect(positions[2 * i] - size / 2, positions[2 * i + 1] - size / 2, size, size);
  }
  context.globalAlpha = 1;
}

function drawPlan({ path }: Plan, now: number): void {
  for (let tick = now - (now % 3); tick < Math.min(path.length, now + PLAN_AHEAD); tick += 3) {
    context.globalAlpha = Math.min(0.8, 1 - (tick - now) / PLAN_AHEAD);
    fillCircle(context, path[tick], 2.5, theme.chalk);
  }
  context.globalAlpha = 1;
}

/** A label by the player, kept on the stage and readable however small the stage is. */
function drawPrompt({ x, y }: Vec, text: string): void {
  const size = Math.max(15, 12 * camera.pixel);
  context.font = `600 ${size}px ${theme.sans}`;
  const width = context.measureText(text).width + size;
  const above = y > STAGE.height / 4 ? -1 : 1;
  const margin = width / 2 + 14;
  at({ x: Math.max(margin, Math.min(x, STAGE.width - margin)), y: y + above * (SQUARE_SIZE / 2 + 10 + size) }, () => {
    context.fillStyle = theme.chalk;
    context.beginPath();
    context.roundRect(-width / 2, -0.85 * size, width, 1.7 * size, size);
    context.fill();
    context.fillStyle = theme.night;
    context.textAlign = "center";
    context.fillText(text, 0, 0.35 * size);
  });
}
