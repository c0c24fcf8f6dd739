import type { editor } from "./monaco.ts";

/** Its letters are close to one width, so Monaco can wrap a long file without measuring every line. */
export const FONT = '"iA Writer Quattro"';

/** A page to write on: whatever serves code and not prose is off. */
export const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  model: null,
  ariaLabel: "Script. To leave it, press Escape and then Tab.",
  contextmenu: false,
  fixedOverflowWidgets: true,

  fontFamily: `${FONT}, ui-monospace, monospace`,
  fontSize: 14,
  lineHeight: 25,
  disableMonospaceOptimizations: true,
  wordWrap: "bounded",
  wordWrapColumn: 100,
  wrappingIndent: "same",
  padding: { top: 8, bottom: 8 },
  lineNumbersMinChars: 4,
  renderLineHighlight: "all",
  renderWhitespace: "none",
  guides: { indentation: true, highlightActiveIndentation: false },
  scrollbar: { verticalScrollbarSize: 10, horizontalScrollbarSize: 10, useShadows: false },
  overviewRulerLanes: 0,
  overviewRulerBorder: false,
  minimap: { enabled: false },

  tabSize: 2,
  autoClosingBrackets: "never",
  autoClosingQuotes: "never",
  autoSurround: "never",
  matchBrackets: "never",
  selectionHighlight: false,
  occurrencesHighlight: "off",

  quickSuggestions: { other: true, strings: false, comments: false },
  wordBasedSuggestions: "off",
  acceptSuggestionOnEnter: "off",
  acceptSuggestionOnCommitCharacter: false,
  suggest: { showIcons: false },
  suggestLineHeight: 24,
  suggestFontSize: 13,
  hover: { delay: 450 },
  foldingMaximumRegions: 65_000,
};
