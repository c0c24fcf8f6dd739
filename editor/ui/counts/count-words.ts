import type { Compilation } from "#compiler";
import { chapterName } from "#edits";
import { foldName } from "#schemas";

export type Grouping = "scene" | "character" | "chapter";

export interface WordCount {
  name: string;
  words: number;
  /** The first node that it counts. */
  node?: string;
}

type Story = Pick<Compilation, "nodes" | "chapters" | "declarations">;

function byCharacter({ nodes, declarations }: Story): WordCount[] {
  const counts = new Map<string, WordCount>();
  for (const [id, { name }] of declarations.cast) counts.set(id, { name, words: 0 });
  const rest: WordCount = { name: "Narration and options", words: 0 };
  for (const node of nodes.values()) {
    rest.words += node.words;
    for (const [id, words] of node.spoken) {
      const count = counts.get(foldName(id));
      if (!count) continue;
      count.words += words;
      count.node ??= node.id;
      rest.words -= words;
    }
  }
  return [...counts.values(), rest];
}

/** In written order. Each grouping adds up to the story's total. */
export function countWords(story: Story, grouping: Grouping): WordCount[] {
  const { nodes, chapters } = story;
  if (grouping === "character") return byCharacter(story);
  if (grouping === "scene")
    return [...nodes.values()].map(({ id, name, words }) => ({ name, words, node: id }));
  return chapters.map((chapter) => ({
    name: chapterName(chapter.file),
    words: chapter.nodes.reduce((sum, id) => sum + (nodes.get(id)?.words ?? 0), 0),
    node: chapter.nodes[0],
  }));
}
