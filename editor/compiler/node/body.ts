import { advice, formulaArgument } from "#language";
import type { DirectiveStatement, OptionStatement, Statement } from "#language";
import { foldName } from "#schemas";
import type { Expr, Op, Option } from "#schemas";
import { emptyBranch } from "../diagnostics.ts";
import type { IdMaker } from "../ids/derive.ts";
import { compileDirective } from "./directive.ts";
import { checkCondition } from "./formula.ts";
import { checkGenderedWords } from "./gendered-words.ts";
import { compileLine, findSpeaker } from "./line.ts";
import { checkLookAlikes } from "./look-alikes.ts";
import type { Scope } from "./scope.ts";
import { compileText } from "./text.ts";
import { allOf } from "./typed.ts";

/** An op whose `to` is filled in once the code after it is known. */
type Forward = Op & { to: number };

function isBranch(statement: Statement | undefined): statement is DirectiveStatement {
  return statement?.kind === "directive" && statement.directive.hasBody === true;
}

function hasModifier(statement: Statement, kind: "once" | "locked"): boolean {
  return statement.modifiers.some((modifier) => modifier.kind === kind);
}

/** Turns a node's nested statements into a flat list of ops. */
export class BodyCompiler {
  readonly code: Op[] = [];
  private readonly scope: Scope;
  private readonly ids: IdMaker;

  constructor(scope: Scope, ids: IdMaker) {
    this.scope = scope;
    this.ids = ids;
  }

  compileBlock(statements: readonly Statement[]): void {
    for (let start = 0; start < statements.length;) {
      const first = statements[start]!;
      let end = start + 1;
      if (first.kind === "option") {
        // A half-typed option does not part the choice around it.
        while (statements[end]?.kind === "option" || this.isBrokenOption(statements[end])) end++;
        this.compileChoice(statements.slice(start, end).filter((statement) => statement.kind === "option"));
      } else if (isBranch(first)) {
        while (this.continuesBranch(statements[end])) end++;
        this.compileBranches(statements.slice(start, end).filter(isBranch));
      } else {
        this.compileSingle(first);
      }
      start = end;
    }
  }

  private isBrokenOption(statement: Statement | undefined): boolean {
    return statement?.kind === "broken" && this.scope.source[statement.from] === "*";
  }

  private continuesBranch(statement: Statement | undefined): boolean {
    return isBranch(statement) && statement.directive.name !== "if";
  }

  private emit<Emitted extends Op>(op: Emitted): Emitted {
    this.code.push(op);
    return op;
  }

  private landHere(forwards: readonly Forward[]): void {
    for (const forward of forwards) forward.to = this.code.length;
  }

  /** Ends a body by going on after its choice or branch, unless it has already left. */
  private leave(statement: Statement, exits: Forward[]): void {
    const last = statement.body.at(-1);
    if (last?.kind === "jump" && last.modifiers.length === 0) return;
    exits.push(this.emit({ op: "goto", at: statement.line, to: 0 }));
  }

  private conditionOf({ modifiers }: Statement): Expr | undefined {
    if (modifiers.length === 0) return undefined;
    return allOf(
      modifiers.flatMap((modifier) =>
        modifier.kind === "if" ? checkCondition(this.scope, modifier.when) : [],
      ),
    );
  }

  private compileOption(statement: OptionStatement): Option {
    const text = compileText(this.scope, statement.text.parts);
    const option: Option = { id: this.ids.idOf(statement), at: statement.line, text, to: this.code.length };
    checkLookAlikes(this.scope, statement);
    checkGenderedWords(this.scope, statement);
    if (statement.modifiers.length === 0) return option;

    const when = this.conditionOf(statement);
    const kinds = statement.modifiers.flatMap((modifier) =>
      modifier.kind === "kind" ? foldName(modifier.name.text) : [],
    );
    if (when) option.when = when;
    if (kinds.length > 0) option.kinds = kinds;
    if (hasModifier(statement, "once")) option.once = true;
    if (hasModifier(statement, "locked")) option.locked = true;
    return option;
  }

  private compileChoice(statements: OptionStatement[]): void {
    const options: Option[] = [];
    const exits: Forward[] = [this.emit({ op: "choice", at: statements[0]!.line, options, to: 0 })];
    for (const statement of statements) {
      options.push(this.compileOption(statement));
      this.compileBlock(statement.body);
      if (statement !== statements.at(-1)) this.leave(statement, exits);
    }
    this.landHere(exits);
  }

  private compileBranches(branches: DirectiveStatement[]): void {
    const exits: Forward[] = [];
    if (branches.every(({ body }) => body.length === 0)) {
      this.scope.report(emptyBranch(branches[0]!.directive.name), branches[0]!, [
        advice("Indent the lines that depend on it"),
      ]);
    }
    for (const branch of branches) {
      const condition = formulaArgument(branch, "when");
      const test =
        condition &&
        this.emit({ op: "unless", at: branch.line, when: checkCondition(this.scope, condition), to: 0 });
      this.compileBlock(branch.body);
      if (branch !== branches.at(-1)) this.leave(branch, exits);
      if (test) this.landHere([test]);
    }
    this.landHere(exits);
  }

  private compileSingle(statement: Statement): void {
    const at = statement.line;
    if (statement.kind === "line") findSpeaker(this.scope, statement);
    const guards: Forward[] = [];
    const when = this.conditionOf(statement);
    if (when) guards.push(this.emit({ op: "unless", at, when, to: 0 }));
    if (hasModifier(statement, "once"))
      guards.push(this.emit({ op: "once", at, id: this.ids.idOf(statement), to: 0 }));
    const op = this.opFor(statement);
    if (op) this.emit(op);
    this.landHere(guards);
    this.scope.speaker = undefined;
  }

  private opFor(statement: Statement): Op | undefined {
    switch (statement.kind) {
      case "line":
        checkGenderedWords(this.scope, statement);
        return compileLine(this.scope, statement, this.ids.idOf(statement));
      case "jump":
        if (foldName(statement.target.text) === "ending") return { op: "ending", at: statement.line };
        return { op: "jump", at: statement.line, node: this.scope.refer("scene", statement.target) };
      case "directive":
        return compileDirective(this.scope, statement, () => this.ids.idOf(statement));
      default:
        return undefined;
    }
  }
}
