import { Compiler } from "#compiler";
import { declaredName, planRename, type Names, type RenameKind, type RenameRequest } from "#edits";
import { listWithOr } from "#language";
import { comparePaths } from "#schemas";
import { PLUGINS } from "../app/plugins.ts";
import { readFolder } from "../server/read-folder.ts";
import { count, printJson } from "./report.ts";
import { writeChanges } from "./write-changes.ts";

const KINDS: readonly RenameKind[] = ["scene", "variable", "stat", "character", "value", "expression"];

/** A stat is a variable too, and may be named as a script names it: `mara.trust`. */
function readRequest(names: Names, word: string, from: string, to: string): RenameRequest {
  const kind = KINDS.find((known) => known === word.toLowerCase());
  if (!kind) throw new Error(`"${word}" cannot be renamed. Say ${listWithOr(KINDS)}.`);
  if (kind === "scene" || kind === "character") return { kind, from, to };
  const owner = from.slice(0, from.lastIndexOf(".") + 1);
  const bare = to.startsWith(owner) ? to.slice(owner.length) : to;
  if (kind === "value" || kind === "expression") return { kind, from, to: bare };
  const stat = from.slice(owner.length);
  const isStat =
    kind === "stat" || (!declaredName(names, "variable", from) && declaredName(names, "stat", stat));
  return isStat ? { kind: "stat", from: stat, to: bare } : { kind, from, to };
}

export async function renameCommand(
  folder: string,
  [kind, from, to]: [string, string, string],
  { json }: { json?: boolean },
): Promise<void> {
  const files = await readFolder(folder);
  const compiler = new Compiler(PLUGINS);
  const project = compiler.compile(files);
  const request = readRequest(project, kind, from, to);
  const { changes, moves, uses } = planRename({ project, compiler, plugins: PLUGINS }, request);
  const changed = writeChanges(folder, files.texts, changes, moves);

  if (json)
    return printJson({ ...request, uses, files: [...changed.keys()].sort(comparePaths), moved: moves });
  const moved = moves.length > 0 ? `, and moved ${count(moves.length, "sprite")}` : "";
  console.log(
    `Renamed the ${request.kind} "${request.from}" to "${request.to}" in ${count(uses, "place")}${moved}.`,
  );
}
