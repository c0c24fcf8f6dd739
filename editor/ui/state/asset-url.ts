import { useEffect, useState } from "react";
import { getProject, useFiles, useSnapshot } from "./project.ts";

const urls = new Map<string, { version: string | undefined; url: Promise<string> }>();

/** A blob: URL has the editor's origin, so the script in an SVG that is opened in a new tab would run as the editor. */
async function urlFor(content: Blob): Promise<string> {
  if (content.type !== "image/svg+xml") return URL.createObjectURL(content);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result as string));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsDataURL(content);
  });
}

/** A URL for an asset's file, such as "assets/music/rain.ogg". It lasts until that file changes. */
export function assetFileUrl(file: string): Promise<string> {
  const { workspace } = getProject();
  const version = workspace.files().assets.get(file);
  const known = urls.get(file);
  if (known && known.version === version) return known.url;
  known?.url.then(URL.revokeObjectURL.bind(URL), () => {});
  const url = workspace.readAsset(file).then(urlFor);
  url.catch(() => urls.delete(file));
  urls.set(file, { version, url });
  return url;
}

/** Undefined while it loads, and if the file is missing or cannot be read. */
export function useAssetFileUrl(file: string | undefined): string | undefined {
  const version = useFiles((files) => file && files.assets.get(file));
  const [loaded, setLoaded] = useState<{ file: string; url?: string }>();
  useEffect(() => {
    if (!file || version === undefined) return undefined;
    let isWanted = true;
    const show = (url?: string): void => {
      if (isWanted) setLoaded({ file, url });
    };
    assetFileUrl(file).then(show, () => show());
    return () => {
      isWanted = false;
    };
  }, [file, version]);
  return version !== undefined && loaded?.file === file ? loaded?.url : undefined;
}

/** By asset key, such as "backgrounds/quay". */
export function useAssetUrl(key: string | undefined): string | undefined {
  return useAssetFileUrl(useSnapshot((snapshot) => key && snapshot.program.assets[key]));
}
