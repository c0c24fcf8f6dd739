import { ArtCatalogue } from "#game";
import type { Artwork } from "#game";
import { foldName } from "#schemas";
import type { Character, Op } from "#schemas";
import { hasEffects } from "#vm";
import { COLUMNS } from "../limits.ts";
import { DEFAULT_PALETTE } from "../pictures/color.ts";
import type { Color } from "../pictures/color.ts";
import type { PictureKind } from "../pictures/convert.ts";
import { packVoice, scoreFileOf } from "../rom/music.ts";
import { packColors } from "../rom/pictures.ts";
import { sceneArt } from "../screen/screen.ts";
import { nameText } from "../screen/words.ts";
import { TINT, TINTS } from "../settings/palettes.ts";
import { piecesOf } from "../text/pieces.ts";
import type { Context } from "./context.ts";
import { equals } from "./declared.ts";
import { ACTOR, ACTOR_SIZE, BOX, CLOCK_RATE, SHARED, STATE } from "./format.ts";
import { far, word } from "./script.ts";
import { storeText, writeValue } from "./values.ts";

const LONGEST_WAIT = 60_000;

function pictureLabel({ pictures }: Context, kind: PictureKind, art: Artwork): string {
  const label = `${kind} ${art.path ?? art.label}`;
  pictures.set(label, { kind, art });
  return label;
}

export function setScene(context: Context, address: number, key: string | null): void {
  const art = sceneArt(context.program, key);
  context.script.op("store_far", word(address), far(art && pictureLabel(context, "scene", art)));
}

/** Music is the far addresses of three voices, and a sound is one voice. */
function scoreLabel({ program, script }: Context, key: string | null, isMusic: boolean): string | undefined {
  const file = key === null ? undefined : scoreFileOf(program, key);
  const voices = file ? program.scores![file]!.voices : [];
  if (!file || voices.length === 0) return undefined;
  const write = (): void => {
    if (isMusic) script.put(...[0, 1, 2].map((index) => far(voices[index] && `${file} ${index}`)));
    for (const [index, voice] of voices.entries())
      script.put({ label: `${file} ${index}` }, packVoice(voice));
  };
  return script.section(file, write, { kind: "music", label: file, file });
}

export function setMusic(context: Context, key: string | null): void {
  context.script.op("store_far", word(STATE.music), far(scoreLabel(context, key, true)));
}

export function writeEntrance(context: Context, id: string, how: number, expression: unknown): void {
  const number = context.expressions.get(foldName(id))?.findIndex((used) => used === expression) ?? -1;
  context.script.op("enter", word(context.memory.actor(id)), how, number + 1);
}

export function writeDirection(context: Context, op: Op & { op: "direct" }): void {
  const { script, memory, declared } = context;
  const { name, args } = op;
  // Nothing acts on a project's own directive, but its text rolls the same dice. The name is built anew anyway.
  if ("text" in op)
    return hasEffects(op.text) ? storeText(context, piecesOf(op.text, declared), SHARED.name, 1) : undefined;
  const asset = typeof args.asset === "string" ? args.asset : null;
  const character = declared.character(String(args.character ?? ""));
  const hideAll = (): void => script.op("clear", word(STATE.actors), word(ACTOR_SIZE * declared.cast.length));
  switch (name) {
    case "background":
      setScene(context, STATE.background, asset);
      setScene(context, STATE.picture, null);
      script.op("set_flag", word(STATE.box), BOX.new_background);
      return hideAll();
    case "picture":
      return setScene(context, STATE.picture, asset);
    case "tint":
      return script.setByte(STATE.tint, TINTS.indexOf(String(args.tint)));
    case "show":
      return character && writeEntrance(context, character.id, ACTOR.shown, args.expression);
    case "hide":
      return character ? script.op("clear", word(memory.actor(character.id)), word(ACTOR_SIZE)) : hideAll();
    case "music":
      return setMusic(context, asset);
    case "sound": {
      const sound = scoreLabel(context, asset, false);
      return sound === undefined ? undefined : script.op("sound", far(sound));
    }
    case "wait": {
      const ticks = Math.round((Number(args.milliseconds) * CLOCK_RATE) / 1000);
      return script.op("wait", word(Math.min(LONGEST_WAIT, Math.max(0, ticks))));
    }
  }
}

function writePortraits(context: Context, character: Character, presentation: string | undefined): void {
  const { script, memory, program } = context;
  const expressions = context.expressions.get(foldName(character.id)) ?? [];
  for (const [number, expression] of [undefined, ...expressions].entries()) {
    const art = ArtCatalogue.of(program).sprite(character, presentation, expression, "");
    script.op("load_byte", word(memory.actor(character.id) + 1));
    script.against("equal", number);
    script.branch(() =>
      script.op("store_far", word(SHARED.portrait), far(pictureLabel(context, "portrait", art))),
    );
  }
}

/** The routine that gives the box a character's name and portrait. */
export function speakerLabel(context: Context, character: Character): string {
  const { script, declared, program, assigned } = context;
  return script.routine(`speaker ${character.id}`, () => {
    storeText(context, piecesOf(nameText(character.id), declared), SHARED.name, COLUMNS);
    if (!ArtCatalogue.of(program).hasSprites(character)) return;
    const name = `${character.id}.presentation`;
    const presentations = declared.valuesOf(name);
    // The cartridge has no settings screen, so only the story can change a presentation.
    if (!presentations || !assigned.has(foldName(name)))
      return writePortraits(context, character, declared.variable(name)?.start.toString());
    for (const presentation of presentations) {
      writeValue(context, equals(name, presentation));
      script.branch(() => writePortraits(context, character, presentation));
    }
  });
}

/** The stretches of neighbouring slots that a row sets. */
function runsOf(colors: readonly (Color | undefined)[]): { slot: number; run: Color[] }[] {
  const runs: { slot: number; run: Color[] }[] = [];
  for (const [slot, color] of colors.entries()) {
    if (color === undefined) continue;
    if (colors[slot - 1] === undefined) runs.push({ slot, run: [] });
    runs.at(-1)!.run.push(color);
  }
  return runs;
}

/** The routine that works out the palette, as `paletteFor` does. */
export function paletteLabel(context: Context): string {
  const { script, palettes } = context;
  return script.routine("palette", () => {
    script.op("colors", packColors(0, palettes.base ?? DEFAULT_PALETTE));
    for (const { when, colors } of palettes.rows.slice(1)) {
      const skip = script.newLabel();
      for (const { variable, value } of when) {
        if (variable === TINT) {
          script.op("load_byte", word(STATE.tint));
          script.against("equal", TINTS.indexOf(String(value)));
        } else writeValue(context, equals(variable, value));
        script.op("jump_unless", far(skip));
      }
      for (const { slot, run } of runsOf(colors)) script.op("colors", packColors(slot, run));
      script.mark(skip);
    }
  });
}
