import type { NodeSummary } from "#compiler";
import { lineOf } from "#language";
import {
  canonicalLanguage,
  foldName,
  isScoreFile,
  mediaTypeOf,
  type Program,
  type ProjectFiles,
  type Range,
} from "#schemas";

export type Medium = "image" | "audio" | "font";

export const FOLDERS: readonly { id: string; title: string; medium: Medium }[] = [
  { id: "backgrounds", title: "Backgrounds", medium: "image" },
  { id: "cast", title: "Characters", medium: "image" },
  { id: "pictures", title: "Pictures", medium: "image" },
  { id: "music", title: "Music", medium: "audio" },
  { id: "ambience", title: "Ambience", medium: "audio" },
  { id: "sounds", title: "Sounds", medium: "audio" },
  { id: "voice", title: "Voice", medium: "audio" },
  { id: "fonts", title: "Fonts", medium: "font" },
  { id: "packs", title: "Art packs", medium: "image" },
];

/** A line of a node, or a value in a YAML file with its range. */
export type Use = { node: string; at: number } | ({ file: string; line: number } & Range);

export interface Asset {
  key: string;
  folder: string;
  /** The key without its folder. */
  name: string;
  medium: Medium;
  /** Undefined when the story asks for it and no file has it. */
  file?: string;
  /** The places that name it. */
  uses: Use[];
  /** An export leaves it out. */
  isUnused: boolean;
}

export function mediumOf(file: string): Medium | undefined {
  return mediaTypeOf(file)?.split("/")[0] as Medium | undefined;
}

export function keyOf(file: string): string {
  return foldName(file.replace(/^assets\//i, "").replace(/\.[^./]*$/, ""));
}

/** The key that a script asks for when it gets this one: art packs and presentations stand in for it. */
export function askedKey(key: string): string {
  return key.replace(/^packs\/[^/]+\//, "").replace(/^(cast\/[^/]+)\/[^/]+\/([^/]+)$/, "$1/$2");
}

function append<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

const ASSET_SETTING = /((background|music|font|picture|sound)\w*:[ \t]+["']?)([^"',}#\n]+)/g;

/** Settings and puzzles name assets too, in fields that only their plugins know, such as `title_music`. */
function valuesInSettings(texts: Sources["settings"]): Map<string, Use[]> {
  const values = new Map<string, Use[]>();
  for (const [file, text] of Object.entries(texts)) {
    for (const { 1: lead = "", 2: kind = "", 3: value = "", index } of text.matchAll(ASSET_SETTING)) {
      const from = index + lead.length;
      const folder = FOLDERS.find(({ id }) => id.startsWith(kind))!.id;
      const name = keyOf(value.trim());
      const key = name.startsWith(`${folder}/`) ? name : `${folder}/${name}`;
      append(values, key, { file, line: lineOf(text, from), from, to: from + value.trimEnd().length });
    }
  }
  return values;
}

/** A recording plays with the line whose id it has, and one in a language's folder stands in for its namesake. */
function addVoicedLines(asked: Map<string, Use[]>, { nodes, assets }: Sources["program"]): void {
  const recordings = new Map<string, string[]>();
  for (const key of Object.keys(assets).filter((known) => known.startsWith("voice/"))) {
    const [, folder = "", ...rest] = key.split("/");
    append(recordings, rest.length > 0 && canonicalLanguage(folder) ? `voice/${rest.join("/")}` : key, key);
  }
  if (recordings.size === 0) return;
  for (const node of nodes) {
    for (const op of node.code) {
      const named = op.op === "direct" && op.name === "voice" ? String(op.args.asset) : undefined;
      const played = op.op === "line" ? foldName(`voice/${op.id}`) : named;
      for (const key of recordings.get(played ?? "") ?? []) {
        if (key !== named) append(asked, key, { node: node.id, at: op.at });
      }
    }
  }
}

interface Sources {
  program: Pick<Program, "nodes" | "assets">;
  files: Iterable<string>;
  nodes: Iterable<NodeSummary>;
  /** The project's YAML files. */
  settings: Record<string, string>;
  unused?: ReadonlySet<string>;
}

/** Music that is written as text is an asset too. */
export function assetFilesIn({ assets, texts }: ProjectFiles): string[] {
  return [...assets.keys(), ...[...texts.keys()].filter(isScoreFile)];
}

export function settingsIn({ texts }: ProjectFiles): Sources["settings"] {
  return Object.fromEntries([...texts].filter(([file]) => /\.ya?ml$/i.test(file)));
}

/** Every asset that the project has or asks for, by key. */
export function catalogue({ program, files, nodes, settings, unused }: Sources): Asset[] {
  const asked = new Map<string, Use[]>();
  for (const node of nodes) {
    for (const { key, at } of node.assets) {
      // The compiler may have found the file in a subfolder.
      const found = program.assets[key];
      append(asked, askedKey(found ? keyOf(found) : key), { node: node.id, at });
    }
  }
  addVoicedLines(asked, program);
  const named = valuesInSettings(settings);

  function describe(key: string, file?: string): Asset {
    const [folder = "", ...rest] = key.split("/");
    const medium = (file && mediumOf(file)) || (FOLDERS.find(({ id }) => id === folder)?.medium ?? "image");
    const wanted = askedKey(key);
    const inSettings = named.get(wanted) ?? [];
    return {
      key,
      folder,
      name: rest.join("/") || key,
      medium,
      file,
      uses: [...inSettings, ...(asked.get(wanted) ?? [])],
      isUnused: unused?.has(file ?? "") ?? false,
    };
  }

  const present = Array.from(files, (file) => describe(keyOf(file), file));
  const supplied = new Set(
    present.filter(({ folder }) => folder !== "packs").map(({ key }) => askedKey(key)),
  );
  const missing = [...asked.keys()].filter((key) => !supplied.has(key)).map((key) => describe(key));
  const order = new Intl.Collator("en", { numeric: true });
  // A folder that is not one of ours comes last.
  const rank = ({ folder }: Asset): number =>
    FOLDERS.findIndex(({ id }) => id === folder) + 1 || FOLDERS.length + 1;
  return [...present, ...missing].sort((a, b) => rank(a) - rank(b) || order.compare(a.key, b.key));
}

/** Two files can have one key, as "rain.mp3" and "rain.ogg" do. */
export function idOf(asset: Asset): string {
  return asset.file ?? asset.key;
}
