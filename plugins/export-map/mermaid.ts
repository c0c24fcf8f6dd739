import { titleOf } from "#ui/map";
import type { Graph, Item, Link } from "#ui/map";

const SHAPES: Record<Item["kind"], [string, string]> = {
  scene: ["[", "]"],
  date: ["(", ")"],
  ending: ["([", "])"],
  hub: ["{{", "}}"],
};

/** Mermaid reads HTML and Markdown inside a label, so all but plain signs go in as entities. */
function quote(words: string): string {
  const plain = words.replaceAll(/\s+/g, " ").trim() || " ";
  return `"${plain.replaceAll(/[^\w ,.!?'()/=\P{ASCII}-]|_/gu, (sign) => `#${sign.codePointAt(0)};`)}"`;
}

function labelOf({ from, index, kind, condition }: Link): string {
  const summary = from.face?.summary;
  const option = summary?.options.find(({ at }) => at === summary.exits[index]?.option);
  const words = [option?.text, kind === "call" && "call", condition && `if ${condition}`].filter(Boolean);
  return words.length > 0 ? `|${quote(words.join(" · "))}|` : "";
}

/** Nodes are numbered, because a scene may be called "end" or "graph". */
export function toMermaid({ groups, items }: Graph): string {
  const ids = new Map([...items.values()].map((item, index) => [item, `n${index}`]));
  const chapters = groups.flatMap(({ file, items: members }, index) => [
    `  subgraph c${index}[${quote(file)}]`,
    ...members.map((item) => `    ${ids.get(item)}${SHAPES[item.kind].join(quote(titleOf(item)))}`),
    "  end",
  ]);
  const lines = [...items.values()]
    .flatMap(({ links }) => links)
    .flatMap((link) => {
      const arrow = link.kind === "jump" || link.kind === "ending" ? "-->" : "-.->";
      return link.to ? `  ${ids.get(link.from)} ${arrow}${labelOf(link)} ${ids.get(link.to)}` : [];
    });
  return ["flowchart LR", ...chapters, ...lines, ""].join("\n");
}
