import { proseOf } from "#language";
import type { Statement } from "#language";
import { LONG_GAME_STRINGS, PLAYER_STRINGS, mapLabels, titleId } from "#schemas";
import type { Plugin, PluginInput, Program, ProgramNode } from "#schemas";
import type { CompiledProject } from "../compiler.ts";
import type { CompiledNode } from "../node/compile-node.ts";
import { headerLines } from "../node/header.ts";

/** Something that a player reads, and so a row of every locale. */
export interface SourceText {
  id: string;
  kind: "line" | "option" | "question" | "title" | "label" | "menu";
  /** As written. */
  source: string;
  /** The speaker's id. */
  speaker?: string;
  place?: { node: string; at: number };
  /** What a label is. */
  about?: string;
}

const known = new WeakMap<ProgramNode, SourceText[]>();

function listTexts({ tree, identified }: CompiledNode, node: ProgramNode): SourceText[] {
  const written = (statement: Statement): string => {
    const { from = 0, to = 0 } = proseOf(statement) ?? {};
    return tree.source.slice(from, to);
  };
  const statements = new Map(identified.map((statement) => [statement.line, statement]));
  const texts: SourceText[] = [];
  const add = (kind: SourceText["kind"], shown: { id: string; at: number; speaker?: string }): void => {
    const { id, at, speaker } = shown;
    texts.push({ id, kind, source: written(statements.get(at)!), speaker, place: { node: node.id, at } });
  };
  for (const op of node.code) {
    if (op.op === "line") add("line", op);
    if (op.op === "ask") add("question", op);
    if (op.op === "choice") for (const option of op.options) add("option", option);
  }
  // Without a title, a date or an ending is shown by its name.
  const [title] = headerLines(tree, "title");
  if (title || node.kind !== "scene") {
    const place = { node: node.id, at: title?.line ?? 0 };
    texts.push({ id: titleId(node.id), kind: "title", source: title ? written(title) : node.name, place });
  }
  return texts.filter(({ source }) => source !== "").sort((a, b) => a.place!.at - b.place!.at);
}

/** `node` is the program's, which has the ids that strings.csv records. */
export function textsOfNode(compiled: CompiledNode, node: ProgramNode): SourceText[] {
  if (!known.has(node)) known.set(node, listTexts(compiled, node));
  return known.get(node)!;
}

export function labelsOf(program: Program): SourceText[] {
  const labels = new Map<string, SourceText>();
  mapLabels(program, (id, source, about) => {
    if (source && !labels.has(id))
      labels.set(id, { id, kind: "label", source: source.trim().replaceAll("\n", "[br]"), about });
    return source;
  });
  return [...labels.values()];
}

const PLAYER_MENUS = Object.entries({ ...PLAYER_STRINGS, ...LONG_GAME_STRINGS }).map(
  ([key, source]): SourceText => ({
    id: `player.${key}`,
    kind: "menu",
    source,
    about: "The player's menus",
  }),
);

export function menuTexts(
  plugins: readonly Plugin[],
  input: Pick<PluginInput, "files" | "targets">,
): SourceText[] {
  const added = plugins.flatMap((plugin) => plugin.menuTexts?.(input) ?? []);
  return [...PLAYER_MENUS, ...added.map((text): SourceText => ({ ...text, kind: "menu" }))];
}

/** All that can be translated: names first, then the story in written order, then other labels and the menus. */
export function sourceTexts({ program, entries, menus }: CompiledProject): SourceText[] {
  // Of two nodes with one name, the first is the one that plays.
  const compiled = new Map(entries.toReversed().map((entry) => [entry.compiled.node.id, entry.compiled]));
  const story = program.nodes.flatMap((node) => textsOfNode(compiled.get(node.id)!, node));
  const labels = labelsOf(program);
  const isName = ({ id }: SourceText): boolean => /^(title$|subtitle$|cast\.)/.test(id);
  return [...labels.filter(isName), ...story, ...labels.filter((label) => !isName(label)), ...menus];
}
