import { ComputedSteps } from "#importing";
import type { Localised, Step, Text } from "#importing";
import { Cast } from "./cast.ts";
import { keywordOf, originOf, restOf, wholeOrigin } from "./lines.ts";
import type { Line } from "./lines.ts";
import { Media } from "./media.ts";
import { Assigner } from "./python/assign.ts";
import { Store } from "./python/store.ts";
import { surveyPython } from "./python/survey.ts";
import { TextReader } from "./text.ts";
import { Translations } from "./translations.ts";

export function unconverted(line: Line, construct?: string): Step {
  return { kind: "unconverted", origin: wholeOrigin(line, construct) };
}

/** The name that a `label` or a named `menu` gives to its place. A local one starts with a dot. */
export function labelOf(line: Line): string | undefined {
  if (!line.text.endsWith(":") || !/^(label|menu)$/.test(keywordOf(line))) return undefined;
  return /^[\p{L}\p{M}\p{N}_.]+/u.exec(restOf(line))?.[0];
}

/** All that is known of a game before its labels are converted. */
export class Game {
  readonly store: Store;
  readonly cast: Cast;
  readonly media: Media;
  readonly texts: TextReader;
  readonly assigner: Assigner;
  readonly translations: Translations;
  readonly computed = new ComputedSteps();
  /** By their full names. */
  readonly labels = new Map<string, Line>();
  /** The definitions that have become starting values. */
  readonly starting = new Set<Line>();
  /** The last label that was not a local one. */
  private globalLabel = "";

  constructor(lines: Line[], media: string[]) {
    this.store = new Store(surveyPython(lines));
    this.cast = new Cast(this.store);
    this.media = new Media(media, lines, this.store);
    this.texts = new TextReader(this.store);
    this.assigner = new Assigner(this.store, (source) =>
      this.texts.read(source, { file: "", line: 1, construct: "", source }),
    );
    this.translations = new Translations(lines);
    this.findLabels(lines);
  }

  fullName(label: string): string {
    return label.startsWith(".") ? this.globalLabel + label : label;
  }

  /** Passes a label, in written order, and gives its full name. */
  enter(label: string): string {
    if (!label.startsWith(".")) this.globalLabel = label.split(".")[0]!;
    return this.fullName(label);
  }

  /** `frame` puts a character's own tags around the text and each translation. */
  wording(
    line: Line,
    source: string,
    translated: Map<string, string>,
    frame = (text: string): string => text,
  ): Localised & { text: Text } {
    const read = (text: string): Text => this.texts.read(frame(text), originOf(line));
    const translations = new Map([...translated].map(([tag, text]) => [tag, read(text)]));
    return { text: read(source), ...(translations.size > 0 && { translations }) };
  }

  private findLabels(lines: Line[]): void {
    for (const line of lines) {
      const label = labelOf(line);
      if (label) this.labels.set(this.enter(label), line);
      if (keywordOf(line) !== "screen") this.findLabels(line.block);
    }
  }
}
