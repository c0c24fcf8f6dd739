import type { Chapter } from "#compiler";
import type { PacingRules, ProgramNode, Puzzle, Value } from "#schemas";
import type { Machine, Run, Story, StoryPlace } from "#vm";
import type { Recorder } from "../simulation/simulate.ts";
import { presentNames } from "../story/present-names.ts";
import type { PacingBreach } from "./pacing.ts";

/** Fewer lines than this between two puzzles only lead from one to the next. */
const STORY_LINES = 3;
const ROTATION = { times: 3, among: 5 };

const BUILT_IN = new Map([
  ["new_puzzle_type", "a new type of puzzle"],
  ["character_scene", "a scene with a character"],
  ["top_grade", "a puzzle where an S can be had"],
]);

/** What has happened so far in one playthrough. */
class Pace {
  lines = 0;
  inARow = 0;
  types: string[] = [];
  metTypes = new Set<string>();
  chapter: { key: Value; place: StoryPlace } | undefined;
  /** The kinds of moment in the present chapter. */
  moments = new Set<string>();
  /** For each kind, the finished chapters since the last. */
  dry = new Map<string, number>();
  breached = new Set<string>();
}

/** Follows playthroughs, and notes where they break the pacing rules. */
export class PaceWatch implements Recorder {
  /** Rules that name something which the story does not have. */
  readonly mistakes: PacingBreach[] = [];
  private readonly story: Story;
  private readonly rules: PacingRules;
  private readonly droughts: [string, number][];
  private readonly beats: [string, Set<string>][];
  /** For each node, the number of its script. */
  private readonly files: (number | undefined)[];
  private readonly chapterSlot: number;
  private readonly typeCount: number;
  private readonly found = new Map<string, Required<PacingBreach>>();
  private pace = new Pace();

  constructor(story: Story, rules: PacingRules, chapters: readonly Pick<Chapter, "nodes">[]) {
    const names = presentNames(story);
    const { droughts = {}, beats = {}, chapter } = rules;
    this.story = story;
    this.rules = rules;
    const files = new Map(chapters.flatMap(({ nodes }, index) => nodes.map((id) => [id, index])));
    this.files = story.program.nodes.map(({ id }) => files.get(id));
    this.beats = Object.entries(beats).map(([beat, scenes]) => [
      beat,
      new Set(scenes.map((scene) => names.scene(scene))),
    ]);
    this.typeCount = new Set(story.program.puzzles.map(({ type }) => type)).size;
    this.chapterSlot = story.linked.variableSlot(names.variable(chapter ?? ""));

    const isKnown = (kind: string): boolean => BUILT_IN.has(kind) || Object.hasOwn(beats, kind);
    const hasChapters = chapter === undefined || this.chapterSlot >= 0;
    this.droughts = Object.entries(droughts).filter(([kind]) => hasChapters && isKnown(kind));
    if (!hasChapters)
      this.mistakes.push({
        rule: "chapter",
        message: `No variable is called "${chapter}", so droughts are not checked.`,
      });
    for (const kind of Object.keys(droughts).filter((name) => !isKnown(name)))
      this.mistakes.push({
        rule: kind,
        message: `List the scenes that have ${kind} under "beats" in plan.yaml.`,
      });
    for (const [rule, scenes] of this.beats) {
      for (const id of scenes)
        if (!story.node(id)) this.mistakes.push({ rule, message: `No scene is called "${id}".` });
    }
  }

  get hasRules(): boolean {
    return this.droughts.length > 0 || Boolean(this.rules.puzzles_in_a_row ?? this.rules.rotate_puzzles);
  }

  get breaches(): PacingBreach[] {
    return [...this.found.values()].sort((a, b) => b.runs - a.runs);
  }

  begin(run: Run): void {
    this.pace = new Pace();
    run.machine.trace = (machine, first) => this.trace(machine, first);
  }

  stop(run: Run): void {
    const { node, pc, phase } = run.machine;
    const op = phase === "choosing" ? this.story.program.nodes[node]!.code[pc] : undefined;
    if (op?.op === "puzzle") this.meetPuzzle(this.story.puzzle(op.puzzle)!, run.place);
  }

  end(): void {
    this.closeChapter();
  }

  private trace({ node: slot, pc, caller, memory }: Machine, first: number): void {
    const node = this.story.program.nodes[slot]!;
    const { pace } = this;
    for (let passed = first; passed <= pc && pace.lines < STORY_LINES; passed++)
      if (node.code[passed]?.op === "line") pace.lines++;

    // A called scene, or an ending, belongs to the chapter that led to it.
    const file = caller || node.kind === "ending" ? pace.chapter?.key : this.files[slot];
    const key = this.chapterSlot >= 0 ? memory.values[this.chapterSlot]! : (file ?? 0);
    if (key !== pace.chapter?.key) {
      this.closeChapter();
      pace.chapter = { key, place: { node: node.id, at: 0 } };
    }
    if (first === 0) this.meetNode(node);
  }

  private meetNode({ id, kind, partner }: ProgramNode): void {
    const { moments } = this.pace;
    if (kind === "date" || partner !== undefined) moments.add("character_scene");
    for (const [beat, scenes] of this.beats) if (scenes.has(id)) moments.add(beat);
  }

  private meetPuzzle({ type, outcomes }: Puzzle, place: StoryPlace): void {
    const { pace, rules } = this;
    pace.inARow = pace.lines < STORY_LINES ? pace.inARow + 1 : 1;
    pace.lines = 0;
    const most = rules.puzzles_in_a_row ?? Infinity;
    if (pace.inARow > most)
      this.note(
        "puzzles_in_a_row",
        `More than ${most} puzzles come in a row here, with no story between.`,
        place,
      );
    const recent = pace.types.slice(-ROTATION.among).filter((other) => other === type).length;
    if (rules.rotate_puzzles && recent >= ROTATION.times)
      this.note(
        "rotate_puzzles",
        `${recent} of the last ${ROTATION.among} puzzles were ${type}, and so is this one.`,
        place,
      );

    if (!pace.metTypes.has(type)) pace.moments.add("new_puzzle_type");
    pace.metTypes.add(type);
    pace.types.push(type);
    const givesTop = outcomes.some(({ sets }) =>
      sets.some(({ variable, value }) => variable === "poem.grade" && value === "S"),
    );
    if (givesTop) pace.moments.add("top_grade");
  }

  private closeChapter(): void {
    const { chapter, moments, dry, metTypes } = this.pace;
    if (!chapter) return;
    // Once a player has met every type, no new one is owed.
    if (metTypes.size === this.typeCount) moments.add("new_puzzle_type");
    for (const [kind, most] of this.droughts) {
      const chapters = moments.has(kind) ? 0 : (dry.get(kind) ?? 0) + 1;
      dry.set(kind, chapters);
      const missed = BUILT_IN.get(kind) ?? kind.replaceAll("_", " ");
      if (chapters === most + 1)
        this.note(kind, `With this chapter, ${chapters} in a row go without ${missed}.`, chapter.place);
    }
    moments.clear();
  }

  private note(rule: string, message: string, place: StoryPlace): void {
    const key = `${rule} ${place.node} ${place.at}`;
    if (this.pace.breached.has(key)) return;
    this.pace.breached.add(key);
    this.found.set(key, { rule, message, place, runs: (this.found.get(key)?.runs ?? 0) + 1 });
  }
}
