import { ENDING_IDS, foldName } from "#schemas";
import type { Character, Expr, Persona, Value, Variable } from "#schemas";
import { traitOf } from "#vm";

export type ValueType = "boolean" | "number" | "text";

const USUAL_PRONOUNS = ["she/her", "he/him", "they/them"];
/** A writer does not declare the texts of a puzzle's result, and so cannot give them a length. */
const POEM_TEXT = 16;
const ARITHMETIC = new Set(["+", "-", "*", "/", "div", "%"]);

export function constant(value: Value): Expr {
  return { kind: "value", value };
}

export function equals(name: string, value: Value): Expr {
  return { kind: "binary", operator: "==", left: { kind: "variable", name }, right: constant(value) };
}

/** An expression with one result for each value of a list variable. */
export function byValue(name: string, values: readonly string[], result: (value: string) => Value): Expr {
  const last = result(values.at(-1)!);
  return values.reduceRight(
    (no: Expr, value): Expr =>
      result(value) === last
        ? no
        : { kind: "if", when: equals(name, value), yes: constant(result(value)), no },
    constant(last),
  );
}

/** A project's variables and cast as the cartridge holds them. */
export class Declared {
  readonly variables: Variable[];
  readonly cast: Character[];
  readonly #byName: Map<string, Variable>;

  constructor(variables: readonly Variable[], cast: Character[]) {
    this.cast = cast;
    // The player picks pronouns from a list, so that every form of them is known when building.
    this.variables = variables.map((variable) => {
      // A cartridge has no profile, so its list of endings stays empty.
      if (variable.name === ENDING_IDS) return { ...variable, maxLength: 1 };
      if (variable.type === "text" && variable.name.startsWith("poem."))
        return { maxLength: POEM_TEXT, ...variable };
      if (variable.type !== "text" || variable.name !== `${variable.character}.pronouns`) return variable;
      return { ...variable, type: "one_of", values: [...new Set([variable.start, ...USUAL_PRONOUNS])] };
    });
    this.#byName = new Map(this.variables.map((variable) => [foldName(variable.name), variable]));
  }

  variable(name: string): Variable | undefined {
    return this.#byName.get(foldName(name));
  }

  character(id: string): Character | undefined {
    return this.cast.find((character) => foldName(character.id) === foldName(id));
  }

  valuesOf(name: string): string[] | undefined {
    const variable = this.variable(name);
    return variable?.type === "one_of" ? variable.values : undefined;
  }

  /** Turns a character's trait into a test of the variable that decides it. */
  resolve(expr: Expr): Exclude<Expr, { kind: "trait" }> {
    if (expr.kind !== "trait") return expr;
    const character = this.character(expr.character)!;
    if (character.player && expr.trait === "name") return { kind: "variable", name: `${character.id}.name` };
    const name = `${character.id}.${character.player ? "pronouns" : "presentation"}`;
    const personaFor = (value: string): Persona => {
      if (character.player) return { name: character.name, pronouns: value };
      return character.presentations?.find(({ id }) => id === value) ?? character;
    };
    const own = byValue(name, this.valuesOf(name) ?? [""], (value) => traitOf(personaFor(value), expr.trait));
    if (expr.trait !== "name" || character.nameFrom === undefined) return this.resolve(own);
    return {
      kind: "if",
      when: equals(character.nameFrom, ""),
      yes: own,
      no: { kind: "variable", name: character.nameFrom },
    };
  }

  typeOf(source: Expr): ValueType {
    const expr = this.resolve(source);
    switch (expr.kind) {
      case "value":
        return typeOfValue(expr.value);
      case "variable":
        return typeOfValue(this.variable(expr.name)?.start ?? 0);
      case "if":
        return this.typeOf(expr.yes);
      case "not":
        return "boolean";
      case "binary":
        if (expr.operator === "join") return "text";
        return ARITHMETIC.has(expr.operator) ? "number" : "boolean";
      default:
        return "number";
    }
  }

  /** Every text that an expression can give, if it is made only of written texts and list variables. */
  wordsOf(source: Expr): string[] | undefined {
    const expr = this.resolve(source);
    if (expr.kind === "value") return typeof expr.value === "string" ? [expr.value] : undefined;
    if (expr.kind === "variable") return this.valuesOf(expr.name);
    if (expr.kind !== "if") return undefined;
    const yes = this.wordsOf(expr.yes);
    const no = this.wordsOf(expr.no);
    return yes && no && [...yes, ...no];
  }
}

function typeOfValue(value: Value): ValueType {
  if (typeof value === "string") return "text";
  return typeof value === "number" ? "number" : "boolean";
}
