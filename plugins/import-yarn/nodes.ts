import type { SourceText } from "#importing";
import { checkLineLength, checkSceneCount, checkSceneLength } from "#importing";

export interface SourceLine {
  file: string;
  line: number;
  text: string;
}

export interface Header extends SourceLine {
  key: string;
  value: string;
}

export interface YarnNode {
  file: string;
  headers: Header[];
  /** Comments and any stray text among the headers. */
  preamble: SourceLine[];
  lines: SourceLine[];
}

const HEADER = /^([\p{L}_][\p{L}\p{M}\p{N}_]*)\s*:(.*)$/u;
const BODY_START = /^-{3,}\s*(?:\/\/.*)?$/;
const BODY_END = /^={3}\s*(?:\/\/.*)?$/;

export function headerOf({ headers }: YarnNode, name: string): string | undefined {
  return headers
    .find(({ key }) => key === name)
    ?.value.replace(/\/\/.*/, "")
    .trim();
}

/** Parts a file into nodes. The last may lack its "===". */
export function splitNodes({ path: file, text }: SourceText): YarnNode[] {
  const nodes: YarnNode[] = [];
  const empty = (): YarnNode => ({ file, headers: [], preamble: [], lines: [] });
  let node = empty();
  let inBody = false;
  for (const [index, written] of text.split("\n").entries()) {
    const line = { file, line: index + 1, text: written };
    checkLineLength(line, written);
    const trimmed = written.trim();
    if (inBody && BODY_END.test(trimmed)) {
      node = empty();
      inBody = false;
    } else if (inBody) {
      checkSceneLength(node.lines[0] ?? line, node.lines.push(line));
    } else if (BODY_START.test(trimmed)) {
      checkSceneCount(line, nodes.push(node));
      inBody = true;
    } else if (trimmed) {
      const [, key, value = ""] = HEADER.exec(trimmed) ?? [];
      if (key) node.headers.push({ ...line, key: key.toLowerCase(), value: value.trim() });
      else node.preamble.push(line);
    }
  }
  if (!inBody) nodes.at(-1)?.preamble.push(...node.headers, ...node.preamble);
  return nodes;
}
