import { parseYaml, placeProblems, problem, readSettings, schema } from "#language";
import type { JsonSchema, YamlFile } from "#language";
import { PLAN_FILE, PLAN_FORMAT, ROUTE_FORMAT, isRouteFile, planSchema, routeSchema } from "#schemas";
import type { Diagnostic, PlanFile, RouteFile } from "#schemas";

export interface PlanningFile<Value> {
  /** Its valid parts. A file of a newer format has none. */
  value: Partial<Value>;
  diagnostics: Diagnostic[];
  rangeOf: YamlFile["rangeOf"];
}

/** These files change nothing in play, so a mistake in one does not stop a build. */
function read<Value>(file: string, text: string, format: JsonSchema, newest: number): PlanningFile<Value> {
  const yaml = parseYaml(text);
  const settings = readSettings<Value & { format: number }>(yaml, format);
  const written = settings.value.format ?? newest;
  const tooNew = schema(
    `This file has format ${written}, and this Scenewright reads up to format ${newest}.`,
  );
  const problems = written > newest ? [problem(tooNew, yaml.rangeOf(["format"]))] : settings.problems;
  return {
    value: written > newest ? {} : settings.value,
    diagnostics: placeProblems(problems, text, file).map((found) => ({ ...found, severity: "warning" })),
    rangeOf: (path, part) => yaml.rangeOf(path, part),
  };
}

export function readRouteFile(file: string, text: string): PlanningFile<RouteFile> {
  return read(file, text, routeSchema, ROUTE_FORMAT);
}

export function readPlanFile(text = `format: ${PLAN_FORMAT}`): PlanningFile<PlanFile> {
  return read(PLAN_FILE, text, planSchema, PLAN_FORMAT);
}

/** Returns a function that checks the plan and the routes, and reads a file again only when it has changed. */
export function createPlanningCheck(): (texts: ReadonlyMap<string, string>) => Diagnostic[] {
  const known = new Map<string, { text: string; diagnostics: Diagnostic[] }>();
  return (texts) =>
    [...texts].flatMap(([file, text]) => {
      if (file !== PLAN_FILE && !isRouteFile(file)) return [];
      if (known.get(file)?.text !== text) {
        const { diagnostics } = file === PLAN_FILE ? readPlanFile(text) : readRouteFile(file, text);
        known.set(file, { text, diagnostics });
      }
      return known.get(file)!.diagnostics;
    });
}
