import { ASSET_TYPES, foldName, isScoreFile } from "#schemas";
import { chooseFiles, confirm, countOf, messageOf, toast } from "../kit/index.ts";
import { getProject, getSnapshot } from "../state/index.ts";
import { keyOf, mediumOf, type Asset, type Medium } from "./catalogue.ts";
import { declareExpressions } from "./expressions.ts";
import { foldersFor } from "./folder-question.tsx";
import { obviousPath, pathIn } from "./placing.ts";
import { describeUsage } from "./usage.ts";

export interface Arrival {
  content: File;
  /** From the project's folder. */
  path: string;
}

export function extensionsOf(medium?: Medium): string {
  const known = Object.keys(ASSET_TYPES).map((extension) => `.${extension}`);
  return known.filter((extension) => !medium || mediumOf(extension) === medium).join(", ");
}

function someOf(names: string[]): string {
  return names.length > 4 ? `${names.slice(0, 3).join(", ")} and ${names.length - 3} more` : names.join(", ");
}

/** Decides where each file goes, and asks when that is not plain. */
export async function place(
  files: File[],
  paths: string[],
  assets: readonly Asset[],
  open: string,
): Promise<Arrival[]> {
  const dropped = files
    .map((content, index) => ({ content, path: paths[index] ?? content.name }))
    .filter(({ content }) => !/^\.|^Thumbs\.db$/.test(content.name));
  const unknown = dropped.filter(({ path }) => !mediumOf(path)).map(({ content }) => content.name);
  if (unknown.length > 0)
    toast(`Not added: ${someOf(unknown)}. A game can use ${extensionsOf()}.`, { tone: "error" });

  const arrivals: Arrival[] = [];
  for (const medium of ["image", "audio", "font"] as const) {
    const unplaced: File[] = [];
    for (const { content, path } of dropped.filter((file) => mediumOf(file.path) === medium)) {
      const obvious = obviousPath(path, assets);
      if (obvious) arrivals.push({ content, path: `assets/${obvious}` });
      else unplaced.push(content);
    }
    const names = unplaced.map(({ name }) => name);
    const folders = (unplaced.length > 0 && (await foldersFor(medium, names, open))) || [];
    for (const [index, folder] of folders.entries()) {
      const path = pathIn(folder, names[index]!, getSnapshot().declarations.cast);
      arrivals.push({ content: unplaced[index]!, path: `assets/${path}` });
    }
  }
  return arrivals;
}

const UNDO_LASTS = "Undo brings it back until you close or reload this tab.";

interface StoreOptions {
  /** Gives whether to go on. */
  onProgress?: (done: number) => boolean;
  /** The undo step to join. */
  step?: symbol;
}

/** Adds files as one undo step, and gives those that it wrote. */
export async function store(
  arrivals: Arrival[],
  { onProgress, step = Symbol("add") }: StoreOptions = {},
): Promise<string[]> {
  const { workspace } = getProject();
  const existing = new Map(Array.from(workspace.files().assets.keys(), (file) => [keyOf(file), file]));
  const replaced = arrivals.flatMap(({ path }) => existing.get(keyOf(path)) ?? []);
  const message = `The project already has ${someOf(replaced)}. ${UNDO_LASTS}`;
  const title = `Replace ${countOf(replaced.length, "file")}?`;
  const mayReplace =
    replaced.length > 0 && (await confirm({ title, message, action: "Replace", danger: true }));

  const written = new Map<string, string>();
  for (const [index, { content, path }] of arrivals.entries()) {
    if (onProgress?.(index / arrivals.length) === false) break;
    const key = keyOf(path);
    const old = existing.get(key);
    if (old && !mayReplace) continue;
    try {
      if (written.has(key)) throw new Error(`It would have the same name as ${written.get(key)}.`);
      // On macOS and Windows a name that differs only in case is the same file.
      const target = old && foldName(old) === foldName(path) ? old : path;
      await workspace.writeAsset(target, content, step);
      if (old && old !== target) await workspace.removeAsset(old, step);
      written.set(key, target);
    } catch (error) {
      toast(`${content.name} was not added. ${messageOf(error)}`, { tone: "error" });
    }
  }
  await declareExpressions([...written.keys()], step);
  return [...written.values()];
}

export async function chooseFileFor(asset: Pick<Asset, "key" | "name" | "medium" | "file">): Promise<void> {
  const [content] = await chooseFiles({ accept: extensionsOf(asset.medium) });
  if (!content) return;
  if (mediumOf(content.name) !== asset.medium) {
    throw new Error(
      `${content.name} was not added. ${asset.name} has to be one of ${extensionsOf(asset.medium)}.`,
    );
  }
  const extension = content.name.slice(content.name.lastIndexOf(".")).toLowerCase();
  await store([
    { content, path: (asset.file?.replace(/\.[^.]*$/, "") ?? `assets/${asset.key}`) + extension },
  ]);
}

export async function askToDelete(asset: Asset): Promise<void> {
  const { file } = asset;
  if (!file) return;
  const message = asset.isUnused ? UNDO_LASTS : `${describeUsage(asset)}. ${UNDO_LASTS}`;
  if (!(await confirm({ title: `Delete ${file}?`, message, action: "Delete", danger: true }))) return;
  const { workspace } = getProject();
  if (isScoreFile(file)) workspace.apply([{ kind: "remove", file }]);
  else await workspace.removeAsset(file);
}
