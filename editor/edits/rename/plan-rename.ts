import { assetKey, type CompiledProject, type Compiler } from "#compiler";
import { nearest, type NodeTree } from "#language";
import { CAST_FILE, PROJECT_FILE, applyEdits, editsByFile, foldName } from "#schemas";
import type { Change, NameUse, Plugin, TextEdit } from "#schemas";
import { EditRefused, editsInFile, lineEnd, lineStart, shiftEdit } from "../text-edits.ts";
import { editYamlFile, type YamlEdit } from "../yaml/edit-yaml.ts";
import { recordFormerName } from "./former-names.ts";
import { declaredName, newNameProblem, type RenameKind } from "./names.ts";
import { findObstacle } from "./obstacles.ts";
import { usesInSettings } from "./settings-uses.ts";
import { spriteMoves, type AssetMove } from "./sprites.ts";
import { inOrder, refersTo, usesInOtherFiles, usesInScripts, type Named } from "./uses.ts";

export interface RenameRequest {
  kind: RenameKind;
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

function unknownName({ declarations, nodes }: CompiledProject, { kind, from }: RenameRequest): string {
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
function rewriteNodes({ entries }: CompiledProject, named: Named, insert: string): Map<NodeTree, TextEdit[]> {
  const isUse = refersTo(named);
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

function replaceUses({ files }: CompiledProject, uses: readonly NameUse[], insert: string): Change[] {
  const changes = uses.map(({ file, from, to }): Change => ({ kind: "edit", file, from, to, insert }));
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
  const moves = kind === "character" ? spriteMoves(files, from, to) : [];
  const refusal = findRefusal(project, request, moves);
  if (refusal) throw new EditRefused(refusal);
  const declared = declaredName(project, kind, from)!;
  if (declared === to) return { changes: [], moves, uses: 0 };

  const named = { kind, id: foldName(from) };
  const inSettings = usesInSettings(declarations, named);
  const elsewhere = inOrder([...usesInScripts(project, named), ...usesInOtherFiles(project, plugins, named)]);
  const settingsEdits = (file: string): YamlEdit[] =>
    inSettings
      .filter((use) => use.file === file)
      .map(({ path, part }) => (part === "key" ? { path, renameTo: to } : { path, value: to }));
  const formerName = recordFormerName(declarations.settings, kind, declared, to);
  const changes = [
    ...replaceUses(project, elsewhere, to),
    ...editYamlFile(files, PROJECT_FILE, [...settingsEdits(PROJECT_FILE), ...formerName]),
    ...editYamlFile(files, CAST_FILE, settingsEdits(CAST_FILE)),
    ...compiler.recordIds(rewriteNodes(project, named, to)),
  ];
  return { changes, moves, uses: elsewhere.length + inSettings.length };
}
