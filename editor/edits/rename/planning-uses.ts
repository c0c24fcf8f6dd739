import { readPlanFile, readRouteFile } from "#compiler";
import type { PlanningFile } from "#compiler";
import { PLAN_FILE, foldName, isRouteFile } from "#schemas";
import type { NameUse, PlanFile, Range, RouteFile, UseQuery } from "#schemas";
import { usesInYaml } from "./yaml-uses.ts";

/** A key or a value of a YAML file, and what it holds. */
interface Spot {
  path: (string | number)[];
  part?: "key";
  text: string | undefined;
  /** A scene's name, a stat's, an expression, or a value of the variable that is its key. */
  holds: "scene" | "stat" | "formula" | "value";
}

function listed(path: string[], names: string[] = []): Spot[] {
  return names.map((text, index) => ({ path: [...path, index], text, holds: "scene" }));
}

function spotsOfPlan({ items = {}, pacing = {} }: Partial<PlanFile>): Spot[] {
  return [
    ...Object.entries(items).flatMap(([name, { after, scenes }]): Spot[] => [
      { path: ["items", name], part: "key", text: name, holds: "scene" },
      ...listed(["items", name, "after"], after),
      ...listed(["items", name, "scenes"], scenes),
    ]),
    ...Object.entries(pacing.beats ?? {}).flatMap(([beat, names]) =>
      listed(["pacing", "beats", beat], names),
    ),
    { path: ["pacing", "chapter"], text: pacing.chapter, holds: "formula" },
  ];
}

function spotsOfRoute({ start, ending, steps = [] }: Partial<RouteFile>): Spot[] {
  const inSteps = steps.flatMap((step, index): Spot[] => [
    { path: ["steps", index, "in"], text: step.in, holds: "scene" },
    // The option of an offer has its scene's id.
    { path: ["steps", index, "id"], text: step.id?.toString(), holds: "scene" },
    { path: ["steps", index, "expect"], text: step.expect, holds: "formula" },
    ...(step.gains ?? []).map(({ stat }, at): Spot => ({
      path: ["steps", index, "gains", at, "stat"],
      text: stat,
      holds: "stat",
    })),
    ...(["set", "result"] as const).flatMap((group) =>
      Object.entries(step[group] ?? {}).flatMap(([name, value]): Spot[] => [
        { path: ["steps", index, group, name], part: "key", text: name, holds: "formula" },
        { path: ["steps", index, group, name], text: String(value), holds: "value" },
      ]),
    ),
  ]);
  return [
    { path: ["start"], text: start, holds: "scene" },
    { path: ["ending"], text: ending, holds: "scene" },
    ...inSteps,
  ];
}

function rangesIn({ path, text = "", holds }: Spot, { kind, id, inFormula }: UseQuery): Range[] {
  if (holds === "formula") return inFormula(text);
  const whole = [{ from: 0, to: text.length }];
  if (holds !== "value") return holds === kind && foldName(text) === id ? whole : [];
  const key = String(path.at(-1));
  return inFormula(`${key} == "${text}"`).some(({ from }) => from > key.length) ? whole : [];
}

function usesInFile(
  file: string,
  yaml: Pick<PlanningFile<unknown>, "rangeOf">,
  spots: Spot[],
  query: UseQuery,
): NameUse[] {
  const source = query.files.texts.get(file)!;
  return spots.flatMap((spot) =>
    usesInYaml({ file, source, yaml }, { ...spot, text: spot.text ?? "" }, rangesIn(spot, query)),
  );
}

/** Uses in the plan, route tests and bookmarks. */
export function usesInPlanningFiles(query: UseQuery): NameUse[] {
  return [...query.files.texts].flatMap(([file, text]) => {
    if (file === PLAN_FILE) {
      const plan = readPlanFile(text);
      return usesInFile(file, plan, spotsOfPlan(plan.value), query);
    }
    const route = isRouteFile(file) ? readRouteFile(file, text) : undefined;
    return route ? usesInFile(file, route, spotsOfRoute(route.value), query) : [];
  });
}
