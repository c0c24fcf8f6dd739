import { Unconvertible, literal } from "#importing";
import { NAME, STRING, chainAt, keywordOf, restOf } from "../lines.ts";
import type { Line } from "../lines.ts";
import { readTerm } from "./expression.ts";
import type { Scope } from "./expression.ts";
import { either, truthOf } from "./terms.ts";
import type { Arguments, Term } from "./terms.ts";

export interface Parameter {
  name: string;
  /** The source of its default. */
  preset?: string;
  takesRest: boolean;
}

const PARAMETER = new RegExp(
  String.raw`(\*?)(${NAME})\s*(?:=\s*((?:${STRING}|\([^)]*\)|\[[^\]]*\]|[^,])+))?`,
  "gu",
);
const LOCAL_ASSIGNMENT = new RegExp(String.raw`^(${NAME})\s*=(?!=)([^]+)$`, "u");
const DOCSTRING = new RegExp(`^(?:${STRING})$`, "u");

/** Those in the brackets of a `def` or a label. */
export function parametersOf({ text }: Line): Parameter[] {
  const list = /\(([^]*)\)/.exec(text)?.[1] ?? "";
  return [...list.matchAll(PARAMETER)].map(([, star, name = "", preset]) => ({
    name,
    preset,
    takesRest: star === "*",
  }));
}

export function bind(parameters: Parameter[], { args, named }: Arguments, scope: Scope): Map<string, Term> {
  const valueOf = ({ name, preset, takesRest }: Parameter, index: number): Term => {
    if (takesRest) return { kind: "list", items: args.slice(index) };
    return args[index] ?? named.get(name) ?? readTerm(preset ?? "", scope);
  };
  return new Map(parameters.map((parameter, index) => [parameter.name, valueOf(parameter, index)]));
}

function withLocals(outer: Scope, locals: ReadonlyMap<string, Term>): Scope {
  return {
    name: (name) => locals.get(name) ?? outer.name(name),
    attribute: (owner, name) => outer.attribute(owner, name),
    call: (name, given) => outer.call(name, given),
    method: (owner, name, given) => outer.method(owner, name, given),
  };
}

/** How many statements one call may be followed through, with all that it calls. */
const MOST_STATEMENTS = 200;

/** Works out what a story's own function returns, when all that it does is name values, branch and return. */
export class Inliner {
  private readonly scope: Scope;
  private depth = 0;
  private statements = 0;

  constructor(scope: Scope) {
    this.scope = scope;
  }

  call(definition: Line, given: Arguments): Term {
    if (this.depth++ === 0) this.statements = 0;
    try {
      this.count();
      return this.resultOf(definition.block, bind(parametersOf(definition), given, this.scope));
    } finally {
      this.depth--;
    }
  }

  private count(): void {
    if (++this.statements > MOST_STATEMENTS) throw new Unconvertible();
  }

  private resultOf(lines: Line[], known: ReadonlyMap<string, Term>): Term {
    const locals = new Map(known);
    const scope = withLocals(this.scope, locals);
    for (const [index, line] of lines.entries()) {
      this.count();
      const keyword = keywordOf(line);
      if (keyword === "return") return readTerm(restOf(line) || "None", scope);
      if (keyword === "if") {
        const chain = chainAt(lines, index);
        return this.branch(chain, lines.slice(index + chain.length), locals);
      }
      const [, name, source = ""] = LOCAL_ASSIGNMENT.exec(line.text) ?? [];
      if (name) locals.set(name, readTerm(source, scope));
      else if (keyword !== "pass" && !DOCSTRING.test(line.text)) throw new Unconvertible();
    }
    return literal(false);
  }

  private branch([first, ...others]: Line[], after: Line[], locals: ReadonlyMap<string, Term>): Term {
    if (!first) return this.resultOf(after, locals);
    const when = truthOf(readTerm(restOf(first) || "True", withLocals(this.scope, locals)));
    const taken = (): Term => this.resultOf([...first.block, ...after], locals);
    const passed = (): Term => this.branch(others, after, locals);
    if (when.kind === "value") return when.value ? taken() : passed();
    return either(when, taken(), passed());
  }
}
