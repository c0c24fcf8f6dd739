import { isScriptFile } from "#schemas";
import type { FileEvent } from "#workspace";
import { getProject, getSnapshot } from "../state/index.ts";
import { highlight, type Style } from "./assist/highlight.ts";
import { STORY } from "./models.ts";
import { languages, type IDisposable } from "./monaco.ts";
import { followTheme, speakerToken } from "./theme.ts";

/** A line reads the same whatever is above it. */
const NO_STATE: languages.IState = { clone: () => NO_STATE, equals: () => true };

const MANY_EDITS = 500;

function tokenOf(style: Style): string {
  if (style.startsWith("speaker.")) {
    return speakerToken(getSnapshot().declarations.cast.get(style.slice("speaker.".length))?.color);
  }
  // Monaco offers no completion by itself inside a "string".
  return style.replace("prose", "string");
}

function registerTokens(): IDisposable {
  return languages.setTokensProvider(STORY, {
    getInitialState: () => NO_STATE,
    tokenize(line) {
      const spans = highlight(line, getSnapshot().declarations.dialect);
      return {
        tokens: spans.map(({ from, style }) => ({ startIndex: from, scopes: tokenOf(style) })),
        endState: NO_STATE,
      };
    },
  });
}

function configure(): IDisposable {
  return languages.setLanguageConfiguration(STORY, {
    comments: { lineComment: "//" },
    brackets: [],
    wordPattern: /[\p{L}\p{M}\p{N}_]+/gu,
  });
}

function editsScriptAllOver(event: FileEvent): boolean {
  return event.kind === "edited" && event.edits.length > MANY_EDITS && isScriptFile(event.file);
}

/** Teaches Monaco how a script looks. Call it before opening a model, so that it hears of an edit first. */
export function registerStoryLanguage(): IDisposable[] {
  languages.register({ id: STORY });
  let tokens = registerTokens();
  const colourAfresh = (): void => void (tokens = registerTokens());
  // Monaco lists the stretches that it has to colour again, in time that grows with the square of their number.
  const stop = getProject().workspace.onChange((events) => events.some(editsScriptAllOver) && colourAfresh());
  return [configure(), followTheme(colourAfresh), { dispose: stop }, { dispose: () => tokens.dispose() }];
}
