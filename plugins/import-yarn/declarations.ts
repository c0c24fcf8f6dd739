import { Names, Unconvertible, ifConvertible, literal, variable } from "#importing";
import type { DeclaredVariable, Expression } from "#importing";
import { isName, isReservedName } from "#schemas";
import type { Value } from "#schemas";
import { readFormula } from "./formula.ts";
import type { Meanings } from "./formula.ts";
import { builtIn } from "./functions.ts";
import type { CommandItem, Item } from "./scan.ts";

const DECLARATION = /^\$(\S+?)\s*(?:=|\sto\s)\s*(.+?)(?:\s+as\s+(\w+))?$/u;
const CASE = /^([^\s=]+)\s*(?:=\s*(.+))?$/u;
const CONSTANT = /^(?:-?\s*[\d.]+|"(?:[^"\\]|\\.)*"|true|false|[^\s$.()]*\.[^\s$.()]+)$/u;
/** How many smart variables one expression may draw on, each time counted. It also ends a circle of them. */
const MOST_EXPANSIONS = 200;

/** The variables and enums of all files. A declaration counts wherever it stands. */
export class Declarations {
  readonly variables = new Map<string, DeclaredVariable>();
  /** The commands and comments that have become declarations. */
  readonly understood = new Set<Item>();
  private readonly enums = new Map<string, Map<string, Value>>();
  private readonly enumOfVariable = new Map<string, string>();
  /** The source of each smart variable, which is worked out whenever it is read. */
  private readonly formulas = new Map<string, string>();
  private readonly helpers = new Names("value");

  constructor(items: Item[]) {
    let cases = new Map<string, Value>();
    for (const item of items) {
      if (item.kind !== "command") continue;
      if (item.keyword === "enum") this.enums.set(item.rest, (cases = new Map()));
      if (item.keyword === "case") this.addCase(item, cases);
    }
    for (const [index, item] of items.entries()) {
      if (item.kind !== "command" || item.keyword !== "declare") continue;
      // A comment on its line, or else on the line above, describes the variable.
      const comment = [items[index + 1], items[index - 1]].find(
        (other, above) =>
          other?.kind === "comment" && other.line === item.line - above && !this.understood.has(other),
      );
      this.declare(item, comment);
    }
  }

  /** A variable of the import's own. No Yarn variable has a space in its name. */
  helper(name: string, start: Value): Expression & { kind: "variable" } {
    const key = `${this.helpers.of(name)} `;
    this.variables.set(key, { start });
    return variable(key);
  }

  /** For one expression. `subject` is the variable that it is given to. */
  meanings(call: Meanings["call"], subject = ""): Meanings {
    let likelyEnum = this.enumOfVariable.get(subject);
    let expansions = 0;
    const meanings: Meanings = {
      call,
      variable: (name) => {
        likelyEnum = this.enumOfVariable.get(name) ?? likelyEnum;
        const formula = this.formulas.get(name);
        if (formula === undefined) return variable(name);
        if (++expansions > MOST_EXPANSIONS) throw new Unconvertible();
        return readFormula(formula, meanings);
      },
      enumCase: (type, name) => {
        const value = this.enums.get(type || this.enumWith(name, likelyEnum))?.get(name);
        if (value === undefined) throw new Unconvertible();
        return literal(value);
      },
    };
    return meanings;
  }

  private enumWith(name: string, likely = ""): string {
    return [likely, ...this.enums.keys()].find((type) => this.enums.get(type)?.has(name)) ?? "";
  }

  private constant(source: string, subject?: string): Value | undefined {
    const expression = ifConvertible(() => readFormula(source, this.meanings(builtIn, subject)));
    return expression?.kind === "value" ? expression.value : undefined;
  }

  private addCase(item: CommandItem, cases: Map<string, Value>): void {
    const [, name, source] = CASE.exec(item.rest) ?? [];
    const value = source ? this.constant(source) : name;
    if (!name || value === undefined) return;
    cases.set(name, value);
    this.understood.add(item);
  }

  private declare(item: CommandItem, comment: Item | undefined): void {
    const [, name, source = "", written] = DECLARATION.exec(item.rest) ?? [];
    if (!name) return;
    if (!CONSTANT.test(source)) {
      this.formulas.set(name, source);
      this.understood.add(item);
      return;
    }
    const [, type, member] = /^([^\d"-][^.]*)?\.(\D.*)$/u.exec(source) ?? [];
    if (member) this.enumOfVariable.set(name, type ?? this.enumWith(member, written));
    const start = this.constant(source, name);
    if (start === undefined) return;
    const values = [...new Set(this.enums.get(this.enumOfVariable.get(name) ?? "")?.values())];
    const words = values.filter(
      (value) => typeof value === "string" && isName(value) && !isReservedName(value),
    );
    const isList = words.length > 0 && words.length === values.length;
    const earlier = this.variables.get(name)?.about;
    if (comment && earlier === undefined) this.understood.add(comment);
    this.variables.set(name, {
      start,
      about: earlier ?? comment?.text.trim(),
      ...(isList && { oneOf: words.map(String) }),
    });
    this.understood.add(item);
  }
}
