import { getSnapshot } from "../state/index.ts";
import { highlight, type Style } from "./assist/highlight.ts";
import { STORY } from "./models.ts";
import { languages, type IDisposable } from "./monaco.ts";
import { followTheme, speakerToken } from "./theme.ts";

/** A line reads the same whatever is above it. */
const NO_STATE: languages.IState = { clone: () => NO_STATE, equals: () => true };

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

/** Teaches Monaco how a script looks. */
export function registerStoryLanguage(): IDisposable[] {
  languages.register({ id: STORY });
  let tokens = registerTokens();
  return [configure(), followTheme(() => (tokens = registerTokens())), { dispose: () => tokens.dispose() }];
}
