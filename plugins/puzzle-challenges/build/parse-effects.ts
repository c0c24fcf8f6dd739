import type { PoemContext } from "#poetry";
import { foldName } from "#schemas";
import { EFFECTS } from "../modifiers/effects.ts";
import type { EffectKind } from "../modifiers/scope.ts";
import type { Effect } from "../types.ts";
import type { Cells } from "./sheet.ts";

const AMOUNT = /^([+-]?\d+(?:\.\d+)?)(%?)$/;

/** Why a name cannot stand there, if it cannot. */
function flawOf(name: string, kind: EffectKind["names"], { lexicon, cast }: PoemContext): string | undefined {
  if (kind === "characters") return cast.has(name) ? undefined : `Nobody in the cast is called "${name}".`;
  if (kind === "colour")
    return /^#(?:[\da-f]{3}){1,2}$/.test(name) ? undefined : `"${name}" is not a colour such as #e8f0e0.`;
  if (kind === "letters" || lexicon.words.has(name)) return undefined;
  if (kind === "words") return `No word sheet has "${name}".`;
  const isKnown = [...lexicon.words.values()].some(({ categories, flags }) =>
    [...categories, ...flags].includes(name),
  );
  return isKnown ? undefined : `No word sheet has "${name}", as a word, a category or a flag.`;
}

/** Reads the column "effects". One with a mistake is reported and left out. */
export function parseEffects(cell: string | undefined, cells: Cells, context: PoemContext): Effect[] {
  return (cell ?? "").split(/[;\n]/).flatMap((part): Effect | [] => {
    const [written, ...rest] =
      part
        .replaceAll("−", "-")
        .replaceAll(/\s+%/g, "%")
        .match(/[^\s,]+/g) ?? [];
    const verb = written && cells.oneOf("effects", written, Object.keys(EFFECTS));
    if (!verb) return [];
    const kind = EFFECTS[verb]!;
    const [, digits, percent] = (kind.amount && AMOUNT.exec(rest.shift() ?? "")) ?? [];
    const amount = kind.amount ? Number(digits) : 0;
    const names = rest.map(foldName);
    const [least, most] = kind.amount ?? [0, 0];
    const isWellFormed = amount >= least && amount <= most && names.length > 0 === (kind.names !== undefined);
    const range = kind.amount ? `, with a number from ${least} to ${most}` : "";
    const flaw = isWellFormed
      ? names.map((name) => flawOf(name, kind.names, context)).find(Boolean)
      : `Write this effect as in "${`${verb} ${kind.usage}`.trim()}"${range}.`;
    if (flaw) cells.fail("effects", flaw);
    return flaw ? [] : { verb, amount, isPercent: percent === "%", names };
  });
}
