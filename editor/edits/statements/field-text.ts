import { asNarration, escapeProse, parseNode } from "#language";

// In a form's field everything is words, except a whole {{value}} and markup such as [i]. A backslash
// means something only right before one of those two, where it makes that words as well.

const CODE = String.raw`\{\{(?:[^{}"\n]|"(?:[^"\\\n]|\\.)*")*\}\}`;
const MARK = String.raw`\[(?:/?[ib]|br|/speed|(?:pause|speed) +\d+(?:\.\d+)?)\]`;
const IN_FIELD = new RegExp(String.raw`(?<!\\)(\\*)(${CODE}|${MARK})`, "gu");
const IN_SCRIPT = new RegExp(String.raw`\\(.)|(${CODE}|${MARK})|[^\\{[]+|.`, "gsu");

/** A script cannot hold a line or an option with no text, so this stands in until there is some. */
export const NO_TEXT_YET = "…";

export function toFieldText(script: string): string {
  let field = "";
  let words = "";
  const shown = (): string => words.replaceAll(IN_FIELD, "$1$1\\$2");
  for (const [whole, escaped, token] of script.matchAll(IN_SCRIPT)) {
    if (token === undefined || token === "[br]") {
      words += token ? "\n" : (escaped ?? whole);
      continue;
    }
    field += shown().replace(/(?<!\\)\\+$/, "$&$&") + token;
    words = "";
  }
  return field + shown();
}

/** The padding keeps the spaces at both ends, and has a leading "@" treated as it is after a speaker. */
function escapeWords(words: string): string {
  return escapeProse(`. ${words}.`).slice(2, -1);
}

function writeText(field: string, keepsCode: boolean): string {
  let script = "";
  let words = "";
  let done = 0;
  for (const { 0: whole, 1: slashes = "", 2: token = "", index } of field.matchAll(IN_FIELD)) {
    words += field.slice(done, index) + slashes.slice(Math.ceil(slashes.length / 2));
    done = index + whole.length;
    if (slashes.length % 2 === 1 || (!keepsCode && token.startsWith("{"))) {
      words += token;
    } else {
      script += escapeWords(words).replace(/\{$/, "\\{") + token;
      words = "";
    }
  }
  return script + escapeWords(words + field.slice(done));
}

/** Values that are half typed are written as words, so the line always reads. `problem` then says why. */
export function fromFieldText(field: string): { script: string; problem?: string } {
  const script = writeText(field.trim(), true);
  const problem = parseNode(`== scene a\na: ${script}`).problems[0]?.message;
  return problem ? { script: writeText(field.trim(), false), problem } : { script };
}

/** A modifier may follow the text, and with the space before it "Note:" would name a speaker. */
export function toNarration(script: string): string {
  const padded = `${script} `;
  return asNarration(padded) === padded ? asNarration(script) : `\\${script}`;
}
