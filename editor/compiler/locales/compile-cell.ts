import { parseProse, walkProse } from "#language";
import { foldName } from "#schemas";
import type { Complaint, Text } from "#schemas";
import { translationPlaceholder } from "../diagnostics.ts";
import { Scope } from "../node/scope.ts";
import { compileText } from "../node/text.ts";
import type { Declarations, Reference } from "../types.ts";
import type { SourceText } from "./sources.ts";

export interface CompiledCell<Words> {
  /** Missing when the cell cannot be used, so that the source shows. */
  text?: Words;
  complaints: Complaint[];
}

/** Whom `char` stands for. */
interface Company {
  partner?: string;
  speaker?: string;
}

function compileProse(written: string, declarations: Declarations, company: Company): [Text, Scope] {
  const scope = new Scope(declarations, written);
  scope.partner = declarations.cast.get(foldName(company.partner ?? ""));
  scope.speaker = declarations.cast.get(foldName(company.speaker ?? ""));
  const { parts, problems } = parseProse(written);
  scope.problems.push(...problems);
  return [compileText(scope, parts), scope];
}

/** The names in text that stands outside a script. */
export function referencesInText(written: string, declarations: Declarations, company: Company): Reference[] {
  return compileProse(written, declarations, company)[1].references;
}

/** The values that a text shows, by what they mean. Pronouns are left out: each language has its own. */
function valuesShown(written: string): Map<string, string> {
  const values = new Map<string, string>();
  walkProse(parseProse(written).parts, (part) => {
    if (part.kind !== "insert") return;
    const formula = written.slice(part.value.from, part.value.to);
    const meaning = foldName(formula).replaceAll(/\s+|\.name$/g, "");
    if (!/\.pronoun\b/.test(meaning)) values.set(meaning, `{{${formula}}}`);
  });
  return values;
}

function leftOut(placeholder: string): Complaint {
  return translationPlaceholder(`The source shows ${placeholder}, and this translation does not.`);
}

/** `declarations` have the locale's language, whose plural rules then apply. */
export function compileCell(
  written: string,
  { source, speaker }: SourceText,
  declarations: Declarations,
  partner: string | undefined,
): CompiledCell<Text> {
  if (!/[\\{[]/.test(written) && !source.includes("{{")) return { text: written, complaints: [] };
  const [text, { problems }] = compileProse(written, declarations, { partner, speaker });
  if (problems.some(({ severity }) => severity === "error")) return { complaints: problems };
  const shown = valuesShown(written);
  const missing = [...valuesShown(source)].filter(([meaning]) => !shown.has(meaning));
  return { text, complaints: [...problems, ...missing.map(([, placeholder]) => leftOut(placeholder))] };
}

/** A name or a menu's word is plain text. A menu's `{number}` stands for a value. */
export function compileLabel(written: string, { source, kind }: SourceText): CompiledCell<string> {
  const text = written.replaceAll(/\\(.)|\[br\]/g, (_, escaped?: string) => escaped ?? "\n");
  if (kind !== "menu" && !/\{\w+\}/.test(source)) return { text, complaints: [] };
  const placeholders = (words: string): string[] => words.match(/\{[^{}]*\}/g) ?? [];
  const unknown = placeholders(text).find((placeholder) => !source.includes(placeholder));
  if (unknown) return { complaints: [translationPlaceholder(`The source, "${source}", has no ${unknown}.`)] };
  const missing = placeholders(source).filter((placeholder) => !text.includes(placeholder));
  return { text, complaints: missing.map(leftOut) };
}
