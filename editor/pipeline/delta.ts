import type { Chapter, Compilation, Declarations, NodeSummary, Stats } from "#compiler";
import type { JsonNode, ProgramNode } from "#schemas";
import { HeadWriter } from "./head.ts";
import type { HeadDelta } from "./head.ts";

/**
 * What differs between two compilations. The large parts are JSON, which crosses between threads far
 * faster than objects do, and which the page need not unpack until it is used.
 */
export interface Delta {
  declarations?: Declarations;
  head?: HeadDelta;
  diagnostics?: string;
  /** A list of the summaries that changed. */
  summaries: string;
  /** The nodes whose code changed. */
  code: JsonNode[];
  /** All chapters in order; one that did not change is only its path. */
  chapters: (Chapter | string)[];
  stats: Stats;
}

/** Remembers what the page has been sent. */
export class DeltaWriter {
  private declarations: Declarations | undefined;
  private readonly heads = new HeadWriter();
  private diagnostics = "";
  private summaries: ReadonlyMap<string, NodeSummary> = new Map();
  private code = new Set<ProgramNode>();
  private chapters = new Set<Chapter>();

  write({ declarations, program, diagnostics, nodes, chapters, stats }: Compilation): Delta {
    const problems = JSON.stringify(diagnostics);
    const delta: Delta = {
      declarations: declarations === this.declarations ? undefined : declarations,
      head: this.heads.write(program),
      diagnostics: problems === this.diagnostics ? undefined : problems,
      summaries: JSON.stringify(
        [...nodes.values()].filter((summary) => this.summaries.get(summary.id) !== summary),
      ),
      code: program.nodes
        .filter((node) => !this.code.has(node))
        .map((node) => ({ id: node.id, json: JSON.stringify(node) })),
      chapters: chapters.map((chapter) => (this.chapters.has(chapter) ? chapter.file : chapter)),
      stats,
    };
    this.declarations = declarations;
    this.diagnostics = problems;
    this.summaries = nodes;
    this.code = new Set(program.nodes);
    this.chapters = new Set(chapters);
    return delta;
  }
}
