import type { CompiledProject, Declarations, Stats } from "#compiler";
import { packNode } from "#schemas";
import type { JsonNode } from "#schemas";
import { diffChapter } from "./chapter-delta.ts";
import type { ChapterDelta } from "./chapter-delta.ts";
import { DiagnosticsWriter } from "./diagnostics-delta.ts";
import type { DiagnosticsDelta } from "./diagnostics-delta.ts";
import { HeadWriter } from "./head.ts";
import type { HeadDelta } from "./head.ts";

/**
 * What differs between two compilations. The large parts are JSON, which crosses between threads far
 * faster than objects do, and which the page need not unpack until it is used.
 */
export interface Delta {
  declarations?: Declarations;
  head?: HeadDelta;
  diagnostics?: DiagnosticsDelta;
  /** A list of the summaries that changed. */
  summaries: string;
  /** The nodes whose code changed. */
  code: JsonNode[];
  /** All chapters, in order. */
  chapters: ChapterDelta[];
  stats: Stats;
  isSamePlot: boolean;
}

/** The items that the earlier list lacks. Nearly all are where they were, which is far quicker to see. */
function newItems<Item>(before: readonly Item[], after: readonly Item[]): Item[] {
  const moved = after.filter((item, index) => item !== before[index]);
  if (moved.length === 0) return moved;
  const known = new Set(before.filter((item, index) => item !== after[index]));
  return moved.filter((item) => !known.has(item));
}

/** Remembers what the page has been sent. */
export class DeltaWriter {
  private earlier: CompiledProject | undefined;
  private readonly heads = new HeadWriter();
  private readonly diagnostics = new DiagnosticsWriter();

  write(project: CompiledProject): Delta {
    const { declarations, program, chapters, stats, plot } = project;
    const { earlier } = this;
    const changed = newItems(earlier?.program.nodes ?? [], program.nodes);
    // A summary is made with its node's code, so no other can be new.
    const summaries = changed
      .map(({ id }) => project.nodes.get(id)!)
      .filter((summary) => summary !== earlier?.nodes.get(summary.id));
    const sentChapters = new Map(earlier?.chapters.map((chapter) => [chapter.file, chapter]));
    const head = this.heads.write(program);
    const delta: Delta = {
      declarations: declarations === earlier?.declarations ? undefined : declarations,
      head,
      diagnostics: this.diagnostics.write(project.diagnostics),
      summaries: JSON.stringify(summaries),
      code: changed.map(packNode),
      chapters: chapters.map((chapter) => diffChapter(sentChapters.get(chapter.file), chapter)),
      stats,
      isSamePlot: plot === earlier?.plot && head === undefined,
    };
    this.earlier = project;
    return delta;
  }
}
