import { ASSET_TYPES, foldName } from "#schemas";
import { chooseFiles, confirm, countOf, messageOf, toast } from "../kit/index.ts";
import { getProject } from "../state/index.ts";
import { keyOf, mediumOf, type Asset, type Medium } from "./catalogue.ts";
import { folderFor } from "./folder-question.tsx";
import { obviousPath, scriptableName } from "./placing.ts";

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
    const folder =
      unplaced.length > 0 &&
      (await folderFor(
        medium,
        unplaced.map(({ name }) => name),
        open,
      ));
    if (folder)
      arrivals.push(
        ...unplaced.map((content) => ({ content, path: `assets/${folder}/${scriptableName(content.name)}` })),
      );
  }
  return arrivals;
}

/** Gives the files that it wrote. Assets are outside the undo history, so replacing one is asked about first. */
export async function store(arrivals: Arrival[], onProgress?: (done: number) => boolean): Promise<string[]> {
  const { workspace } = getProject();
  const existing = new Map(Array.from(workspace.files().assets.keys(), (file) => [keyOf(file), file]));
  const replaced = arrivals.flatMap(({ path }) => existing.get(keyOf(path)) ?? []);
  const message = `Undo cannot bring back ${someOf(replaced)}.`;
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
      await workspace.writeAsset(target, content);
      if (old && old !== target) await workspace.removeAsset(old);
      written.set(key, target);
    } catch (error) {
      toast(`${content.name} was not added. ${messageOf(error)}`, { tone: "error" });
    }
  }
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

export async function askToDelete({ file, uses }: Asset): Promise<void> {
  if (!file) return;
  const usage = uses.length > 0 ? `It is used in ${countOf(uses.length, "place")}. ` : "";
  const message = `${usage}Undo cannot bring it back.`;
  if (await confirm({ title: `Delete ${file}?`, message, action: "Delete", danger: true })) {
    await getProject().workspace.removeAsset(file);
  }
}
