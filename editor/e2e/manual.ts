import { readFileSync, readdirSync } from "node:fs";
import Papa from "papaparse";
import { parse, stringify } from "yaml";
import { isGroup, type YamlValue } from "#edits";
import { inRepository } from "./served-project.ts";

/** A fenced block. A file's example has its path after the language, as in "yaml cast.yaml". */
export interface Block {
  language: string;
  path?: string;
  text: string;
}

export const PAGES = [
  "README.md",
  ...readdirSync(inRepository("docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

export function readPage(page: string): string {
  return readFileSync(inRepository(page), "utf8");
}

export function blocksOf(page: string): Block[] {
  const found = readPage(page).matchAll(/^```(\S*) ?(\S+)?\n([^]*?)^```/gm);
  return Array.from(found, ([, language = "", path, text = ""]) => ({ language, path, text }));
}

/** A page's examples in JavaScript or TypeScript. */
export function codeOf(page: string): string[] {
  return blocksOf(page).flatMap(({ language, text }) =>
    /^([jt]sx?|(java|type)script)$/.test(language) ? text : [],
  );
}

function merged(base: YamlValue | undefined, added: YamlValue): YamlValue {
  if (!isGroup(base) || !isGroup(added)) return added;
  const changed = Object.entries(added).map(([key, value]) => [key, merged(base[key], value)]);
  return { ...base, ...Object.fromEntries(changed) };
}

function combined(language: string, earlier: string, text: string): string {
  if (language === "yaml") return stringify(merged(parse(earlier), parse(text)));
  const tables = [earlier, text].map((csv) => Papa.parse<object>(csv.trim(), { header: true }));
  const columns = [...new Set(tables.flatMap(({ meta }) => meta.fields ?? []))];
  return Papa.unparse(
    tables.flatMap(({ data }) => data),
    { columns, newline: "\n" },
  );
}

/** A project with a page's examples in it. Those of one file add up, and loose lines of script get a scene. */
export function withExamples(files: Record<string, string>, page: string): Record<string, string> {
  const examples: Record<string, string> = {};
  for (const [index, { language, path, text }] of blocksOf(page).entries()) {
    const earlier = path && (examples[path] ?? (["project.yaml", "cast.yaml"].includes(path) && files[path]));
    if (path) examples[path] = earlier ? combined(language, earlier, text) : text;
    else if (language === "story")
      examples[`scenes/${index}.story`] = /^==/m.test(text) ? text : `== scene example_${index}\n${text}`;
  }
  return { ...files, ...examples };
}

/** The arguments of each `scenewright` command in a text. */
export function commandsIn(text: string): string[][] {
  const lines = text.matchAll(/^(?:\$ )?scenewright (.*?)(?: +#.*)?$/gm);
  return Array.from(lines, ([, line = ""]) => line.split(/ +/));
}
