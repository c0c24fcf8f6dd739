import { ImportRefused, checkSceneCount, lineCounter, stemOf } from "#importing";
import type { Excerpt, SourceText } from "#importing";
import { readPosition, readTags } from "./story.ts";
import type { Passage, TwineStory } from "./story.ts";

const HEADER = /^::((?:\\.|[^\\[{\n])*)(?:\[((?:\\.|[^\\\]\n])*)\])?(.*)$/gm;
/** How Twee 2 gives a position. */
const OLD_POSITION = /<(-?[\d.]+,-?[\d.]+)>\s*$/;

function unescape(text: string): string {
  return text.replaceAll(/\\(.)/g, "$1");
}

function readObject(json: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return typeof value === "object" && value ? { ...value } : undefined;
  } catch {
    return undefined;
  }
}

function readPassages({ path, text }: SourceText, notes: string[]): Passage[] {
  const headers = [...text.matchAll(HEADER)];
  const lineAt = lineCounter(text);
  const passages = headers.map((header, index): Passage => {
    const [whole, name = "", tags = "", rest = ""] = header;
    const line = lineAt(header.index);
    checkSceneCount({ file: path, line }, index + 1);
    const metadata = readObject(rest);
    const position = readPosition(metadata?.position ?? OLD_POSITION.exec(whole)?.[1]);
    if (rest.trim() && !metadata && !position)
      notes.push(`${path}:${line}: The end of this header is not valid, and was passed over: ${rest.trim()}`);
    const body = text.slice(header.index + whole.length + 1, headers[index + 1]?.index);
    return {
      name: unescape(name.replace(OLD_POSITION, "").trim()),
      tags: readTags(unescape(tags)),
      position,
      text: body.trimEnd().replaceAll(/^\\:\\?:/gm, "::"),
      file: path,
      line: line + 1,
    };
  });
  const above = text.slice(0, headers[0]?.index).trimEnd();
  if (above)
    passages.push({ name: `Top of ${path}`, tags: ["annotation"], text: above, file: path, line: 1 });
  return passages;
}

function headersOf({ path, text }: SourceText): Excerpt[] {
  const lineAt = lineCounter(text);
  return Array.from(text.matchAll(HEADER), ({ 0: header, index }) => ({
    file: path,
    line: lineAt(index),
    text: header,
  }));
}

/** All the files make one story. */
export function readTwee(files: SourceText[]): TwineStory {
  const notes: string[] = [];
  const all = files.flatMap((file) => readPassages(file, notes));
  if (!files.some(({ text }) => /^::/m.test(text)))
    throw new ImportRefused(
      `${files[0]!.path}: It has no passage. A passage starts with a line like ":: Start".`,
    );

  const [title, dataPassage] = ["StoryTitle", "StoryData"].map((wanted) =>
    all.find(({ name }) => name === wanted),
  );
  const data = dataPassage ? readObject(dataPassage.text) : {};
  if (!data) {
    const { file, line } = dataPassage!;
    throw new ImportRefused(
      `${file}:${line}: StoryData is not valid JSON, so the first passage is not known.`,
    );
  }
  return {
    title: title?.text.trim() || stemOf(files[0]!.path),
    format: typeof data.format === "string" ? data.format : undefined,
    start: typeof data.start === "string" ? data.start : undefined,
    passages: all.filter((passage) => passage !== title && passage !== dataPassage),
    notes,
    surroundings: files.flatMap(headersOf),
  };
}
