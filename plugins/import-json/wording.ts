import type { SourceText, Wording } from "#importing";

/** A field whose value is one of a few names, a file's path, and the fence of a code block. */
const SYNTAX =
  /\b(?:type|transition|timeOfDay|animation)"?\s*:\s*"\w+"|"[\w /.-]+\.(?:png|jpe?g|webp|ogg|mp3|wav)"|^```\w*/g;

const KEYWORDS = `id title author start node nodes act chapter chapters scenes dialogue next note config prompt characters
  character display name color expression expressions ending endings condition conditions requires priority text label
  speaker narrator narration speed choices options set flag flags affinity effects background bgm music sfx sound shake
  delay position true false null and or not`;

export function wordingOf(files: SourceText[]): Wording {
  return {
    parts: files.map(({ path, text }) => ({ file: path, line: 1, text })),
    syntax: SYNTAX,
    keywords: KEYWORDS,
  };
}
