import { parseYaml, placeProblems, problem, readSettings, schema } from "#language";
import type { JsonSchema, YamlFile } from "#language";
import {
  PLAN_FILE,
  PLAN_FORMAT,
  ROUTE_FORMAT,
  foldName,
  isRouteFile,
  planSchema,
  routeSchema,
} from "#schemas";
import type { Diagnostic, PlanFile, RouteFile } from "#schemas";
import { keepLatest } from "./memo.ts";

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

/** A long route is slow to parse, and is wanted again after every edit of the story. */
const routes = new Map<string, { text: string; route: PlanningFile<RouteFile> }>();

export function readRouteFile(file: string, text: string): PlanningFile<RouteFile> {
  if (routes.get(file)?.text !== text)
    routes.set(file, { text, route: read(file, text, routeSchema, ROUTE_FORMAT) });
  return routes.get(file)!.route;
}

const readPlan = keepLatest((text: string) => read<PlanFile>(PLAN_FILE, text, planSchema, PLAN_FORMAT));

/** A script's path, or a plan's `chapter`, in a form that starts with that of each folder that it is in. */
export function planPath(path: string): string {
  return `${foldName(path).replaceAll(/^scenes\/|\.story$|\/$/g, "")}/`;
}

export function readPlanFile(text = `format: ${PLAN_FORMAT}`): PlanningFile<PlanFile> {
  return readPlan(text);
}

export function checkPlanningFiles(texts: ReadonlyMap<string, string>): Diagnostic[] {
  return [...texts].flatMap(([file, text]) => {
    if (file === PLAN_FILE) return readPlanFile(text).diagnostics;
    return isRouteFile(file) ? readRouteFile(file, text).diagnostics : [];
  });
}
