import { keepLatest } from "#compiler";
import { attempt } from "../../kit/index.ts";
import { getProject, getSnapshot, usePreferences } from "../../state/index.ts";
import { STORY, fileOf } from "../models.ts";
import {
  MarkerSeverity,
  Range,
  editor,
  languages,
  type CodeEditor,
  type IDisposable,
  type IRange,
  type Model,
} from "../monaco.ts";
import { watchNearbyLines, type Lines } from "../nearby-lines.ts";
import { quickFix, setMarkers } from "../problems.ts";
import { Checker } from "./checker.ts";
import { dictionariesFor } from "./dictionaries.ts";
import { WORD_LIST, addToWordList, listedForm, ownWords, proseWords } from "./prose-words.ts";

const OWNER = "spelling";
/** Marks wait for a pause in the typing, which keeps the check off the path from key to screen. */
const PAUSE = 300;

const ownWordsOf = keepLatest(ownWords);

function wordsOn({ model, first, last }: Lines): { text: string; range: Range }[] {
  const { dialect } = getSnapshot().declarations;
  return Array.from(
    { length: Math.min(last, model.getLineCount()) - first + 1 },
    (_, index) => first + index,
  ).flatMap((line) =>
    proseWords(model.getLineContent(line), dialect).map(({ text, from, to }) => ({
      text,
      range: new Range(line, from + 1, line, to + 1),
    })),
  );
}

async function fixesFor(checker: Checker, model: Model, range: IRange): Promise<languages.CodeAction[]> {
  const { workspace } = getProject();
  const word = model.getValueInRange(range);
  const replace = (suggestion: string): void => {
    if (model.isDisposed() || model.getValueInRange(range) !== word) return;
    const from = model.getOffsetAt(Range.getStartPosition(range));
    const insert = word.includes("’") ? suggestion.replaceAll("'", "’") : suggestion;
    workspace.apply([{ kind: "edit", file: fileOf(model), from, to: from + word.length, insert }]);
  };
  const suggestions = await checker.suggest(word);
  return [
    ...suggestions.map((suggestion) => quickFix(`Change it to "${suggestion}"`, () => replace(suggestion))),
    quickFix(`Add "${word}" to the word list`, () =>
      workspace.apply(addToWordList(workspace.text(WORD_LIST), word)),
    ),
  ];
}

/** Underlines the misspelt words of the prose in sight, and offers corrections. */
export function checkSpelling(view: CodeEditor): IDisposable[] {
  let checker: Checker | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Where the writer last typed, until the caret leaves: the word there is not finished. */
  let typingAt: number | undefined;

  function checkerForProject(): Checker | undefined {
    const isOn = usePreferences.getState().spelling !== false;
    const wanted = isOn ? dictionariesFor(getSnapshot().declarations.settings.language) : [];
    const names = (list: { name: string }[]): string => list.map(({ name }) => name).join();
    if (names(wanted) !== names(checker?.dictionaries ?? [])) {
      checker?.close();
      checker = wanted.length > 0 ? new Checker(wanted) : undefined;
    }
    return checker;
  }

  async function mark(lines: Lines): Promise<void> {
    const { model } = lines;
    if (model.isDisposed() || model.getLanguageId() !== STORY) return;
    const current = checkerForProject();
    if (!current) return setMarkers(model, OWNER, []);
    const own = ownWordsOf(getProject().workspace.text(WORD_LIST), getSnapshot().declarations);
    const words = wordsOn(lines);
    const markers = words
      .filter(({ text }) => current.isMisspelt(text) && !own.has(listedForm(text)))
      .filter(({ range }) => model.getOffsetAt(range.getEndPosition()) !== typingAt)
      .map(({ text, range }) =>
        Object.assign(range, {
          severity: MarkerSeverity.Info,
          message: `"${text}" is not in the dictionary.`,
        }),
      );
    setMarkers(model, OWNER, markers);
    if (await current.learn(words.map(({ text }) => text))) watcher.refresh();
  }

  const watcher = watchNearbyLines(view, (lines) => {
    clearTimeout(timer);
    timer = setTimeout(() => attempt(() => mark(lines)), PAUSE);
  });

  return [
    watcher,
    view.onDidChangeCursorPosition(({ position, reason, source }) => {
      const isTyping = source === "keyboard" && reason === editor.CursorChangeReason.NotSet;
      const hasLeft = typingAt !== undefined && !isTyping;
      typingAt = isTyping ? view.getModel()?.getOffsetAt(position) : undefined;
      if (hasLeft) queueMicrotask(() => watcher.refresh());
    }),
    languages.registerCodeActionProvider(STORY, {
      async provideCodeActions(model, range) {
        const marker = editor
          .getModelMarkers({ owner: OWNER, resource: model.uri })
          .find((candidate) => Range.areIntersectingOrTouching(candidate, range));
        return { actions: marker && checker ? await fixesFor(checker, model, marker) : [], dispose() {} };
      },
    }),
    { dispose: usePreferences.subscribe(() => watcher.refresh()) },
    {
      dispose() {
        clearTimeout(timer);
        checker?.close();
      },
    },
  ];
}
