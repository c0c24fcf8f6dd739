import type { ProgramNode, Text } from "#schemas";
import { plainText } from "#vm";
import type { Machine, Story, StoryPlace } from "#vm";

export interface Uncovered {
  kind: "scene" | "option" | "line";
  text: string;
  place: StoryPlace;
}

export interface CoverageReport {
  /** Each is how many the tests cover, and how many there are. */
  scenes: [number, number];
  options: [number, number];
  lines: [number, number];
  /** The outermost things that no test comes to: nothing inside a listed scene or option is listed. */
  uncovered: Uncovered[];
}

function tally(count: [number, number], isCovered: boolean): void {
  count[0] += Number(isCovered);
  count[1]++;
}

/** Gathers what some playthroughs have shown. */
export class Coverage {
  private readonly story: Story;
  private readonly ran = new Map<number, Set<number>>();
  private readonly taken = new Set<string>();

  constructor(story: Story) {
    this.story = story;
  }

  trace({ node, pc }: Machine): void {
    this.ran.set(node, (this.ran.get(node) ?? new Set<number>()).add(pc));
  }

  take(options: Iterable<string>): void {
    for (const id of options) this.taken.add(id);
  }

  report(): CoverageReport {
    const report: CoverageReport = { scenes: [0, 0], options: [0, 0], lines: [0, 0], uncovered: [] };
    const run = this.story.start({ canSave: false });
    for (const [slot, node] of this.story.program.nodes.entries()) {
      this.addNode(report, node, this.ran.get(slot), (kind, text, at) =>
        report.uncovered.push({ kind, text: plainText(run.render(text)), place: { node: node.id, at } }),
      );
    }
    return report;
  }

  private addNode(
    report: CoverageReport,
    { title, code }: ProgramNode,
    ran: Set<number> | undefined,
    list: (kind: Uncovered["kind"], text: Text, at: number) => void,
  ): void {
    tally(report.scenes, ran !== undefined);
    if (!ran) list("scene", title, 0);
    const listedBodies = new Set<number>();
    let isInListed = !ran;
    for (const [pc, op] of code.entries()) {
      const hasRun = ran?.has(pc) === true;
      isInListed = !hasRun && (isInListed || listedBodies.has(pc));
      if (op.op === "line") tally(report.lines, hasRun);
      if (op.op === "line" && !hasRun && !isInListed) {
        list("line", op.text, op.at);
        isInListed = true;
      }
      for (const { id, text, at, to } of op.op === "choice" ? op.options : []) {
        tally(report.options, this.taken.has(id));
        if (this.taken.has(id) || isInListed) continue;
        list("option", text, at);
        listedBodies.add(to);
      }
    }
  }
}
