import { findFolds } from "./assist/folding.ts";
import { STORY } from "./models.ts";
import { Emitter, languages, type CodeEditor, type IDisposable, type Model } from "./monaco.ts";
import { watchNearbyLines } from "./nearby-lines.ts";

/** Monaco goes through every fold in every frame, so it is told only of those within this many lines. */
const REACH = 1000;

export interface Folding extends IDisposable {
  /** Tells Monaco of every fold of the open file, for a command that needs them all. */
  coverWholeFile(): void;
}

export function provideFolds(view: CodeEditor): Folding {
  const changed = new Emitter<languages.FoldingRangeProvider>();
  let covered = { first: 1, last: REACH };
  let wholeFile: Model | null = null;

  const provider: languages.FoldingRangeProvider = {
    onDidChange: changed.event,
    provideFoldingRanges(model) {
      if (model === wholeFile) return findFolds(model.getLinesContent());
      const lines: string[] = [];
      for (let number = covered.first; number <= model.getLineCount(); number++) {
        const line = model.getLineContent(number);
        if (number > covered.last && line.startsWith("==")) break;
        lines.push(line);
      }
      return findFolds(lines, covered.first);
    },
  };
  const parts = [
    languages.registerFoldingRangeProvider(STORY, provider),
    watchNearbyLines(view, ({ first, last }) => {
      if (first >= covered.first && last <= covered.last) return;
      covered = { first: Math.max(1, first - REACH), last: last + REACH };
      changed.fire(provider);
    }),
    changed,
  ];
  return {
    coverWholeFile() {
      wholeFile = view.getModel();
      changed.fire(provider);
    },
    dispose: () => parts.forEach((part) => part.dispose()),
  };
}
