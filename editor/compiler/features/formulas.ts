import { parseFormula, parseNode, schema } from "#language";
import { foldName, walkExpr } from "#schemas";
import type { Complaint, Expr, Formulas, Reward } from "#schemas";
import { compileAssignment } from "../node/assignment.ts";
import { checkAs, checkCondition } from "../node/formula.ts";
import { Scope } from "../node/scope.ts";
import type { Declarations } from "../types.ts";

type Report = (complaint: Complaint) => void;

/** Reports the complaints without their places and fixes, which count from the cell. Says whether there was no error. */
function passes(problems: readonly Complaint[], report: Report): boolean {
  for (const { code, severity, message } of problems) report({ code, severity, message });
  return problems.every(({ severity }) => severity !== "error");
}

/** `rewarded` and `read` gather the variables of all that is compiled. */
export function formulasOf(
  declarations: Declarations,
): Formulas & { rewarded: Set<string>; read: Set<string> } {
  const read = new Set<string>();
  const rewarded = new Set<string>();
  const compile = (type: "boolean" | "decimal", text: string, report: Report): Expr | undefined => {
    const { formula, problem } = parseFormula(text);
    if (!formula) {
      passes([problem!], report);
      return undefined;
    }
    const scope = new Scope(declarations, text);
    const expr = type === "boolean" ? checkCondition(scope, formula) : checkAs(scope, formula, type).expr;
    walkExpr(expr, (part) => part.kind === "variable" && read.add(part.name));
    return passes(scope.problems, report) ? expr : undefined;
  };

  const change = (text: string, report: Report): Reward[number] | undefined => {
    const tree = parseNode(`== scene reward\n@set ${text.replaceAll(/\s+/g, " ").trim()}\n`);
    const scope = new Scope(declarations, tree.source);
    const [statement] = tree.body;
    const op = statement?.kind === "directive" ? compileAssignment(scope, statement) : undefined;
    if (!passes([...tree.problems, ...scope.problems], report) || op?.op !== "set") return undefined;
    if (declarations.variables.get(foldName(op.variable))?.keep === "profile")
      return { variable: op.variable, value: op.value };
    report(schema(`A reward lasts, so ${op.variable} needs "keep: profile" in project.yaml.`));
    return undefined;
  };

  const award = (text: string, report: Report): Reward | undefined => {
    const parts = text.match(/(?:"[^"]*"|[^;])+/g) ?? [];
    const changes = parts.filter((part) => part.trim() !== "").map((part) => change(part, report));
    return changes.every((one) => one !== undefined) ? changes : undefined;
  };

  return {
    rewarded,
    read,
    condition: (text, report) => compile("boolean", text, report),
    number: (text, report) => compile("decimal", text, report),
    award,
    reward(text, report) {
      const changes = award(text, report);
      for (const { variable } of changes ?? []) rewarded.add(variable);
      return changes;
    },
  };
}
