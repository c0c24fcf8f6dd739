import { parseScore, placeProblems } from "#language";
import { isScoreFile } from "#schemas";
import type { Diagnostic, Score } from "#schemas";

export interface Scores {
  byPath: Record<string, Score>;
  diagnostics: Diagnostic[];
}

/** Compiles a project's .psg files. It gives the same object until one of them changes. */
export class ScoreCompiler {
  private files = new Map<string, { text: string; score: Score; diagnostics: Diagnostic[] }>();
  private latest: Scores = { byPath: {}, diagnostics: [] };

  compile(texts: ReadonlyMap<string, string>): Scores {
    const sources = [...texts].filter(([path]) => isScoreFile(path));
    const isSame =
      sources.length === this.files.size &&
      sources.every(([path, text]) => this.files.get(path)?.text === text);
    if (isSame) return this.latest;

    this.files = new Map(
      sources.map(([path, text]) => {
        const known = this.files.get(path);
        if (known?.text === text) return [path, known];
        const { score, problems } = parseScore(text, /^assets\/music/i.test(path) ? "music" : "sound");
        return [path, { text, score, diagnostics: placeProblems(problems, text, path) }];
      }),
    );
    this.latest = {
      byPath: Object.fromEntries([...this.files].map(([path, { score }]) => [path, score])),
      diagnostics: [...this.files.values()].flatMap(({ diagnostics }) => diagnostics),
    };
    return this.latest;
  }
}
