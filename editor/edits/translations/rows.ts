import { rowKey } from "#compiler";
import type { Compilation, LocaleFile, SourceText } from "#compiler";
import { foldName } from "#schemas";

export type TranslationStatus = "new" | "stale" | "done";

/** A text as a translator sees it. */
export interface TranslatorRow {
  id: string;
  source: string;
  translation: string;
  status: TranslationStatus;
  speaker: string;
  context: string;
  /** What a stale translation was made from. */
  earlierSource: string;
}

type Story = Pick<Compilation, "declarations" | "nodes">;

const KINDS: Partial<Record<SourceText["kind"], string>> = {
  option: "An option in",
  question: "A question in",
  title: "The title of",
};

/** A spreadsheet may tidy spaces, and that is no change of the source. */
function isSameText(a: string, b: string): boolean {
  const tidy = (text: string): string => text.normalize("NFC").replaceAll(/\s+/g, " ").trim();
  return a === b || tidy(a) === tidy(b);
}

export function statusOf(source: string, row?: { source: string; translation: string }): TranslationStatus {
  if (!row?.translation) return "new";
  return row.source === "" || isSameText(row.source, source) ? "done" : "stale";
}

export function speakerName({ declarations }: Story, { speaker = "" }: SourceText): string {
  return declarations.cast.get(foldName(speaker))?.name ?? speaker;
}

export function contextOf({ nodes }: Story, { place, kind, about = "" }: SourceText): string {
  const node = place && nodes.get(place.node);
  if (!node) return about;
  const name = kind === "title" ? node.name : (node.title ?? node.name);
  return KINDS[kind] ? `${KINDS[kind]} “${name}”` : name;
}

export function translatorRows(
  story: Story,
  texts: readonly SourceText[],
  { rows }: LocaleFile,
): TranslatorRow[] {
  return texts.map((text) => {
    const { id, source } = text;
    const row = rows.get(rowKey(id));
    const status = statusOf(source, row);
    return {
      id,
      source,
      translation: row?.translation ?? "",
      status,
      speaker: speakerName(story, text),
      context: contextOf(story, text),
      earlierSource: status === "stale" ? row!.source : "",
    };
  });
}

export function progressOf(
  texts: readonly SourceText[],
  { rows }: LocaleFile,
): Record<TranslationStatus, number> {
  const counts = { new: 0, stale: 0, done: 0 };
  for (const { id, source } of texts) counts[statusOf(source, rows.get(rowKey(id)))]++;
  return counts;
}
