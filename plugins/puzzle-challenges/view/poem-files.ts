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

/** A picture of the poem on paper, framed in the game's colour. */
export function saveCard({ title, lines, note }: Printed, game: string): void {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d")!;
  const font = (style: string): string => `${style} Georgia, serif`;
  context.font = font("42px");
  const rows = lines.flatMap((line) => wrap(context, line));
  const height = Math.max(WIDTH, 520 + rows.length * LEADING);
  Object.assign(canvas, { width: WIDTH, height });
  const write = (text: string, y: number, style: string, color: string): void => {
    Object.assign(context, { font: font(style), fillStyle: color });
    context.fillText(text, MARGIN, y, WIDTH - 2 * MARGIN);
  };
  context.fillStyle = "#f7efdf";
  context.fillRect(0, 0, WIDTH, height);
  context.strokeStyle = getComputedStyle(document.querySelector(".player")!).getPropertyValue("--accent");
  context.lineWidth = 6;
  context.strokeRect(40, 40, WIDTH - 80, height - 80);
  write(title, 190, "bold 54px", "#2a2233");
  for (const [index, row] of rows.entries()) write(row, 310 + index * LEADING, "42px", "#2a2233");
  write(note, height - 150, "italic 30px", "#675a69");
  write(game, height - 105, "30px", "#675a69");
  canvas.toBlob((blob) => blob && downloadFile(`${title}.png`, blob));
}
