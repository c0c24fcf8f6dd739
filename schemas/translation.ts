import type { Op, Text } from "./code.ts";
import { foldName } from "./names.ts";
import { PLAYER_STRINGS } from "./player-strings.ts";
import type { LongGameStrings, PlayerStrings } from "./player-strings.ts";
import type { Character, Program, ProgramNode } from "./program.ts";

/** One node's translated texts by line id, with its title under `titleId`. */
export type NodeTexts = Record<string, Text>;

/** A compiled locale. What it lacks stays as the source has it. */
export interface Translation {
  language: string;
  /** Plain words by row id: the game's title, names, and the player's own menus. */
  labels: Record<string, string>;
  /** By node id. */
  nodes: Record<string, NodeTexts>;
}

export function titleId(node: string): string {
  return `title.${node}`;
}

export function levelId(level: string): string {
  return `level.${foldName(level)}`;
}

function outcomeId(label: string): string {
  return `outcome.${foldName(label).replaceAll(/\s+/g, "_")}`;
}

type Head = Pick<Program, "title" | "cast" | "optionKinds" | "puzzles" | "features" | "player">;

type Relabel = (id: string, source: string, about: string) => string;

function own<Value>(record: Record<string, Value>, key: string): Value | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

function relabelCharacter(character: Character, relabel: Relabel): Character {
  // The player's own name is a variable, and theirs to choose.
  if (character.player) return character;
  const prefix = `cast.${foldName(character.id)}`;
  const name = relabel(`${prefix}.name`, character.name, "A character's name");
  const presentations = character.presentations?.map((persona) => ({
    ...persona,
    name:
      persona.name === character.name
        ? name
        : relabel(
            `${prefix}.${foldName(persona.id)}.name`,
            persona.name,
            `${character.name} as ${persona.id}`,
          ),
  }));
  return { ...character, name, ...(presentations && { presentations }) };
}

function relabelSettings(player: Program["player"], relabel: Relabel): Program["player"] {
  const { subtitle, credits, labels } = player;
  const titles = Object.entries(labels ?? {}).map(([key, label]): [string, string] => [
    key,
    relabel(`gallery.${key}`, String(label), "A title in the galleries or the settings"),
  ]);
  return {
    ...player,
    ...(subtitle !== undefined && { subtitle: relabel("subtitle", String(subtitle), "Under the title") }),
    ...(credits !== undefined && { credits: relabel("credits", String(credits), "The About screen") }),
    ...(labels && { labels: Object.fromEntries(titles) }),
  };
}

/** Passes each of a program's words that stand outside its scripts through `relabel`. An id may come twice. */
export function mapLabels(program: Program, relabel: Relabel): Head {
  for (const { texts = [] } of [...program.puzzles, ...(program.features ?? [])])
    for (const { id, source, about } of texts) relabel(id, source, about);
  for (const variable of program.variables)
    for (const { name } of ("levels" in variable && variable.levels) || [])
      relabel(levelId(name), name.replaceAll("_", " "), "A level, where a translated line shows it");
  return {
    title: relabel("title", program.title, "The game's title"),
    player: relabelSettings(program.player, relabel),
    cast: program.cast.map((character) => relabelCharacter(character, relabel)),
    optionKinds: program.optionKinds.map((kind) => ({
      ...kind,
      label: relabel(`kind.${foldName(kind.id)}`, kind.label, "The mark on a kind of option"),
    })),
    puzzles: program.puzzles.map((puzzle) => ({
      ...puzzle,
      title: relabel(`puzzle.${puzzle.id}.title`, puzzle.title, "A puzzle's title"),
      outcomes: puzzle.outcomes.map((outcome) => ({
        ...outcome,
        label: relabel(outcomeId(outcome.label), outcome.label, "How a puzzle can end"),
      })),
    })),
    features: program.features?.map((feature) => {
      const labels = Object.entries(feature.labels ?? {}).map(([key, source]) => [
        key,
        relabel(`${feature.id}.${key}`, source, `The screens of the ${feature.id}`),
      ]);
      return { ...feature, labels: Object.fromEntries(labels) };
    }),
  };
}

export function playerStringsIn({ labels }: Program, added?: LongGameStrings): PlayerStrings {
  const entries = Object.entries({ ...PLAYER_STRINGS, ...added }).map(([key, words]) => [
    key,
    labels?.[`player.${key}`] ?? words,
  ]);
  return Object.fromEntries(entries) as PlayerStrings;
}

const localisedNodes = new WeakMap<NodeTexts, { source: ProgramNode; node: ProgramNode }>();

function localiseNode(source: ProgramNode, texts: NodeTexts | undefined): ProgramNode {
  if (!texts) return source;
  const known = localisedNodes.get(texts);
  if (known?.source === source) return known.node;
  const translated = <Shown extends { id: string; text: Text }>(shown: Shown): Shown => ({
    ...shown,
    text: own(texts, shown.id) ?? shown.text,
  });
  const code = source.code.map((op): Op => {
    if (op.op === "choice") return { ...op, options: op.options.map(translated) };
    return op.op === "line" || op.op === "ask" ? translated(op) : op;
  });
  const node = { ...source, title: texts[titleId(source.id)] ?? source.title, code };
  localisedNodes.set(texts, { source, node });
  return node;
}

/** `voice/ja/x` takes the place of `voice/x`. A line that has no such recording keeps the source's. */
export function localiseVoices(assets: Program["assets"], language: string): Program["assets"] {
  const prefix = `voice/${foldName(language)}/`;
  const entries = Object.entries(assets);
  const dubbed = entries
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, path]) => [`voice/${key.slice(prefix.length)}`, path]);
  return dubbed.length === 0 ? assets : (Object.fromEntries([...entries, ...dubbed]) as Program["assets"]);
}

const localisedHeads = new WeakMap<Translation["labels"], { from: unknown[]; head: Head }>();

function localiseHead(program: Program, labels: Translation["labels"]): Head {
  const from = [program.title, program.cast, program.optionKinds, program.puzzles, program.player];
  const known = localisedHeads.get(labels);
  if (known?.from.every((part, index) => part === from[index])) return known.head;
  const head = mapLabels(program, (id, source) => labels[id] ?? source);
  // Whatever depends on the cast alone stays valid.
  if (known && known.from[1] === program.cast) head.cast = known.head.cast;
  localisedHeads.set(labels, { from, head });
  return head;
}

/** The same story in other words. Its ops and ids are the source's, so a save fits either. */
export function localise(program: Program, translation: Translation | undefined): Program {
  if (!translation) return program;
  const { language, labels, nodes } = translation;
  return {
    ...program,
    ...localiseHead(program, labels),
    language,
    labels,
    nodes: program.nodes.map((node) => localiseNode(node, own(nodes, node.id))),
    assets: localiseVoices(program.assets, language),
  };
}
