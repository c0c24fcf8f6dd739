import { settingKey } from "#schemas";
import type { Text } from "#schemas";
import { seedState } from "#vm";
import type { StoryErrorCode } from "#vm";
import { COLUMNS, LABEL_COLUMNS, SAVE_SIZE, SAVE_SLOTS } from "../limits.ts";
import { titleText } from "../screen/words.ts";
import { piecesOf } from "../text/pieces.ts";
import { writeAssignment } from "./assignment.ts";
import type { Context } from "./context.ts";
import { constant } from "./declared.ts";
import { RAM_START, SHARED, SLOT_STATE, STATE } from "./format.ts";
import { nodeLabel, writeMenu } from "./lists.ts";
import type { Item } from "./lists.ts";
import { writePrompt } from "./prompts.ts";
import { far, word } from "./script.ts";
import { setMusic, setScene } from "./stage.ts";
import { storeText, writeText } from "./values.ts";

// The cartridge's own screens are written in the story's code, so the Z80 player knows nothing of them.

const TITLE = "title";
const GAME_MENU = "game menu";
const RESUME = "resume";

function onEscape({ script }: Context, label: string): void {
  script.op("store_far", word(SHARED.on_escape), far(label));
}

/** A last page, after which the title screen comes back. */
export function writeFinale(context: Context, name: string, text: Text): void {
  const { script } = context;
  const speaker = script.routine(`heading ${name}`, () =>
    storeText(context, [name.normalize("NFC")], SHARED.name, COLUMNS),
  );
  script.op("store_far", word(STATE.speaker), far(speaker));
  script.op("checkpoint");
  writeText(context, text);
  script.op("say");
  script.op("jump", far(TITLE));
}

export function endLabel(context: Context): string {
  return context.script.section("end", () => writeFinale(context, "", context.settings.labels.the_end));
}

export function errorLabel(context: Context, code: StoryErrorCode): string {
  return context.script.section(code, () => writeFinale(context, context.settings.labels.error, code));
}

/** The cursor starts on the way out, so no repeated press can lose anything. */
function confirm(context: Context, keep: string, deed: string, back: string): void {
  writeMenu(context, "menu", [
    { text: keep, action: back },
    { text: deed, action: () => undefined },
  ]);
}

function testSlot({ script }: Context, slot: number, state?: number): void {
  script.number(slot);
  script.op("slot_state");
  if (state !== undefined) script.against("equal", state);
}

function writeSlotText(context: Context, slot: number): void {
  const { script, settings } = context;
  const routine = script.routine(`slot ${slot}`, () => {
    writeText(context, `${slot + 1} `);
    testSlot(context, slot, SLOT_STATE.used);
    script.branch(() => {
      script.number(slot);
      script.op("slot_label");
      script.op("return");
    });
    testSlot(context, slot);
    script.branch(
      () => writeText(context, settings.labels.other_version),
      () => writeText(context, settings.labels.empty),
    );
  });
  script.op("gosub", far(routine));
}

function slotsLabel(
  context: Context,
  name: string,
  back: string,
  itemFor: (slot: number) => Omit<Item, "text">,
): string {
  const { script, settings } = context;
  return script.section(`${name} from ${back}`, () => {
    const leave = { text: settings.labels.back, action: back };
    const slots = Array.from({ length: SAVE_SLOTS }, (_, slot) => ({
      text: () => writeSlotText(context, slot),
      locked: true,
      ...itemFor(slot),
    }));
    const refusal = {
      text: settings.labels.no_sram,
      action: back,
      when: () => script.number(0),
      locked: true,
    };
    onEscape(context, back);
    script.op("has_sram");
    script.branch(
      () => writeMenu(context, "menu", [...slots, leave]),
      () => writeMenu(context, "menu", [refusal, leave]),
    );
    script.op("jump", far(back));
  });
}

function loadLabel(context: Context, back: string): string {
  const { script } = context;
  return slotsLabel(context, "load", back, (slot) => ({
    when: () => testSlot(context, slot, SLOT_STATE.used),
    action() {
      script.number(slot);
      script.op("load");
      script.op("jump", far(RESUME));
    },
  }));
}

function saveLabel(context: Context): string {
  const { script, settings, declared } = context;
  const { labels } = settings;
  return slotsLabel(context, "save", GAME_MENU, (slot) => ({
    action() {
      testSlot(context, slot);
      script.branch(() => confirm(context, labels.keep, labels.really_replace, GAME_MENU));
      storeText(context, piecesOf(settings.saveLabel, declared), STATE.label, LABEL_COLUMNS);
      script.number(slot);
      script.op("save");
      writeMenu(context, "menu", [{ text: labels.saved, action: RESUME }]);
    },
  }));
}

function deleteLabel(context: Context): string {
  const { script, settings } = context;
  return slotsLabel(context, "delete", TITLE, (slot) => ({
    when: () => testSlot(context, slot),
    action() {
      confirm(context, settings.labels.keep, settings.labels.really_delete, TITLE);
      script.number(slot);
      script.op("erase");
    },
  }));
}

function writeReset(context: Context): void {
  const { script, declared } = context;
  const routine = script.routine("reset", () => {
    script.op("clear", word(RAM_START), word(SAVE_SIZE));
    for (const { name, start } of declared.variables)
      if (start) writeAssignment(context, name, constant(start));
  });
  script.op("gosub", far(routine));
}

function writeNewGame(context: Context): void {
  const { script, settings, program } = context;
  writeReset(context);
  if (settings.seed === undefined) script.op("shuffle");
  else {
    for (const half of [0, 1]) {
      script.number((seedState(settings.seed) >>> (16 * half)) & 0xffff);
      script.op("store_word", word(STATE.random + 2 * half));
    }
  }
  onEscape(context, GAME_MENU);
  script.op("jump", far(nodeLabel(program.start)));
}

/** Asks for the title screen and the menu that ESC opens, and returns where the cartridge starts. */
export function startLabel(context: Context): string {
  const { script, settings, program } = context;
  const { labels } = settings;
  script.section(RESUME, () => {
    onEscape(context, GAME_MENU);
    script.op("resume");
  });
  script.section(GAME_MENU, () => {
    onEscape(context, RESUME);
    writeMenu(context, "menu", [
      { text: labels.back, action: RESUME },
      { text: labels.save, action: saveLabel(context) },
      { text: labels.load, action: loadLabel(context, GAME_MENU) },
      { text: labels.quit, action: () => confirm(context, labels.back, labels.really_quit, RESUME) },
    ]);
    script.op("jump", far(TITLE));
  });
  return script.section(TITLE, () => {
    writeReset(context);
    onEscape(context, TITLE);
    setScene(context, STATE.background, settingKey("backgrounds", program.player.title_background));
    setMusic(context, settingKey("music", program.player.title_music));
    writePrompt(context, titleText(program));
    writeMenu(context, "menu", [
      { text: labels.new_game, action: () => writeNewGame(context) },
      { text: labels.load, action: loadLabel(context, TITLE) },
      { text: labels.delete, action: deleteLabel(context) },
    ]);
  });
}
