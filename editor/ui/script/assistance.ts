import { lastKey } from "./keys.ts";
import { nodeRangeAt, parseNode } from "#language";
import { getProject, getSnapshot } from "../state/index.ts";
import { complete } from "./assist/complete.ts";
import { hoverAt } from "./assist/hover.ts";
import type { Knowledge } from "./assist/suggestions.ts";
import { STORY, textOf } from "./models.ts";
import { Range, languages, rangeIn, type IDisposable, type IPosition, type Model } from "./monaco.ts";

const SUGGEST_AGAIN = { id: "editor.action.triggerSuggest", title: "Go on" };

function knowledge(): Knowledge {
  const { declarations, nodes, program } = getSnapshot();
  return {
    declarations,
    nodes,
    assets: program.assets,
    get files() {
      return [...getProject().workspace.files().texts.keys()];
    },
  };
}

function isInHeader(model: Model, { lineNumber }: IPosition): boolean {
  const text = textOf(model);
  const lineStart = model.getOffsetAt({ lineNumber, column: 1 });
  return parseNode(text.slice(nodeRangeAt(text, lineStart).from, lineStart)).body.length === 0;
}

const completion: languages.CompletionItemProvider = {
  triggerCharacters: ["@", " ", ".", "(", "|", "{"],
  provideCompletionItems(model, position) {
    const { lineNumber, column } = position;
    const line = model.getLineContent(lineNumber);
    const before = line.slice(0, column - 1);
    const caret = {
      before,
      isAsked: lastKey.asksForSuggestions,
      // It reads the scene so far, and matters only while a directive is being named.
      isInHeader: /^\s*@\S*$/.test(before) && isInHeader(model, position),
    };
    const { typed, suggestions } = complete(knowledge(), caret);
    const range = new Range(lineNumber, column - typed, lineNumber, column);
    const isClosed = /^\w*\)/.test(line.slice(column - 1));
    return {
      suggestions: suggestions.map(({ label, insert = label, detail, about, goesOn }, index) => ({
        label: { label, description: detail },
        insertText: isClosed && insert.includes(")") ? label : insert,
        kind: languages.CompletionItemKind.Text,
        documentation: about === undefined ? undefined : { value: about },
        sortText: String(index).padStart(6, "0"),
        command: goesOn ? SUGGEST_AGAIN : undefined,
        range,
      })),
    };
  },
};

const hover: languages.HoverProvider = {
  provideHover(model, position) {
    const found = hoverAt(textOf(model), model.getOffsetAt(position), knowledge());
    return found && { range: rangeIn(model, found), contents: [{ value: found.markdown }] };
  },
};

/** Completion and hover text. */
export function registerAssistance(): IDisposable[] {
  return [
    languages.registerCompletionItemProvider(STORY, completion),
    languages.registerHoverProvider(STORY, hover),
  ];
}
