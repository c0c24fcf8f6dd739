import { partsOf } from "#schemas";
import type { Complaint, Expr } from "#schemas";
import type { Declared } from "../code/declared.ts";
import { WORKING_RANGE, boundsOf, isWithin } from "../code/ranges.ts";
import { missingGlyph, outOfRange, unsupported } from "../diagnostics.ts";
import type { Profile } from "../profile.ts";
import { missingGlyphs } from "../text/font.ts";

function isFraction(expr: Expr): boolean {
  if (expr.kind === "binary") return expr.operator === "/";
  return expr.kind === "value" && typeof expr.value === "number" && !Number.isInteger(expr.value);
}

export function checkFormula(expr: Expr, { declared }: Profile): Complaint[] {
  const parts = partsOf(expr);
  if (parts.some(isFraction))
    return [unsupported("This works with fractions, and the MSX2 has only whole numbers.")];
  const excess = parts
    .map((part) => boundsOf(part, declared))
    .find((bounds) => !isWithin(bounds, WORKING_RANGE));
  if (!excess) return [];
  const reach = (excess.max > WORKING_RANGE.max ? excess.max : excess.min).toLocaleString("en");
  const limit = WORKING_RANGE.max.toLocaleString("en");
  return [
    outOfRange(`A step of this sum can reach ${reach}, and the MSX2 counts to ${limit} either side of zero.`),
  ];
}

function checkListAssignment(name: string, values: string[], value: Expr, declared: Declared): Complaint[] {
  const words = declared.wordsOf(value);
  const isPronouns = name.endsWith(".pronouns");
  if (words && (!isPronouns || words.every((word) => values.includes(word)))) return [];
  return [unsupported(`On the MSX2, ${name} can only be set to one of ${values.join(", ")}, written out.`)];
}

export function checkAssignment(name: string, value: Expr, { declared, font }: Profile): Complaint[] {
  const variable = declared.variable(name);
  if (variable?.type === "one_of")
    return checkListAssignment(variable.name, variable.values, value, declared);
  if (variable?.type !== "text") return [];
  const missing = missingGlyphs(
    font,
    partsOf(value)
      .flatMap((part) => declared.wordsOf(part) ?? [])
      .join("")
      .normalize("NFC"),
  );
  return missing.length > 0 ? [missingGlyph(missing)] : [];
}
