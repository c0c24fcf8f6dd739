import { DIRECTIVES, advice, customDirective, limit, placeProblems, problem, schema } from "#language";
import type { Directive } from "#language";
import { CAST_FILE, PROJECT_FILE, PROJECT_FORMAT, castSchema, foldName, projectSchema } from "#schemas";
import type {
  CastFile,
  Character,
  Diagnostic,
  OptionKind,
  PluginDirective,
  ProjectFile,
  Range,
  Variable,
} from "#schemas";
import { formatTooNew } from "../diagnostics.ts";
import type { Declarations } from "../types.ts";
import { CHARACTER_TRAITS, declareCharacter, personaVariables } from "./character.ts";
import { SettingsReader } from "./settings-reader.ts";
import { declareVariable, withStart } from "./variable.ts";

/** Counting each character's stats. */
const MAX_VARIABLES = 100_000;

const NAME_FROM_RULE =
  '"name_from" must name a text variable of project.yaml, and does not go with "player".';

export interface Declared {
  declarations: Declarations;
  diagnostics: Diagnostic[];
  /** Nothing else can be trusted: project.yaml is missing, or its format is too new. */
  isRefused: boolean;
  /** Where project.yaml names the first scene. */
  startRange: Range;
  /** Each ending that a variable names with `seen`, and where. */
  seen: (Range & { text: string })[];
}

type ProjectReader = SettingsReader<ProjectFile>;

function declareGroup(project: ProjectReader, group: "variables" | "stats"): Variable[] {
  const reserved = group === "stats" ? CHARACTER_TRAITS : [];
  return project
    .entries(project.value[group], [group], reserved)
    .map(([name, entry]) =>
      declareVariable(name, entry, (complaint, ...path) => project.report(complaint, [group, name, ...path])),
    );
}

function statsOf(id: string, stats: Variable[], cast: SettingsReader<CastFile>): Variable[] {
  const own = new Map(stats.map((stat) => [foldName(stat.name), stat]));
  for (const [name, start] of Object.entries(cast.value[id]?.stats ?? {})) {
    const stat = own.get(foldName(name));
    const started = stat && withStart(stat, start);
    if (typeof started === "object") own.set(foldName(name), started);
    else if (started) cast.report(schema(`"${name}" must be ${started}.`), [id, "stats", name]);
    else cast.report(schema(`project.yaml has no stat called "${name}".`), [id, "stats", name], "key");
  }
  return [...own.values()].map((stat) => ({ ...stat, name: `${id}.${stat.name}`, character: id }));
}

function declareOptionKinds(project: ProjectReader): Map<string, OptionKind> {
  const kinds = new Map<string, OptionKind>([["flirt", { id: "flirt", label: "Flirt", icon: "♥" }]]);
  for (const [name, entry] of project.entries(
    project.value.option_kinds,
    ["option_kinds"],
    ["if", "once", "locked"],
  )) {
    const id = foldName(name);
    kinds.set(id, { ...kinds.get(id), ...entry, id, label: String(entry.label ?? name) });
  }
  return kinds;
}

/** A plugin's declaration wins, so a project can name the same directive for those who lack the plugin. */
function declareDirectives(
  project: ProjectReader,
  added: readonly PluginDirective[],
): Map<string, Directive> {
  const entries = project.entries(project.value.directives, ["directives"], [...DIRECTIVES.keys()]);
  return new Map([
    ...entries.map(([name, about]): [string, Directive] => [
      foldName(name),
      customDirective(name, String(about ?? "")),
    ]),
    ...added.map((directive): [string, Directive] => [directive.name, { ...directive, role: "custom" }]),
  ]);
}

function findRefusal(project: ProjectReader, exists: boolean): Diagnostic[] {
  const { format = 0 } = project.value;
  if (!exists) {
    const cause = schema("This folder has no project.yaml, so it is not a Scenewright project.");
    return placeProblems(
      [problem(cause, { from: 0, to: 0 }, [advice('Make one with "scenewright new"')])],
      "",
      PROJECT_FILE,
    );
  }
  if (format <= PROJECT_FORMAT) return [];
  const tooNew = problem(formatTooNew(format), project.yaml.rangeOf(["format"]), [
    advice("Update Scenewright to open it"),
  ]);
  return placeProblems([tooNew], project.text, PROJECT_FILE);
}

/** Reads project.yaml and cast.yaml. Whatever is valid in them is declared, however broken the rest. */
export function declare(
  projectText: string | undefined,
  castText: string | undefined,
  directives: readonly PluginDirective[] = [],
): Declared {
  const project = new SettingsReader<ProjectFile>(PROJECT_FILE, projectText ?? "", projectSchema);
  const cast = new SettingsReader<CastFile>(CAST_FILE, castText ?? "", castSchema);
  const variables = declareGroup(project, "variables");
  const stats = declareGroup(project, "stats");
  const texts = new Map(
    variables.filter(({ type }) => type === "text").map(({ name }) => [foldName(name), name]),
  );
  const characters = new Map<string, Character>();
  for (const [id, entry] of cast.entries(cast.value, [])) {
    const character = declareCharacter(id, entry ?? {});
    if (entry?.name_from !== undefined) {
      const holder = texts.get(foldName(entry.name_from));
      if (holder !== undefined && !character.player) character.nameFrom = holder;
      else if (!project.isBroken) cast.report(schema(NAME_FROM_RULE), [id, "name_from"]);
    }
    characters.set(foldName(id), character);
    variables.push(...personaVariables(character), ...statsOf(id, stats, cast));
    if (variables.length <= MAX_VARIABLES) continue;
    cast.report(
      limit(
        `A story can have at most ${MAX_VARIABLES.toLocaleString("en")} variables, counting each character's stats.`,
      ),
      [id],
    );
    break;
  }
  const optionKinds = declareOptionKinds(project);
  const refusal = findRefusal(project, projectText !== undefined);
  return {
    declarations: {
      settings: {
        format: PROJECT_FORMAT,
        start: "",
        ...project.value,
        title: String(project.value.title ?? "Untitled"),
      },
      variables: new Map(variables.map((variable) => [foldName(variable.name), variable])),
      cast: characters,
      varying: [...characters.values()].filter(({ presentations }) => presentations),
      optionKinds,
      dialect: {
        optionKinds: new Set(optionKinds.keys()),
        directives: declareDirectives(project, directives),
      },
      sources: { project: projectText, cast: castText },
      isPartial: project.isBroken || cast.isBroken,
    },
    diagnostics: refusal.length > 0 ? refusal : [...cast.diagnostics(), ...project.diagnostics()],
    isRefused: refusal.length > 0,
    seen: variables.flatMap(({ name, seen, character }) =>
      seen === undefined || character
        ? []
        : { text: seen, ...project.yaml.rangeOf(["variables", name, "seen"]) },
    ),
    startRange: project.yaml.rangeOf(["start"]),
  };
}
