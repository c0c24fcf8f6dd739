import type { Complaint, Text } from "#schemas";
import { missingGlyph, textOverflow, unsupported } from "../diagnostics.ts";
import { COLUMNS, LINE_LENGTH, ROWS } from "../limits.ts";
import type { Profile } from "../profile.ts";
import { missingGlyphs } from "../text/font.ts";
import { measureText } from "../text/measure.ts";
import { piecesOf, wordsIn } from "../text/pieces.ts";

function counts(text: Text): boolean {
  if (typeof text === "string") return false;
  return text.some((part) => {
    if (typeof part === "string" || part.kind === "mark") return false;
    return part.kind === "insert" ? part.counting !== undefined : counts(part.yes) || counts(part.no);
  });
}

export function checkGlyphs(text: Text, { font, declared }: Profile): Complaint[] {
  if (counts(text)) return [unsupported('The MSX2 has no "plural" or "ordinal". Write it with {{if}}.')];
  const missing = missingGlyphs(font, wordsIn(piecesOf(text, declared)).join(""));
  return missing.length > 0 ? [missingGlyph(missing)] : [];
}

function atWidest(text: Text, widest: string): string {
  return typeof text === "string" ? "" : ` At its widest it reads "${widest.replaceAll("\n", "[br]")}".`;
}

/** For text in the box. Only a line of the story can turn pages. */
export function checkBox(text: Text, profile: Profile, canPage = false): Complaint[] {
  const { rows, cells, text: widest } = measureText(text, profile.declared);
  const found = checkGlyphs(text, profile);
  if (canPage && cells > LINE_LENGTH) {
    found.push(
      textOverflow(`This line has ${cells} characters. The MSX2 holds ${LINE_LENGTH} over all its pages.`),
    );
  } else if (!canPage && rows.length > ROWS) {
    const cause = `This takes ${rows.length} rows, and the MSX2 shows ${ROWS} rows of ${COLUMNS} cells.`;
    found.push(textOverflow(cause + atWidest(text, widest)));
  }
  return found;
}

/** For text that has one row to itself. `what` starts a sentence. */
export function checkRow(what: string, text: Text, width: number, profile: Profile): Complaint[] {
  const { cells, text: widest } = measureText(text, profile.declared);
  const found = checkGlyphs(text, profile);
  if (wordsIn(piecesOf(text, profile.declared)).some((words) => words.includes("\n")))
    found.push(textOverflow(`${what} has a line break, and the MSX2 gives it one row.`));
  else if (cells > width)
    found.push(
      textOverflow(`${what} takes ${cells} cells, and the MSX2 gives it ${width}.${atWidest(text, widest)}`),
    );
  return found;
}
