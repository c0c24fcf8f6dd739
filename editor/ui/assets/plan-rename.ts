import { readLocaleFile, rowKey } from "#compiler";
import {
  EditRefused,
  editYamlFile,
  recordFormerName,
  keyIn,
  isGroup,
  replaceRange,
  scriptNodes,
  setCells,
  valueAt,
  type AssetMove,
} from "#edits";
import { allStatements, parseYaml, wordArgument } from "#language";
import { PROJECT_FILE, foldName, localesIn, type Change } from "#schemas";
import type { Current } from "../state/index.ts";
import { askedKey, keyOf, type Asset } from "./catalogue.ts";

export interface Destination {
  /** Under assets/, such as "music" or "cast/mara". */
  folder: string;
  /** Without an extension. */
  name: string;
}

export function destinationOf(file: string): Destination {
  const [, folder = "", name = ""] = /^assets\/(?:(.*)\/)?([^/]*)\.[^./]*$/i.exec(file) ?? [];
  return { folder, name };
}

/** Whether the lines that name an asset can name it at its destination. A character's picture is named by cast.yaml. */
export function usesFollow({ file = "", folder }: Asset, to: Destination): boolean {
  return to.folder === destinationOf(file).folder && folder !== "cast" && folder !== "packs";
}

/** The file itself and, if its uses follow, the files that stand in for it. */
export function planMoves(files: Iterable<string>, asset: Asset, to: Destination): AssetMove[] {
  const all = [...files];
  const moved = usesFollow(asset, to)
    ? all.filter((file) => askedKey(keyOf(file)) === asset.key)
    : [asset.file!];
  const taken = new Set(all.map(keyOf));
  return moved.map((file) => {
    const folder = file === asset.file ? to.folder : destinationOf(file).folder;
    const newFile = `assets/${folder}/${to.name}${file.slice(file.lastIndexOf("."))}`;
    if (taken.has(keyOf(newFile))) throw new EditRefused(`There is already a file called ${keyOf(newFile)}.`);
    return { file, newFile };
  });
}

/** The galleries' titles are listed by asset, and so are their translations. */
function renameLabel({ files }: Current, key: string, name: string): Change[] {
  const settings = parseYaml(files.texts.get(PROJECT_FILE) ?? "");
  const labels = valueAt(settings.value, ["player", "labels"]);
  const written = isGroup(labels) ? keyIn(labels, key) : undefined;
  if (written === undefined) return [];
  const range = settings.rangeOf(["player", "labels", written], "key");
  const newKey = key.replace(/[^/]+$/, name);
  const inLocales = [...localesIn(files).values()].flatMap((file) => {
    const { table, rows } = readLocaleFile(files.texts.get(file)!);
    const known = rows.get(rowKey(`gallery.${written}`));
    const row = known ? table.rows.indexOf(known.row) : -1;
    return row < 0 ? [] : setCells(file, table, [{ row, column: "id", value: `gallery.${newKey}` }]);
  });
  return [{ kind: "edit", file: PROJECT_FILE, ...range, insert: newKey }, ...inLocales];
}

/** A player's saves and gallery hold these by key, so they need to be told the new one. */
function recordFormerKeys(
  { files, snapshot }: Current,
  { file, folder, uses }: Asset,
  name: string,
): Change[] {
  if (uses.length === 0 || !["backgrounds", "pictures", "music", "ambience"].includes(folder)) return [];
  const { declarations, program } = snapshot;
  // A file in a subfolder can have a second key, without the subfolder.
  const keys = Object.keys(program.assets).filter((key) => program.assets[key] === file);
  const edits = keys.flatMap((id) =>
    recordFormerName(declarations, { kind: "asset", id }, id, id.replace(/[^/]+$/, name)),
  );
  return editYamlFile(files, PROJECT_FILE, edits);
}

/** Gives the new name to each direction and setting that names the asset. A subfolder or an extension stays as written. */
export function renameUses(current: Current, asset: Asset, name: string): Change[] {
  const { file = "", key, uses } = asset;
  const old = foldName(destinationOf(file).name);
  const renamed = (written: string): string =>
    written.replace(/[^/]+$/, (last) =>
      foldName(last) === old ? name : name + last.slice(last.lastIndexOf(".")),
    );
  const inSettings = uses.flatMap((use): Change[] => {
    if (!("file" in use)) return [];
    const written = current.files.texts.get(use.file)!.slice(use.from, use.to);
    return [{ kind: "edit", file: use.file, from: use.from, to: use.to, insert: renamed(written) }];
  });
  const lines = uses.filter((use) => "node" in use);
  const places = new Set(lines.map(({ node, at }) => `${node} ${at}`));
  const inScripts = scriptNodes(
    current,
    lines.map(({ node }) => node),
  ).flatMap((node) =>
    allStatements(node.tree).flatMap((statement) => {
      const isUse = places.has(`${foldName(node.tree.head!.name.text)} ${statement.line}`);
      const word = isUse && statement.kind === "directive" && wordArgument(statement, "asset");
      return word ? replaceRange(node, word, renamed(word.text)) : [];
    }),
  );
  return [
    ...inSettings,
    ...renameLabel(current, key, name),
    ...recordFormerKeys(current, asset, name),
    ...inScripts,
  ];
}
