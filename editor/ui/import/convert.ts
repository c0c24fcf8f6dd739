import type { ImportResult, TakenNames } from "#importing";

/** By path inside the dropped folder. */
export type DroppedFiles = ReadonlyMap<string, File>;

export type ConvertStory = (
  files: DroppedFiles,
  taken?: TakenNames,
  signal?: AbortSignal,
) => Promise<ImportResult>;

/** Leaves out what a folder hides, such as .git. */
export function byPath(files: File[], paths: string[] = []): DroppedFiles {
  const entries = files.map((file, index) => [paths[index] ?? file.name, file] as const);
  return new Map(entries.filter(([path]) => !/(^|\/)(\.|node_modules\/)/.test(path)));
}

/** The pictures and sounds that an import uses, by their paths in the project. */
export function assetsOf({ assets }: ImportResult, files: DroppedFiles): Map<string, File> {
  return new Map(Array.from(assets, ([path, source]) => [path, files.get(source)!]));
}
