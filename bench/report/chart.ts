import { labelOf } from "../engines/index.ts";
import type { SceneRow } from "../suites/scenes.ts";
import { figure } from "./section.ts";

const [WIDTH, LEFT, BAR_ROOM, TOP, ROW, BAR] = [760, 120, 440, 64, 42, 14];
const COLOURS = { paper: "#ffffff", ink: "#1c2733", carom: "#1766c2", peer: "#aab4bf" };

function text(x: number, y: number, content: string, attributes = ""): string {
  return `<text x="${x.toFixed(1)}" y="${y}" ${attributes}>${content}</text>`;
}

function bar(y: number, share: number, colour: string, label: string): string {
  const length = share * BAR_ROOM;
  const shape = `<rect x="${LEFT}" y="${y}" width="${length.toFixed(1)}" height="${BAR}" rx="2" fill="${colour}"/>`;
  return shape + text(LEFT + length + 6, y + BAR - 3, label, 'font-size="12"');
}

/** Carom's time above the fastest peer's. Each scene has its own scale, since their times differ a hundredfold. */
export function drawChart(rows: readonly SceneRow[]): string {
  const pairs = rows.flatMap(({ scene, carom, peers, fastestPeer }) => {
    const peer = fastestPeer && peers[fastestPeer];
    return carom && peer ? { scene, ours: carom.ms, theirs: peer.ms, rival: labelOf(fastestPeer) } : [];
  });
  const marks = pairs.map(({ scene, ours, theirs, rival }, i) => {
    const [y, longer] = [TOP + i * ROW, Math.max(ours, theirs)];
    return [
      text(LEFT - 10, y + BAR + 5, scene, 'text-anchor="end"'),
      bar(y, ours / longer, COLOURS.carom, `Carom ${figure(ours, " ms")}`),
      bar(y + BAR + 2, theirs / longer, COLOURS.peer, `${rival} ${figure(theirs, " ms")}`),
      text(WIDTH - 16, y + BAR + 5, `${(theirs / ours).toFixed(1)}×`, 'text-anchor="end" font-weight="bold"'),
    ].join("");
  });
  const title = "Time for one step: Carom and the fastest peer";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${TOP + pairs.length * ROW + 4}" width="${WIDTH}" font-family="system-ui, sans-serif" font-size="14" fill="${COLOURS.ink}">`,
    `<title>${title}</title>`,
    `<rect width="100%" height="100%" rx="8" fill="${COLOURS.paper}"/>`,
    text(16, 28, title, 'font-size="17" font-weight="bold"'),
    text(16, 47, "Shorter is faster. Each scene has its own scale.", 'font-size="12"'),
    text(WIDTH - 16, 47, "Speed ratio", 'font-size="12" text-anchor="end"'),
    ...marks,
    "</svg>\n",
  ].join("\n");
}
