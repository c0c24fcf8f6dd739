import { limit, syntax } from "./diagnostics.ts";
import { MAX_DEPTH } from "./limits.ts";
import { problem, replaceFix } from "./problem.ts";
import type { Problem, Statement } from "./tree.ts";

interface Block {
  indent: string;
  statements: Statement[];
  owner?: Statement;
}

const NO_BREAK_SPACE = "\u00a0";

function takesBody(statement: Statement): boolean {
  if (statement.kind === "directive") return statement.directive.hasBody === true;
  return statement.kind === "option" || statement.kind === "broken";
}

function width(indent: string): number {
  return indent.replaceAll("\t", "    ").length;
}

function isBranch(statement: Statement | undefined, ...names: string[]): boolean {
  return statement?.kind === "directive" && names.includes(statement.directive.name);
}

/** Nests statements by their indents. One with a wrong indent is reported, and kept at the nearest level. */
export class Blocks {
  readonly root: Statement[] = [];
  private readonly open: Block[] = [{ indent: "", statements: this.root }];
  private readonly problems: Problem[];
  private reportedDepth = false;

  constructor(problems: Problem[]) {
    this.problems = problems;
  }

  add(statement: Statement): void {
    const { statements } = this.blockFor(statement);
    const previous = statements.at(-1);
    const followsIf = previous?.kind === "broken" || isBranch(previous, "if", "else if");
    if (!followsIf && isBranch(statement, "else", "else if")) {
      this.problems.push(problem(syntax("This @else has no @if above it at the same indent."), statement));
      Object.assign(statement, { kind: "broken" });
    }
    statements.push(statement);
    for (const { owner } of this.open) if (owner) owner.end = statement.to;
  }

  private blockFor(statement: Statement): Block {
    const { indent } = statement;
    const top = this.open.at(-1)!;
    if (indent === top.indent) return top;

    const last = top.statements.at(-1);
    if (last && takesBody(last) && this.isInside(statement, top)) return this.openBody(last, statement);

    const level = this.open.findLastIndex((block) => block.indent === indent);
    const nearestLevel =
      level >= 0 ? level : this.open.findLastIndex((block) => width(block.indent) <= width(indent));
    this.open.length = nearestLevel + 1;
    const block = this.open[nearestLevel]!;
    if (level < 0) this.reportIndent(statement, block.indent);
    return block;
  }

  private isInside({ indent }: Statement, block: Block): boolean {
    if (indent.startsWith(block.indent)) return true;
    return width(indent) > width(block.indent) && !this.open.some((outer) => outer.indent === indent);
  }

  private openBody(owner: Statement, first: Statement): Block {
    const parent = this.open.at(-1)!;
    if (this.open.length > MAX_DEPTH) {
      if (!this.reportedDepth)
        this.problems.push(problem(limit(`Lines can be indented at most ${MAX_DEPTH} levels.`), first));
      this.reportedDepth = true;
      return parent;
    }
    const isValid = first.indent.startsWith(parent.indent) && !first.indent.includes(NO_BREAK_SPACE);
    const indent = isValid ? first.indent : parent.indent + (parent.indent.endsWith("\t") ? "\t" : "  ");
    if (!isValid) this.reportIndent(first, indent);
    const block: Block = { indent, statements: [], owner };
    owner.body = block.statements;
    this.open.push(block);
    return block;
  }

  private reportIndent({ from, indent }: Statement, wanted: string): void {
    if (this.reportedDepth) return;
    const range = { from: from - indent.length, to: from };
    let cause = "This line's indent matches none of the lines above it.";
    if (indent.includes(NO_BREAK_SPACE)) cause = "This line is indented with no-break spaces.";
    else if (indent.includes("\t") !== wanted.includes("\t") && wanted)
      cause = "This indent mixes up tabs and spaces.";
    else if (!wanted && this.root.at(-1)?.body.length === 0)
      cause = "Only lines under an option, an @if or an @else are indented.";
    this.problems.push(problem(syntax(cause), range, [replaceFix("Correct the indent", range, wanted)]));
  }
}
