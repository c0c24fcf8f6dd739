import { colord, extend } from "colord";
import a11y from "colord/plugins/a11y";
import type { Declarations } from "#compiler";
import { getProject, getSnapshot, readToken, useTheme } from "../state/index.ts";
import { editor, type IDisposable } from "./monaco.ts";

extend([a11y]);

const THEME = "scenewright";

/** Monaco's colours, by the design token that each takes. */
const COLORS: Record<string, string[]> = {
  "--surface": ["editor.background", "editorGutter.background", "input.background"],
  "--warning-soft": ["editor.findMatchBackground", "editor.findMatchHighlightBackground"],
  "--text": [
    "input.foreground",
    "editor.foreground",
    "editorLineNumber.activeForeground",
    "editorWidget.foreground",
    "editorSuggestWidget.foreground",
    "editorSuggestWidget.selectedForeground",
    "editorSuggestWidget.selectedIconForeground",
    "list.activeSelectionForeground",
    "menu.foreground",
    "quickInputList.focusForeground",
  ],
  "--text-muted": [
    "editorLineNumber.foreground",
    "editorLineNumber.dimmedForeground",
    "descriptionForeground",
  ],
  "--chrome": ["editor.lineHighlightBackground", "editor.rangeHighlightBackground"],
  "--raised": ["editorWidget.background", "menu.background"],
  "--hover": ["list.hoverBackground", "editor.foldBackground"],
  "--border": ["editorWidget.border", "menu.border", "widget.border", "editorIndentGuide.background1"],
  "--accent-soft": ["list.activeSelectionBackground", "quickInputList.focusBackground"],
  "--accent": [
    "focusBorder",
    "editorCursor.foreground",
    "textLink.foreground",
    "list.highlightForeground",
    "list.focusHighlightForeground",
    "editorLightBulb.foreground",
    "editorLightBulbAutoFix.foreground",
  ],
  "--error": ["editorError.foreground"],
  "--warning": ["editorWarning.foreground", "editor.findMatchBorder"],
  "--scene": ["editorInfo.foreground"],
};

/** A built stylesheet may shorten a colour to three digits, which Monaco refuses. */
function tokenColor(name: string): string {
  return colord(readToken(name)).toHex();
}

/** A character's colour is chosen for the game's text box, so it is moved until it can be read here. */
function readable(color: string): string {
  const ground = colord(readToken("--chrome"));
  let result = colord(color);
  while (result.contrast(ground) < 5) result = result.lighten(ground.isDark() ? 0.02 : -0.02);
  return result.toHex();
}

/** Monaco's token names allow only a few signs, so a speaker's token holds their colour and not their id. */
export function speakerToken(color: string | undefined): string {
  return color ? `speaker.c${color.slice(1)}` : "speaker";
}

function applyTheme({ cast }: Declarations): void {
  const rule = (token: string, name: string, fontStyle?: string): editor.ITokenThemeRule => ({
    token,
    foreground: tokenColor(name),
    fontStyle,
  });
  const speakers = [...cast.values()].flatMap(({ color }) =>
    color ? { token: speakerToken(color), foreground: readable(color) } : [],
  );
  const accent = colord(readToken("--accent"));
  editor.defineTheme(THEME, {
    base: useTheme.getState() === "dark" ? "vs-dark" : "vs",
    inherit: false,
    rules: [
      { ...rule("", "--text"), background: tokenColor("--surface") },
      rule("comment", "--text-muted", "italic"),
      rule("direction", "--text-muted"),
      rule("code", "--ending"),
      rule("sign", "--accent", "bold"),
      rule("target", "--scene"),
      rule("string.italic", "--text", "italic"),
      rule("string.bold", "--text", "bold"),
      rule("head.scene", "--scene", "bold"),
      rule("head.date", "--date", "bold"),
      rule("head.ending", "--ending", "bold"),
      rule("speaker", "--text", "bold"),
      ...speakers,
      // YAML.
      rule("type", "--scene"),
      rule("number", "--ending"),
      rule("keyword", "--ending"),
    ],
    colors: {
      ...Object.fromEntries(
        Object.entries(COLORS).flatMap(([token, names]) => names.map((name) => [name, tokenColor(token)])),
      ),
      "editor.selectionBackground": accent.alpha(0.25).toHex(),
      "editor.inactiveSelectionBackground": accent.alpha(0.16).toHex(),
      "scrollbar.shadow": accent.alpha(0).toHex(),
    },
  });
  editor.setTheme(THEME);
}

/** Keeps Monaco in the editor's theme, with the cast's colours. `recolor` is called when the cast changes. */
export function followTheme(recolor: () => void): IDisposable {
  const castKey = ({ cast, optionKinds }: Declarations): string =>
    JSON.stringify([[...cast].map(([id, { color }]) => [id, color]), [...optionKinds.keys()]]);
  let { declarations } = getSnapshot();
  applyTheme(declarations);
  const stops = [
    useTheme.subscribe(() => applyTheme(declarations)),
    getProject().pipeline.subscribe(() => {
      const before = declarations;
      ({ declarations } = getSnapshot());
      if (declarations === before || castKey(declarations) === castKey(before)) return;
      applyTheme(declarations);
      recolor();
    }),
  ];
  return { dispose: () => stops.forEach((stop) => stop()) };
}
