import { MAX_PROBLEMS, plainTextFix, problem, spellingFixes, tooManyProblems } from "#language";
import type { Problem, ProblemFix, Word } from "#language";
import { foldName } from "#schemas";
import type { Character, Complaint, Range } from "#schemas";
import { addCharacterFix } from "../declare/fixes.ts";
import { unknownSpeaker, unknownVariable } from "../diagnostics.ts";
import type { Declarations, Reference, SymbolKind } from "../types.ts";
import { EVERYTHING, watch, type Consulted } from "./consulted.ts";

/** What is known, and what has been found, while one node is compiled. */
export class Scope {
  readonly declarations: Declarations;
  readonly source: string;
  readonly problems: Problem[] = [];
  readonly references: Reference[] = [];
  readonly consulted: Consulted = new Set();
  partner: Character | undefined;
  speaker: Character | undefined;
  private errors = 0;

  constructor(declarations: Declarations, source: string) {
    this.declarations = watch(declarations, this.consulted);
    this.source = source;
  }

  textOf({ from, to }: Range): string {
    return this.source.slice(from, to);
  }

  report(complaint: Complaint, range: Range, fixes?: ProblemFix[]): void {
    if (complaint.severity === "error") this.errors++;
    if (this.errors <= MAX_PROBLEMS) this.problems.push(problem(complaint, range, fixes));
    else if (this.problems.at(-1)?.code !== "limit") this.problems.push(tooManyProblems(range.from));
  }

  /** While a YAML file cannot be read, its own error says enough: every name in it would be unknown. */
  reportUnknown(complaint: Complaint, range: Range, fixes?: ProblemFix[]): void {
    this.consulted.add(EVERYTHING);
    if (!this.declarations.isPartial) this.report(complaint, range, fixes);
  }

  refer(kind: SymbolKind, word: Word, use: Reference["use"] = "read", id = foldName(word.text)): string {
    this.references.push({ kind, id, use, from: word.from, to: word.to });
    return id;
  }

  /** Looks up a character's id or `char`, and reports it when there is none. A `line` may have been meant as narration. */
  character(word: Word, line?: Range): Character | undefined {
    if (foldName(word.text) === "char") {
      const character = this.partner ?? this.speaker;
      if (!character)
        this.reportUnknown(
          unknownVariable('"char" stands for nobody here: the scene has no @with, and the line no speaker.'),
          word,
        );
      return character;
    }
    const { cast } = this.declarations;
    const character = cast.get(this.refer("character", word));
    if (!character) {
      const ids = [...cast.values()].map(({ id }) => id);
      const fixes = [
        ...spellingFixes(word, ids),
        ...(line ? [plainTextFix(line)] : []),
        ...addCharacterFix(this.declarations, word.text),
      ];
      this.reportUnknown(unknownSpeaker(word.text), word, fixes);
    }
    return character;
  }
}
