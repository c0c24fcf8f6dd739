import { ArtCatalogue, findCharacter, lineOnShow, nameOf } from "#game";
import type { Artwork, Moment } from "#game";
import { settingKey } from "#schemas";
import type { Program, Timing } from "#schemas";
import { plainText } from "#vm";
import type { Span } from "#vm";
import type { Color } from "../pictures/color.ts";
import type { Profile } from "../profile.ts";
import { TINT, paletteFor } from "../settings/palettes.ts";
import { pagesOf } from "../text/wrap.ts";
import { timingOf } from "./timing.ts";
import { titleText } from "./words.ts";

/** Everything that decides the cartridge's picture while it waits for the player. */
export interface Screen {
  /** The background, or the picture that covers it. */
  scene?: Artwork;
  /** Before any picture brings colours of its own. */
  palette: Color[];
  box?: { name: string; rows: string[]; pages: number; portrait?: Artwork };
  /** `cursor` counts locked items too. */
  menu?: { items: { text: string; locked: boolean }[]; cursor: number };
  field?: { typed: string; present: string };
  bar?: { timing: Timing; position: number };
}

/** What the player has done within one moment. */
export interface View {
  page?: number;
  /** It starts on the first item that can be taken. */
  cursor?: number;
  typed?: string;
  /** The timing marker, from 0 to 100. */
  position?: number;
}

function shown(spans: readonly Span[]): string {
  return plainText(spans).normalize("NFC");
}

function boxOf(name: string, text: string, page = 0): NonNullable<Screen["box"]> {
  const pages = pagesOf(text.normalize("NFC"));
  return { name: name.normalize("NFC"), rows: pages[Math.min(page, pages.length - 1)]!, pages: pages.length };
}

function menuOf(items: { text: string; locked: boolean }[], cursor?: number): Screen["menu"] {
  return { items, cursor: cursor ?? items.findIndex(({ locked }) => !locked) };
}

function openItems(texts: readonly string[]): { text: string; locked: boolean }[] {
  return texts.map((text) => ({ text: text.normalize("NFC"), locked: false }));
}

function portraitOf({ story, stage, run }: Moment, speaker: string): Artwork | undefined {
  const catalogue = ArtCatalogue.of(story.program);
  const character = findCharacter(story.program, speaker);
  if (!character || !catalogue.hasSprites(character)) return undefined;
  const presentation = run.get(`${character.id}.presentation`);
  const expression = stage.actors.find(({ id }) => id === speaker)?.expression;
  return catalogue.sprite(character, presentation?.toString(), expression, "");
}

function lineBox(moment: Moment, page: number): Screen["box"] {
  const line = lineOnShow(moment);
  if (!line) return undefined;
  if (!line.speaker) return boxOf("", shown(line.spans), page);
  return {
    ...boxOf(nameOf(moment, line.speaker), shown(line.spans), page),
    portrait: portraitOf(moment, line.speaker),
  };
}

function foreground(moment: Moment, { declared, settings }: Profile, view: View): Partial<Screen> {
  const { prompt } = moment;
  switch (prompt.type) {
    case "line":
      return { box: lineBox(moment, view.page ?? 0) };
    case "choice": {
      const items = prompt.options.map(({ spans, index }) => ({
        text: shown(spans),
        locked: index === undefined,
      }));
      return { box: lineBox(moment, Infinity), menu: menuOf(items, view.cursor) };
    }
    case "ask": {
      const box = boxOf("", shown(prompt.spans));
      const values = declared.valuesOf(prompt.variable);
      if (values) return { box, menu: menuOf(openItems(values), view.cursor) };
      return {
        box,
        field: { typed: view.typed ?? "", present: String(moment.run.get(prompt.variable)).normalize("NFC") },
      };
    }
    case "puzzle": {
      const box = boxOf("", prompt.puzzle.title);
      const timing = timingOf(prompt.puzzle);
      if (timing) return { box, bar: { timing, position: view.position ?? 0 } };
      return { box, menu: menuOf(openItems(prompt.puzzle.outcomes.map(({ label }) => label)), view.cursor) };
    }
    case "ending":
      return { box: boxOf(settings.labels.the_end, shown(prompt.title), view.page) };
    case "end":
      return { box: boxOf("", settings.labels.the_end) };
    case "error":
      return { box: boxOf(settings.labels.error, prompt.code) };
    case "wait":
      return {};
  }
}

export function sceneArt(program: Program, key: string | null): Artwork | undefined {
  return key ? ArtCatalogue.of(program).picture(key, "") : undefined;
}

export function screenOf(moment: Moment, profile: Profile, view: View = {}): Screen {
  const { stage, run, story } = moment;
  return {
    scene: sceneArt(story.program, stage.picture ?? stage.background),
    palette: paletteFor(profile.palettes, (name) => (name === TINT ? stage.tint : run.get(name))),
    ...foreground(moment, profile, view),
  };
}

export function titleScreen(program: Program, { settings, palettes, declared }: Profile, cursor = 0): Screen {
  const { labels } = settings;
  return {
    scene: sceneArt(program, settingKey("backgrounds", program.player.title_background)),
    palette: paletteFor(palettes, (name) => (name === TINT ? "day" : declared.variable(name)?.start)),
    box: boxOf("", titleText(program)),
    menu: menuOf(openItems([labels.new_game, labels.load, labels.delete]), cursor),
  };
}
