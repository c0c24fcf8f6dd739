import type { SourceText, Wording } from "#importing";
import { lineCounter } from "#importing";

export const INTERFACE_FILE = /(^|\/)(screens|gui|options)\.rpy$/i;

const ENGINE_STRINGS = /(^|\/)tl\/\w+\/common\.rpy$/;
/** The one place in those files where a writer puts prose: the game's credits. */
const ABOUT = /(?<=^define gui\.about\s*=\s*_p\(""")[^]*?(?=""")/m;

const SYNTAX = [
  // What Ren'Py writes above a translation, and its id.
  /^\s*(?:# (?:TODO: Translation updated at|\S+\.rpym?:\d)|translate \w+ \w+:\s*$).*/,
  // The speaker's variable.
  /^\s*(?:# )?[\w.]+(?=[\w @-]*")|\b[\w.]+(?= ?= ?\w*Character\()/,
  // The names of settings, modules, arguments and text tags.
  /\b(?:config|gui|build|renpy|preferences|style)(?:\.\w+)+|\b\w+=(?!=)|\{\/?\w+(?:=[#\w*+.-]*)?\}|![a-z]+\]/,
  // A file's path, and a colour.
  /"[\w /<>.-]+\.(?:png|jpe?g|webp|ogg|opus|mp3|wav)"|#[\da-fA-F]{3,8}\b/,
  // A transition, and the places that a figure can stand.
  /\b(?:with|at) \w+\s*$|\bat \w+(?= with )/,
];

const KEYWORDS = `label menu jump call return if elif else while pass define default image init offset python early
  scene show hide expression with at as behind onlayer zorder bg cg play queue stop voice music sound audio fadein
  fadeout loop noloop volume pause window auto nvl clear extend nointeract from import set old new style is
  character dynamic narrator centered store true false none and or not in len int str float bool strip append
  remove add discard format upper lower capitalize title left right center`;

export function wordingOf(scripts: SourceText[]): Wording {
  const parts = scripts.flatMap(({ path: file, text }) => {
    if (ENGINE_STRINGS.test(file)) return [];
    if (!INTERFACE_FILE.test(file)) return { file, line: 1, text };
    const about = ABOUT.exec(text);
    return about ? { file, line: lineCounter(text)(about.index), text: about[0] } : [];
  });
  return { parts, syntax: new RegExp(SYNTAX.map(({ source }) => source).join("|"), "g"), keywords: KEYWORDS };
}
