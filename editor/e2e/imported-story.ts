import { compileProject } from "#compiler";
import { importStory } from "#importing";
import type { ImportResult } from "#importing";
import type { Diagnostic } from "#schemas";
import { Story, plainText } from "#vm";
import { IMPORTERS } from "../app/importers.ts";

export interface Imported extends ImportResult {
  diagnostics: Diagnostic[];
  story: Story;
  /** All its scripts as one text. */
  script: string;
}

export function compileImport(result: ImportResult): Imported {
  const assets = new Map(Array.from(result.assets.keys(), (path) => [path, ""]));
  const { diagnostics, program } = compileProject({ texts: result.texts, assets });
  const scripts = [...result.texts].filter(([path]) => path.endsWith(".story"));
  return {
    ...result,
    diagnostics,
    story: new Story(program),
    script: scripts.map(([, text]) => text).join("\n"),
  };
}

/** Imports files that a test has written out. */
export async function importTexts(files: Record<string, string>): Promise<Imported> {
  const sources = Object.entries(files).map(([path, text]) => {
    const bytes = new TextEncoder().encode(text);
    return { path, size: bytes.length, read: () => Promise.resolve(bytes) };
  });
  return compileImport(await importStory(sources, IMPORTERS));
}

/** What a player sees, a row for each line, choice and ending. It stops where `choose` gives no index. */
export function transcriptOf(
  story: Story,
  choose: (options: string[]) => number | undefined,
  seed = 1,
): string[] {
  const run = story.start({ seed });
  const rows: string[] = [];
  for (let event = run.next(); event.type !== "end"; event = run.next()) {
    if (event.type === "error") return [...rows, `ERROR ${event.message}`];
    if (event.type === "line")
      rows.push((event.speaker ? `<${event.speaker}> ` : "") + plainText(event.spans));
    if (event.type === "ending") rows.push(`ENDING ${plainText(event.title)}`);
    if (event.type === "ask") run.answer("Sam");
    if (event.type !== "choice") continue;
    const options = event.options
      .filter(({ index }) => index !== undefined)
      .map(({ spans }) => plainText(spans));
    rows.push(`? ${options.join(" | ")}`);
    const index = choose(options);
    if (index === undefined) break;
    run.choose(index);
  }
  return rows;
}

/** Plays by the texts of the options. */
export function playThrough({ story }: Imported, ...choices: string[]): string[] {
  return transcriptOf(story, (options) => {
    const wanted = choices.shift();
    if (wanted !== undefined && !options.includes(wanted))
      throw new Error(`"${wanted}" is not among ${options.join(", ")}.`);
    return wanted === undefined ? undefined : options.indexOf(wanted);
  });
}
