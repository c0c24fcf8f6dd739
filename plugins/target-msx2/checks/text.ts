import { expressionsIn, type Complaint, type Text } from "#schemas";
import { missingGlyph, textOverflow, unsupported } from "../diagnostics.ts";
import { COLUMNS, LINE_LENGTH, ROWS } from "../limits.ts";
import type { Profile } from "../profile.ts";
import { missingGlyphs } from "../text/font.ts";
import { measureText } from "../text/measure.ts";
import { hasInexactCount, piecesOf, wordsIn } from "../text/pieces.ts";

export function checkGlyphs(text: Text, { font, declared }: Profile): Complaint[] {
  const pieces = piecesOf(text, declared);
  if (hasInexactCount(pieces))
    return [
      unsupported(
        "The MSX2 cannot make this phrase agree. Put the number in a variable with a smaller range.",
      ),
    ];
  const missing = missingGlyphs(font, wordsIn(pieces).join(""));
  return missing.length > 0 ? [missingGlyph(missing)] : [];
}

function atWidest(text: Text, widest: string): string {
  return expressionsIn(text).length === 0
    ? ""
    : ` At its widest it reads: ${widest.replaceAll("\n", "[br]")}`;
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
