import type { DrawCellCallback, Rectangle, TextCell, Theme } from "@glideapps/glide-data-grid";
import { readToken } from "../state/index.ts";
import type { GridCell, GridVisitor } from "./grid-types.ts";

export interface OwnCell extends TextCell {
  own: GridCell;
}

/** Any stronger, and the text on it would lose its contrast. */
const STRONGEST_HEAT = 0.36;

/** The canvas cannot read CSS, so call these again when the theme changes. */
export function gridTheme(): Partial<Theme> {
  const muted = readToken("--text-muted");
  const chrome = readToken("--chrome");
  return {
    accentColor: readToken("--accent"),
    accentFg: readToken("--on-accent"),
    accentLight: `${readToken("--accent")}24`,
    textDark: readToken("--text"),
    textMedium: muted,
    textLight: muted,
    textHeader: readToken("--text"),
    textGroupHeader: muted,
    textHeaderSelected: readToken("--on-accent"),
    bgCell: readToken("--surface"),
    bgCellMedium: chrome,
    bgHeader: chrome,
    bgHeaderHasFocus: readToken("--hover"),
    bgHeaderHovered: readToken("--hover"),
    bgSearchResult: readToken("--warning-soft"),
    borderColor: readToken("--border"),
    headerBottomBorderColor: readToken("--border-strong"),
    fontFamily: readToken("--font-ui"),
    headerFontStyle: `600 ${readToken("--text-sm")}`,
    baseFontStyle: readToken("--text-md"),
    markerFontStyle: readToken("--text-xs"),
    editorFontSize: readToken("--text-md"),
    cellHorizontalPadding: 8,
  };
}

function paintVisitor(ctx: CanvasRenderingContext2D, { name, color }: GridVisitor, cell: Rectangle): void {
  const { x, y, width, height } = cell;
  ctx.save();
  Object.assign(ctx, {
    strokeStyle: color,
    fillStyle: color,
    lineWidth: 2,
    textAlign: "left",
    textBaseline: "middle",
  });
  ctx.strokeRect(x + 2, y + 2, width - 3, height - 3);
  ctx.font = `550 9px ${readToken("--font-ui")}`;
  const room = Math.min(ctx.measureText(name).width, width - 12);
  ctx.fillRect(x + width - room - 7, y + 1, room + 6, 11);
  ctx.fillStyle = readToken("--on-person");
  ctx.fillText(name, x + width - room - 4, y + 7, room);
  ctx.restore();
}

/** A marked cell has a frame and a folded corner, so that colour is not its only sign. */
export function cellPainter(): DrawCellCallback {
  const [above, below] = [readToken("--success"), readToken("--warning")];
  const marks = {
    error: [readToken("--error"), readToken("--error-soft")],
    warning: [readToken("--warning"), readToken("--warning-soft")],
  } as const;
  return ({ ctx, cell, rect: { x, y, width, height } }, drawContent) => {
    const { heat, mark, visitor } = (cell as Partial<OwnCell>).own ?? {};
    const { fillStyle } = ctx;
    if (mark) {
      const [strong, soft] = marks[mark];
      ctx.fillStyle = strong;
      ctx.fillRect(x + 1, y + 1, width - 1, height - 1);
      ctx.fillStyle = soft;
      ctx.fillRect(x + 2, y + 2, width - 3, height - 3);
      ctx.fillStyle = strong;
      ctx.fill(new Path2D(`M${x + 1} ${y + 1}h9l-9 9z`));
    } else if (heat) {
      ctx.fillStyle = heat > 0 ? above : below;
      ctx.globalAlpha = Math.min(1, Math.abs(heat)) * STRONGEST_HEAT;
      ctx.fillRect(x + 1, y + 1, width - 1, height - 1);
      ctx.globalAlpha = 1;
    }
    ctx.fillStyle = fillStyle;
    drawContent();
    if (visitor) paintVisitor(ctx, visitor, { x, y, width, height });
  };
}
