import { assetKey, type CompiledProject, type Compiler, type Reference } from "#compiler";
import { nearest, parseYaml, type NodeTree } from "#language";
import { CAST_FILE, PROJECT_FILE, applyEdits, editsByFile, foldName } from "#schemas";
import type { Change, NameUse, Plugin, ProjectFiles, TextEdit } from "#schemas";
import { EditRefused, editsInFile, lineEnd, lineStart, shiftEdit } from "../text-edits.ts";
import { editYamlFile, type YamlEdit } from "../yaml/edit-yaml.ts";
import { recordFormerName } from "./former-names.ts";
import { linkedValues } from "./members.ts";
import { declaredName, newNameProblem, siblingsOf, type RenameKind } from "./names.ts";
import { findObstacle } from "./obstacles.ts";
import { usesInSettings } from "./settings-uses.ts";
import { expressionMoves, spriteMoves, type AssetMove } from "./sprites.ts";
import { inOrder, refersTo, usesInOtherFiles, usesInScripts, type Named } from "./uses.ts";

export interface RenameRequest {
  kind: RenameKind;
  /** A value or an expression comes after its owner: `weather.rain`, `mara.wary`. */
  from: string;
  to: string;
}

export interface RenamePlan {
  changes: Change[];
  moves: AssetMove[];
  /** How many places have the name. */
  uses: number;
}

/** `project` is the compiler's latest. */
export interface RenameContext {
  project: CompiledProject;
  compiler: Compiler;
  plugins: readonly Plugin[];
}

const MOVES: Partial<Record<RenameKind, typeof spriteMoves>> = {
  character: spriteMoves,
  expression: expressionMoves,
};

function unknownName({ declarations, nodes }: CompiledProject, { kind, from }: RenameRequest): string {
  if (kind === "value" || kind === "expression") {
    const siblings = siblingsOf(declarations, kind, from);
    const example = kind === "value" ? "its variable, as in weather.rain" : "its character, as in mara.wary";
    const advice = siblings?.length ? `There are ${siblings.join(", ")}.` : `Name it with ${example}.`;
    return `No ${kind} is called "${from}". ${advice}`;
  }
  const { variables = {}, stats = {} } = declarations.settings;
  const known = { scene: nodes.keys(), character: declarations.cast.keys() };
  const meant = nearest(
    from,
    kind === "scene" || kind === "character" ? known[kind] : Object.keys({ ...variables, ...stats }),
  );
  return `No ${kind} is called "${from}".${meant ? ` Did you mean "${meant}"?` : ""}`;
}

function findRefusal(
  project: CompiledProject,
  request: RenameRequest,
  moves: AssetMove[],
): string | undefined {
  const { kind, from, to } = request;
  const error = findObstacle(project, { kind, id: foldName(from) });
  if (error) {
    return `"${from}" cannot be renamed until line ${error.line} of ${error.file} is corrected. ${error.message}`;
  }
  if (declaredName(project, kind, from) === undefined) return unknownName(project, request);
  const taken = new Set(moves.length > 0 ? [...project.files.assets.keys()].map(assetKey) : []);
  const blocked = moves.find(({ newFile }) => taken.has(assetKey(newFile)));
  return (
    newNameProblem(project, kind, from, to) ?? (blocked && `There is already a sprite at ${blocked.newFile}.`)
  );
}

/** The edits inside each node that has the name. */
function rewriteNodes({ entries }: CompiledProject, all: Named[], insert: string): Map<NodeTree, TextEdit[]> {
  const tests = all.map(refersTo);
  const isUse = (reference: Reference): boolean => tests.some((test) => test(reference));
  const rewrites = new Map<NodeTree, TextEdit[]>();
  for (const { tree, compiled } of entries) {
    // By offset, because a name can be noted twice.
    const edits = new Map(
      compiled.references.filter(isUse).map(({ from, to }) => [from, { from, to, insert }]),
    );
    if (edits.size > 0) rewrites.set(tree, [...edits.values()]);
  }
  return rewrites;
}

/** A table's row is replaced whole, so that it is never spliced with a teammate's edit of that row. */
function byWholeLines(text: string, edits: readonly TextEdit[]): TextEdit[] {
  const lines = new Map<number, TextEdit[]>();
  for (const edit of edits) {
    const from = lineStart(text, edit.from);
    lines.set(from, [...(lines.get(from) ?? []), shiftEdit(edit, -from)]);
  }
  return [...lines].map(([from, inLine]) => {
    const to = lineEnd(text, from);
    return { from, to, insert: applyEdits(text.slice(from, to), inLine) };
  });
}

/** Standing alone in YAML, a name such as "null" needs quotation marks. */
function spellAt(text: string, { file, from, to }: NameUse, name: string): string {
  if (!/\.ya?ml$/i.test(file) || parseYaml(name).value === name) return name;
  const isAlone =
    /(^|[-:[{,])\s*$/.test(text.slice(lineStart(text, from), from)) &&
    /^\s*($|[:,\]}#])/.test(text.slice(to, lineEnd(text, to)));
  return isAlone ? `"${name}"` : name;
}

/** Writes a name at each of some places. */
export function replaceUses(
  files: Pick<ProjectFiles, "texts">,
  uses: readonly NameUse[],
  name: string,
): Change[] {
  const changes = uses.map((use): Change => {
    const { file, from, to } = use;
    return { kind: "edit", file, from, to, insert: spellAt(files.texts.get(file)!, use, name) };
  });
  return [...editsByFile(changes)].flatMap(([file, edits]) =>
    editsInFile(file, /\.csv$/i.test(file) ? byWholeLines(files.texts.get(file)!, edits) : edits),
  );
}

/** All that a rename changes. It throws `EditRefused` if any part of that cannot be done. */
export function planRename(
  { project, compiler, plugins }: RenameContext,
  request: RenameRequest,
): RenamePlan {
  const { kind, from, to } = request;
  const { files, declarations } = project;
  const moves = MOVES[kind]?.(files, from, to) ?? [];
  const refusal = findRefusal(project, request, moves);
  if (refusal) throw new EditRefused(refusal);
  const declared = declaredName(project, kind, from)!;
  if (declared === to) return { changes: [], moves, uses: 0 };

  const ids = kind === "value" ? linkedValues(project.program, declarations, from) : [foldName(from)];
  const clash = ids.map((id) => newNameProblem(project, kind, id, to)).find(Boolean);
  if (clash) throw new EditRefused(clash);
  const all = ids.map((id) => ({ kind, id }));
  const inSettings = all.flatMap((named) => usesInSettings(declarations, named));
  const elsewhere = inOrder(
    all.flatMap((named) => [...usesInScripts(project, named), ...usesInOtherFiles(project, plugins, named)]),
  );
  const settingsEdits = (file: string): YamlEdit[] =>
    inSettings
      .filter((use) => use.file === file)
      .map(({ path, part }) => (part === "key" ? { path, renameTo: to } : { path, value: to }));
  const formerName = all.flatMap((named) => recordFormerName(declarations, named, declared, to));
  const changes = [
    ...replaceUses(files, elsewhere, to),
    ...editYamlFile(files, PROJECT_FILE, [...settingsEdits(PROJECT_FILE), ...formerName]),
    ...editYamlFile(files, CAST_FILE, settingsEdits(CAST_FILE)),
    ...compiler.recordIds(rewriteNodes(project, all, to)),
  ];
  return { changes, moves, uses: elsewhere.length + inSettings.length };
}
