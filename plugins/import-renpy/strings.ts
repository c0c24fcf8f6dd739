const ESCAPES: Record<string, string> = { n: "\n", "{": "{{", "[": "[[", "%": "%%" };
const PYTHON_ESCAPES: Record<string, string> = { n: "\n", t: " ", "\n": "", "\\": "\\", '"': '"', "'": "'" };
const ESCAPE = /\\(?:u([\da-f]{1,4})|([^]))/gi;

function contentOf(literal: string): string {
  const width = /^("""|''')./s.test(literal) ? 3 : 1;
  return literal.slice(width, -width);
}

function unescape(text: string, other: (character: string) => string): string {
  return text.replaceAll(ESCAPE, (_, code: string | undefined, character: string) =>
    code ? String.fromCodePoint(Number.parseInt(code, 16)) : other(character),
  );
}

/** A string of the script language. In triple quotation marks, each paragraph is a line of its own. */
export function scriptStrings(literal: string): string[] {
  const content = contentOf(literal);
  const isMonologue = content.length < literal.length - 2;
  const paragraphs = isMonologue ? content.split(/\n\s*\n/).map((part) => part.trim()) : [content];
  return paragraphs
    .filter((paragraph) => paragraph || !isMonologue)
    .map((paragraph) =>
      unescape(paragraph.replaceAll(/[ \n]+/g, " "), (character) => ESCAPES[character] ?? character),
    );
}

/** A Python string, with any prefix such as "r". */
export function pythonString(token: string): string {
  const prefix = /^\w*/.exec(token)![0];
  const content = contentOf(token.slice(prefix.length));
  return /r/i.test(prefix)
    ? content
    : unescape(content, (character) => PYTHON_ESCAPES[character] ?? `\\${character}`);
}
