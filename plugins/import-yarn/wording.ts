import type { Excerpt, SourceText, Wording } from "#importing";

/** A line's id, a function's name, an enum's name, a type, and the names in markup. */
const SYNTAX =
  /#(?:line|shadow):[\w-]+|\b\w+\(|<<enum \w+|\b\w+(?=\.\w)|\bas \w+>>|\[\/?\w+(?=[\]/=]| \w+=)|\b\w+=/g;

const KEYWORDS = `title subtitle tags position tracking when always never if elseif else endif once endonce enum case endenum
  declare set to jump detour return stop wait call true false and or xor not is eq neq lt lte gt gte`;

export function wordingOf(scripts: SourceText[], translated: Excerpt[]): Wording {
  const parts = scripts.map(({ path, text }) => ({ file: path, line: 1, text }));
  return { parts: [...parts, ...translated], syntax: SYNTAX, keywords: KEYWORDS };
}
