/** Everything in a project. Paths are relative to its folder, with "/". */
export interface ProjectFiles {
  /** Lines end in "\n" and there is no byte-order mark, whatever the file on disk has. */
  texts: ReadonlyMap<string, string>;
  /** Pictures, sounds and fonts, each with a version that changes whenever its bytes do. */
  assets: ReadonlyMap<string, string>;
  /** Text files that could not be read, each with the cause. Nothing may write to them. */
  unreadable?: ReadonlyMap<string, string>;
}

export const PROJECT_FILE = "project.yaml";
export const CAST_FILE = "cast.yaml";
export const LAYOUT_FILE = "layout.csv";
export const STRINGS_FILE = "strings.csv";
export const COMMENTS_FILE = "comments.jsonl";

/** The newest `format` of project.yaml that this version reads. */
export const PROJECT_FORMAT = 1;

const TEXT_FILE = /\.(story|ya?ml|csv|txt|psg)$/i;
const HIDDEN = /(^|\/)(\.|node_modules\/)/;

export const ASSET_TYPES: Readonly<Record<string, string>> = {
  png: "image/png",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  webp: "image/webp",
  avif: "image/avif",
  gif: "image/gif",
  svg: "image/svg+xml",
  mp3: "audio/mpeg",
  ogg: "audio/ogg",
  opus: "audio/ogg",
  wav: "audio/wav",
  m4a: "audio/mp4",
  flac: "audio/flac",
  woff2: "font/woff2",
  woff: "font/woff",
  ttf: "font/ttf",
  otf: "font/otf",
};

export function mediaTypeOf(path: string): string | undefined {
  const extension = path.slice(path.lastIndexOf(".") + 1).toLowerCase();
  return Object.hasOwn(ASSET_TYPES, extension) ? ASSET_TYPES[extension] : undefined;
}

/** What a path is to a project, or undefined if the project does not include such a file. */
export function fileRole(path: string): "text" | "asset" | undefined {
  if (HIDDEN.test(path)) return undefined;
  if (/^assets\//i.test(path) && mediaTypeOf(path)) return "asset";
  return TEXT_FILE.test(path) || path === COMMENTS_FILE ? "text" : undefined;
}

export function isScriptFile(path: string): boolean {
  return /^scenes\/.+\.story$/i.test(path);
}

/** Written order: by code point, which differs from JavaScript's own order beyond U+FFFF. */
export function comparePaths(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}
