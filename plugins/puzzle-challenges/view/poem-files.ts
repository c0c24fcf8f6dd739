import { downloadFile } from "#player";

export interface Printed {
  title: string;
  lines: string[];
  /** Stands under the poem. */
  note: string;
}

const WIDTH = 1080;
const MARGIN = 110;
const LEADING = 64;

export function saveText({ title, lines, note }: Printed): void {
  downloadFile(
    `${title}.txt`,
    new Blob([[title, "", ...lines, "", note, ""].join("\n")], { type: "text/plain" }),
  );
}

function wrap(context: CanvasRenderingContext2D, line: string): string[] {
  const rows = [""];
  for (const word of line.match(/\S+\s*/g) ?? []) {
    if (rows.at(-1) && context.measureText(rows.at(-1) + word).width > WIDTH - 2 * MARGIN) rows.push("  ");
    rows[rows.length - 1] += word;
  }
  return rows;
}

/** A picture of the poem, in the colours that it has at `leaf`. */
export function saveCard({ title, lines, note }: Printed, game: string, leaf: Element): void {
  const colours = getComputedStyle(leaf);
  const [paper, ink, faint, accent] = ["paper", "ink", "faint-ink", "accent"].map((name) =>
    colours.getPropertyValue(`--${name}`),
  ) as [string, string, string, string];
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d")!;
  const font = (style: string): string => `${style} ${colours.fontFamily}`;
  context.font = font("42px");
  const rows = lines.flatMap((line) => wrap(context, line));
  const height = Math.max(WIDTH, 520 + rows.length * LEADING);
  Object.assign(canvas, { width: WIDTH, height });
  const write = (text: string, y: number, style: string, color: string): void => {
    Object.assign(context, { font: font(style), fillStyle: color });
    context.fillText(text, MARGIN, y, WIDTH - 2 * MARGIN);
  };
  context.fillStyle = paper;
  context.fillRect(0, 0, WIDTH, height);
  context.strokeStyle = accent;
  context.lineWidth = 6;
  context.strokeRect(40, 40, WIDTH - 80, height - 80);
  // A short poem stands in the middle of the card.
  const top = 190 + (height - 520 - rows.length * LEADING) / 2;
  write(title, top, "bold 54px", ink);
  for (const [index, row] of rows.entries()) write(row, top + 120 + index * LEADING, "42px", ink);
  write(note, height - 150, "italic 30px", faint);
  write(game, height - 105, "30px", faint);
  canvas.toBlob((blob) => blob && downloadFile(`${title}.png`, blob));
}
