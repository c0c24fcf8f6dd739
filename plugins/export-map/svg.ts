import { escapeUTF8 } from "entities";
import { CARD, DOOR_Y, inflate, routeOf, titleOf } from "#ui/map";
import type { Graph, Item, Link } from "#ui/map";

const STYLE = `text{font:12px system-ui,sans-serif;fill:#26232e}
.title{font-weight:600;font-size:13px}.quiet{fill:#625d70}.chapter{font-size:18px;fill:#625d70}
.frame{fill:#f4f3f7}.card{fill:#fff;stroke:#8d88a0}.date{stroke:#c2417c}.ending{stroke:#a86a00;stroke-width:3}
.hub{stroke-dasharray:5 3}.link{fill:none;stroke:#8d88a0;stroke-width:1.5;marker-end:url(#arrow)}
.call,.member,.draw,.offer{stroke-dasharray:5 3}
.condition{font-size:10px;text-anchor:middle;paint-order:stroke;stroke:#f4f3f7;stroke-width:4px}`;
const ARROW =
  '<marker id="arrow" viewBox="0 0 8 8" refY="4" markerWidth="8" markerHeight="8" markerUnits="userSpaceOnUse" orient="auto"><path d="M0,0L8,4L0,8z" fill="#8d88a0"/></marker>';
const PADDING = 10;
/** About how wide a Latin letter is. No font can be measured here. */
const LETTER = 6.8;
const WIDE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u;

function escaped(words: string): string {
  return escapeUTF8(words.replaceAll(/\p{Cc}/gu, " "));
}

function shorten(words: string, width: number): string {
  let shown = "";
  let used = 0;
  for (const letter of words) {
    used += WIDE.test(letter) ? 2 * LETTER : LETTER;
    if (used > width) return `${shown.trimEnd()}…`;
    shown += letter;
  }
  return shown;
}

/** What is cut short shows in full under the pointer. */
function text(words: string, x: number, y: number, width: number, kind: string): string {
  const shown = shorten(words, width);
  const whole = shown === words ? "" : `<title>${escaped(words)}</title>`;
  return `<text class="${kind}" x="${x}" y="${y + 4}">${escaped(shown)}${whole}</text>`;
}

function drawItem(item: Item): string {
  const { x, y, width, face, kind } = item;
  const height = face?.cardHeight ?? item.height;
  const row = (words: string, down: number, style: string): string =>
    text(words, x + PADDING, y + down, width - 2.5 * PADDING, style);
  const rows = [row(titleOf(item), DOOR_Y, "title")];
  if (face) {
    const { firstLine, options, exits } = face.summary;
    rows.push(row(firstLine, CARD.head + PADDING, "quiet"));
    for (const { kind: port, index, y: down } of face.ports) {
      const words = port === "option" ? `• ${options[index]!.text}` : `→ ${exits[index]!.target || "ending"}`;
      rows.push(row(words, down, port));
    }
  }
  return `<g><rect class="card ${kind}" x="${x}" y="${y}" width="${width}" height="${height}" rx="8"/>${rows.join("")}</g>`;
}

function drawLink(link: Link): { line: string; condition: string } {
  const { path, label, labelWidth } = routeOf(link, false);
  const condition = link.condition ? text(link.condition, label.x, label.y, labelWidth, "condition") : "";
  return {
    line: `<path class="link ${link.kind === "ending" ? "jump" : link.kind}" d="${path}"/>`,
    condition,
  };
}

export function toSvg(graph: Graph, title: string): string {
  const { x, y, width, height } = inflate(graph.bounds, 24);
  const items = [...graph.items.values()];
  const drawn = items.flatMap(({ links }) => links).map(drawLink);
  const frames = graph.groups.map(
    ({ file, frame }) =>
      `<rect class="frame" x="${frame.x}" y="${frame.y}" width="${frame.width}" height="${frame.height}" rx="14"/>` +
      text(file, frame.x + 20, frame.y + 24, frame.width / 1.5, "chapter"),
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${x} ${y} ${width} ${height}" width="${width}" height="${height}" style="background:#fff">`,
    `<title>${escaped(title)}</title><style>${STYLE}</style><defs>${ARROW}</defs>`,
    ...frames,
    ...drawn.map(({ line }) => line),
    ...drawn.map(({ condition }) => condition),
    ...items.map(drawItem),
    "</svg>\n",
  ].join("\n");
}
