import { foldName } from "./names.ts";

/** The key of an asset that the project's settings name, with or without its folder and extension. */
export function settingKey(folder: string, name: string | undefined): string | null {
  if (!name) return null;
  const key = foldName(name.trim())
    .replace(/^assets\//, "")
    .replace(/\.[a-z][a-z0-9]{1,4}$/, "");
  return key.startsWith(`${folder}/`) ? key : `${folder}/${key}`;
}
