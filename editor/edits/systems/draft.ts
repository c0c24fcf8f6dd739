import { declareVariable, type NodeSummary } from "#compiler";
import { foldName, type Variable, type VariableEntry } from "#schemas";
import { freeName, type CompiledStory } from "../graph/story.ts";
import { ownWordsOf } from "../rename/members.ts";
import { declaredName, newNameProblem } from "../rename/names.ts";
import { EditRefused } from "../text-edits.ts";
import type { YamlEdit } from "../yaml/edit-yaml.ts";
import type { YamlGroup, YamlValue } from "../yaml/values.ts";

/** A template: the variables, scenes and tables of one game system, which the writer then makes their own. */
export interface StorySystem {
  id: string;
  title: string;
  summary: string;
  /** What each character that it needs is to it. */
  roles: string[];
  /** `use` is the line of script that plays it. The script has two spaces a level. */
  write(draft: SystemDraft, ...characters: string[]): { script: string; use: string };
}

/** A number that already exists serves if it can count this far, or as far as the template's own. */
const ROOM_ENOUGH = 50;

function canServe(existing: Variable, wanted: Variable): boolean {
  const words = ownWordsOf(existing).map(foldName);
  if (existing.type !== wanted.type || !ownWordsOf(wanted).every((word) => words.includes(word)))
    return false;
  if (existing.type !== "whole" || wanted.type !== "whole") return true;
  return existing.min <= wanted.min && existing.max >= Math.min(wanted.max, ROOM_ENOUGH);
}

/** Hands a template names that clash with nothing, and gathers what it declares. */
export class SystemDraft {
  readonly settings: YamlEdit[] = [];
  readonly tables = new Map<string, string>();
  private readonly story: CompiledStory;

  constructor(story: CompiledStory) {
    this.story = story;
  }

  /** A stat that systems share: one that the project has is used if it can serve, and is never changed. */
  stat(name: string, entry: VariableEntry): string {
    return this.declare("stat", name, entry, true);
  }

  /** As `stat`, for a variable. */
  variable(name: string, entry: VariableEntry): string {
    return this.declare("variable", name, entry, true);
  }

  /** A variable that only this system uses. */
  ownVariable(name: string, entry: VariableEntry): string {
    return this.declare("variable", name, entry, false);
  }

  optionKind(name: string, entry: YamlGroup): string {
    if (!this.story.snapshot.declarations.optionKinds.has(name))
      this.settings.push({ path: ["option_kinds", name], value: entry });
    return name;
  }

  scene(name: string): string {
    return freeName(name, (id) => this.story.snapshot.nodes.has(id));
  }

  membersOf(pool: string): NodeSummary[] {
    return [...this.story.snapshot.nodes.values()].filter(({ pools }) => pools.includes(pool));
  }

  /** The names of the dates with a character, in the order of their numbers. */
  datesWith(character: string): string[] {
    const nodes = [...this.story.snapshot.nodes.values()];
    return nodes
      .filter(({ kind, partner }) => kind === "date" && foldName(partner ?? "") === foldName(character))
      .map(({ name }) => name)
      .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  }

  hasFile(path: string): boolean {
    const { texts, unreadable } = this.story.files;
    return [...texts.keys(), ...(unreadable?.keys() ?? [])].some((file) => foldName(file) === foldName(path));
  }

  /** A new pool, with a table of weights. */
  weightedPool(name: string, table: string): string {
    const pool = freeName(name, (id) => this.membersOf(id).length > 0 || this.hasFile(`tables/${id}.csv`));
    this.tables.set(`tables/${pool}.csv`, table);
    return pool;
  }

  private declare(kind: "stat" | "variable", base: string, entry: VariableEntry, isShared: boolean): string {
    const { snapshot } = this.story;
    const group = kind === "stat" ? "stats" : "variables";
    const read = (written: VariableEntry): Variable => declareVariable(base, written, () => {});
    const serves = (id: string): boolean => {
      const existing = snapshot.declarations.settings[group]?.[declaredName(snapshot, kind, id) ?? ""];
      return isShared && existing !== undefined && canServe(read(existing), read(entry));
    };
    const name = freeName(base, (id) => !serves(id) && newNameProblem(snapshot, kind, "", id) !== undefined);
    if (serves(name)) return name;
    // In a comparison of numbers, a variable would be read in place of the level.
    const levels = typeof entry === "object" ? Object.keys(entry.levels ?? {}) : [];
    const taken = levels.find((level) => declaredName(snapshot, "variable", level));
    if (taken)
      throw new EditRefused(`This system has a level "${taken}". Rename the variable of that name first.`);
    this.settings.push({ path: [group, name], value: entry as YamlValue });
    return name;
  }
}
