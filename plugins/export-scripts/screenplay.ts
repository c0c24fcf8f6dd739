import { escapeUTF8 } from "entities";
import { compileProject } from "#compiler";
import { wordArgument } from "#language";
import type { DirectiveStatement, NodeTree, Statement } from "#language";
import { foldName } from "#schemas";
import type { BuildInput, BuildResult, ProgramNode, Text } from "#schemas";
import { page } from "./page.ts";
import { Reader } from "./reader.ts";

interface Shown {
  at: number;
  text: Text;
  speaker?: string;
}

/** One node. Its structure is the script's, and its words are the program's, which may be a translation. */
class Scene {
  private readonly reader: Reader;
  private readonly titles: ReadonlyMap<string, string>;
  private readonly source: string;
  private readonly shown: Map<number, Shown>;

  constructor(node: ProgramNode, tree: NodeTree, reader: Reader, titles: ReadonlyMap<string, string>) {
    this.reader = reader;
    this.titles = titles;
    this.source = tree.source;
    const texts = node.code.flatMap((op): Shown[] => {
      if (op.op === "choice") return op.options;
      return "text" in op ? [op] : [];
    });
    this.shown = new Map(texts.map((text) => [text.at, text]));
  }

  block(statements: readonly Statement[]): string {
    return statements
      .map((statement) => {
        const body =
          statement.body.length > 0 ? `<div class="branch">${this.block(statement.body)}</div>` : "";
        return this.paragraph(statement) + body;
      })
      .join("\n");
  }

  private link(node: string): string {
    const id = foldName(node);
    return this.titles.has(id)
      ? `<a href="#${escapeUTF8(id)}">${this.titles.get(id)}</a>`
      : "the ending that applies";
  }

  private direction(statement: DirectiveStatement, words: string): string {
    const { directive, from, to, modifiers } = statement;
    if (directive.name === "call")
      return `play ${this.link(wordArgument(statement, "node")!.text)}, then return`;
    if (directive.name === "ask") return `the player answers: ${words}`;
    return escapeUTF8(this.source.slice(from + 1, modifiers[0]?.from ?? to).trim());
  }

  private paragraph(statement: Statement): string {
    const { text = "", speaker } = this.shown.get(statement.line) ?? {};
    const words = escapeUTF8(this.reader.words(text));
    const conditions = statement.modifiers.map(({ from, to }) => this.source.slice(from + 1, to)).join(", ");
    const note = conditions && ` <small>(${escapeUTF8(conditions)})</small>`;
    switch (statement.kind) {
      case "line": {
        if (speaker === undefined) return `<p>${words}${note}</p>`;
        const manner = statement.expression
          ? `<small>(${escapeUTF8(statement.expression.text)})</small>\n`
          : "";
        return `<p class="speech"><b>${escapeUTF8(this.reader.nameOf(speaker))}</b>${manner}${words}${note}</p>`;
      }
      case "option":
        return `<p><b>▸ ${words}</b>${note}</p>`;
      case "jump":
        return `<p class="jump">Go to ${this.link(statement.target.text)}${note}</p>`;
      case "directive":
        return `<p class="direction">[${this.direction(statement, words)}]${note}</p>`;
      default:
        return "";
    }
  }
}

/** The whole story on one page, from its first scene, with each jump as a link. */
export function buildScreenplay({ files, program }: BuildInput): BuildResult {
  const trees = new Map(compileProject(files).entries.map(({ compiled, tree }) => [compiled.node.id, tree]));
  const reader = new Reader(program);
  const titles = new Map(program.nodes.map(({ id, title }) => [id, escapeUTF8(reader.words(title))]));
  const nodes = program.nodes.toSorted(
    (a, b) => Number(b.id === program.start) - Number(a.id === program.start),
  );
  const scenes = nodes.map((node) => {
    const tree = trees.get(node.id)!;
    const requirements = tree.header.filter(({ directive }) => directive.name === "when");
    const heading = `<h2 id="${escapeUTF8(node.id)}">${node.kind}: ${titles.get(node.id)}</h2>`;
    return `${heading}\n${new Scene(node, tree, reader, titles).block([...requirements, ...tree.body])}`;
  });
  const byline =
    program.author === undefined ? [] : [`<p style="text-align:center">${escapeUTF8(program.author)}</p>`];
  const content = page(program.title, program.language, [...byline, ...scenes]);
  return { files: new Map([["screenplay.html", content]]), diagnostics: [] };
}
