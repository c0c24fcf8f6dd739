export interface Token {
  kind: "string" | "number" | "macro" | "variable" | "hook" | "word" | "sign";
  text: string;
}

const KINDS = ["sign", "string", "number", "macro", "variable", "hook", "word", "sign"] as const;
const TOKEN =
  /\s*(?:((?<=[\p{L}\p{N}_)\]"])'s(?=\s))|("(?:\\[^]|[^"\\])*"|'(?:\\[^]|[^'\\])*')|(\d*\.?\d+(?:m?s)?(?![\p{L}\p{N}]))|\(([\p{L}\p{N}_-]+):|([$_][\p{L}\p{N}_]+)|\?([\p{L}\p{N}_]+)|([\p{L}\p{N}]+)|(\.\.\.|[<>]=|[=!]==?|[-+]=|&&|\|\||\S))/uy;

/** Names ignore letter case, "-" and "_". */
export function plainName(name: string): string {
  return name.toLowerCase().replaceAll(/[-_]/g, "");
}

/** The tokens of the macro call that starts at `from`, and the offset after it. Undefined if it never closes. */
export function tokenizeCall(text: string, from: number): { tokens: Token[]; end: number } | undefined {
  const tokens: Token[] = [];
  let depth = 0;
  TOKEN.lastIndex = from;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    let group = 1;
    while (match[group] === undefined) group++;
    const token = { kind: KINDS[group - 1]!, text: match[group]! };
    tokens.push(token);
    if (token.kind === "macro" || token.text === "(") depth++;
    if (token.text === ")" && --depth === 0) return { tokens, end: TOKEN.lastIndex };
  }
  return undefined;
}
