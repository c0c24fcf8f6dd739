import { countLines } from "#schemas";
import { Blocks } from "./blocks.ts";
import { limit, syntax } from "./diagnostics.ts";
import { readHead } from "./head.ts";
import { MAX_LINE_LENGTH, MAX_NODE_LINES, MAX_PROBLEMS } from "./limits.ts";
import { Unreadable, attempt, failLimit, problem, replaceFix, tooManyProblems } from "./problem.ts";
import { isSpace, wordAt } from "./scan.ts";
import { emptyStatement, readStatement } from "./statement.ts";
import type { SourceLine } from "./statement.ts";
import type { Dialect, DirectiveStatement, NodeTree, Problem, Statement } from "./tree.ts";

export const DEFAULT_DIALECT: Dialect = { optionKinds: new Set(["flirt"]) };

/** Git's conflict marker, seven equals signs, starts no node. */
export function startsNode(text: string, offset: number): boolean {
  return text.startsWith("==", offset) && !/^={7}(\n|$)/.test(text.slice(offset, offset + 8));
}

function measureLine(source: string, start: number, end: number, line: number): SourceLine {
  let from = start;
  let to = end;
  while (from < to && (isSpace(source[from]) || source[from] === "\u00a0")) from++;
  while (to > from && isSpace(source[to - 1])) to--;
  return { from, to, line, indent: source.slice(start, from) };
}

function isHeader(statement: Statement): statement is DirectiveStatement {
  return statement.kind === "directive" && statement.directive.role === "header";
}

function lateHeader(tree: NodeTree, statement: DirectiveStatement): Problem {
  const top = (tree.header.at(-1) ?? tree.head)?.to ?? 0;
  const edits = [
    { from: top, to: top, insert: `\n${tree.source.slice(statement.from, statement.to)}` },
    { from: statement.from - statement.indent.length - 1, to: statement.to, insert: "" },
  ];
  const cause = `@${statement.directive.name} belongs at the top of its scene, before any other line.`;
  return problem(syntax(cause), statement, tree.head ? [{ title: "Move it to the top", edits }] : []);
}

/** Stands for the rest of a file, where a limit stopped the reading. */
export function unreadNode(source: string, cause: Problem): NodeTree {
  const lineCount = countLines(source);
  return { source, lineCount, header: [], body: [], comments: [], problems: [cause], isCutShort: true };
}

/** Reads one node, from its "==" line up to the next. It never throws: a line that cannot be read is "broken". */
export function parseNode(source: string, dialect: Dialect = DEFAULT_DIALECT): NodeTree {
  if (source.length > MAX_NODE_LINES && countLines(source, MAX_NODE_LINES) > MAX_NODE_LINES) {
    const cause = limit(`A scene can have at most ${MAX_NODE_LINES.toLocaleString("en")} lines.`);
    return unreadNode(source, problem(cause, { from: 0, to: 0 }));
  }
  const problems: Problem[] = [];
  const blocks = new Blocks(problems);
  const tree: NodeTree = { source, lineCount: 0, header: [], body: blocks.root, comments: [], problems };
  const hasHeadLine = startsNode(source, 0);
  let inHeader = true;

  const addStatement = (place: SourceLine): void => {
    const statement = attempt(() => {
      if (place.to - place.from > MAX_LINE_LENGTH)
        failLimit(`A line can have at most ${MAX_LINE_LENGTH.toLocaleString("en")} characters.`, place);
      return readStatement(source, place, dialect);
    });
    if (statement instanceof Unreadable) {
      problems.push(statement.problem);
      blocks.add(emptyStatement("broken", place));
    } else if (!isHeader(statement)) {
      inHeader = false;
      blocks.add(statement);
    } else if (inHeader) {
      tree.header.push(statement);
    } else {
      problems.push(lateHeader(tree, statement));
      blocks.add(emptyStatement("broken", place));
    }
  };

  for (let start = 0; start < source.length; tree.lineCount++) {
    if (problems.length > MAX_PROBLEMS) {
      problems.push(tooManyProblems(start));
      tree.lineCount += countLines(source.slice(start));
      tree.isCutShort = true;
      break;
    }
    const lineBreak = source.indexOf("\n", start);
    const end = lineBreak < 0 ? source.length : lineBreak;
    const place = measureLine(source, start, end, tree.lineCount);
    if (start === 0 && hasHeadLine) {
      const head = attempt(() => readHead(source, place));
      if (head instanceof Unreadable) problems.push(head.problem);
      else tree.head = head;
    } else if (source.startsWith("//", place.from)) {
      tree.comments.push({ ...wordAt(source, place), line: place.line });
    } else if (place.from < place.to) {
      addStatement(place);
    }
    start = end + 1;
  }

  const stray = tree.header[0] ?? tree.body.find((statement) => statement.kind !== "broken");
  if (!hasHeadLine && stray) {
    const lineStart = stray.from - stray.indent.length;
    const fix = replaceFix("Start a scene here", { from: lineStart, to: lineStart }, "== scene untitled\n");
    problems.push(
      problem(syntax('This line is in no scene. A scene starts with a line like "== scene quay".'), stray, [
        fix,
      ]),
    );
  }
  return tree;
}
