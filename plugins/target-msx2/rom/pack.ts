import type { BuildInput, Diagnostic } from "#schemas";
import { createContext } from "../code/context.ts";
import type { Context } from "../code/context.ts";
import { nodeLabel } from "../code/lists.ts";
import { writeNode } from "../code/nodes.ts";
import type { Section } from "../code/script.ts";
import { paletteLabel } from "../code/stage.ts";
import { errorLabel, startLabel } from "../code/system.ts";
import { BANK_SIZE } from "../limits.ts";
import { Gallery } from "../pictures/gallery.ts";
import type { AssetHost, PictureFault } from "../pictures/gallery.ts";
import { createProfileReader } from "../profile.ts";
import { banksOf } from "./bank-map.ts";
import type { BankMap, RomItem } from "./bank-map.ts";
import { checkPacked, metersOf } from "./budget.ts";
import { Dictionary } from "./dictionary.ts";
import { GlyphSet } from "./glyph-set.ts";
import { link } from "./link.ts";
import type { Linked } from "./link.ts";
import { packPicture } from "./pictures.ts";
import { stamp, tableSections } from "./tables.ts";
import type { Entries } from "./tables.ts";

export interface Packed {
  context: Context;
  glyphs: GlyphSet;
  /** The ROM from bank 1 on. */
  story: Linked;
  map: BankMap;
  diagnostics: Diagnostic[];
}

const PLAYER_ITEM: RomItem = { kind: "player", label: "The Z80 player's bank", offset: 0, bytes: BANK_SIZE };

function writeStory(context: Context): Entries {
  const { script, program } = context;
  for (const node of program.nodes)
    script.section(nodeLabel(node.id), () => writeNode(context, node), {
      kind: "script",
      label: node.name,
      node: node.id,
    });
  const entries = {
    start: startLabel(context),
    divided_by_zero: errorLabel(context, "divide-by-zero"),
    too_deep: errorLabel(context, "limit"),
    endless: errorLabel(context, "endless-loop"),
    palette: paletteLabel(context),
  };
  script.finish();
  return entries;
}

/** Packs one project again and again, keeping its converted pictures. It also measures one that has errors. */
export class Packer {
  readonly #readProfile = createProfileReader();
  readonly #gallery: Gallery;

  constructor(host: AssetHost) {
    this.#gallery = new Gallery(host);
  }

  async pack(input: Pick<BuildInput, "files" | "program" | "placeOf">): Promise<Packed> {
    const { files, program } = input;
    const context = createContext(program, this.#readProfile(files, program));
    const entries = writeStory(context);
    const sections = context.script.sections.toSorted(
      (a, b) => Number(a.kind === "music") - Number(b.kind === "music"),
    );
    const faults = new Map<string, PictureFault>();
    const pictures: Section[] = [];
    for (const [label, { kind, art }] of context.pictures) {
      const picture = await this.#gallery.picture(kind, art, files, context);
      if (picture.fault) faults.set(art.path!, picture.fault);
      const info = { label: art.path ?? `Placeholder for ${art.label}`, file: art.path };
      pictures.push({
        ...info,
        kind: kind === "scene" ? "background" : kind,
        cells: [{ label }, ...packPicture(picture)],
      });
    }

    const texts = sections.flatMap(({ cells }) =>
      cells.flatMap((cell) => (typeof cell === "object" && "words" in cell ? [cell.words] : [])),
    );
    const glyphs = new GlyphSet(texts, context);
    const dictionary = new Dictionary(
      texts.map((words) => glyphs.encode(words)),
      glyphs.lastCode,
    );
    const text = { plain: 0, packed: dictionary.pairs.length };
    const tables = tableSections(context, entries, glyphs, dictionary);
    const story = link(
      [...tables, ...sections, ...pictures.sort((a, b) => a.kind.localeCompare(b.kind, "en"))],
      (words) => {
        const codes = dictionary.pack(glyphs.encode(words));
        text.plain += words.length;
        text.packed += codes.length;
        return codes;
      },
    );
    stamp(story.bytes);

    const items = [PLAYER_ITEM, ...story.items];
    const map: BankMap = {
      meters: metersOf(context, items, glyphs),
      banks: banksOf(items, context.settings.romSize * 1024),
      items: items.toSorted((a, b) => b.bytes - a.bytes),
      text,
    };
    return { context, glyphs, story, map, diagnostics: checkPacked(files, map, glyphs, faults) };
  }
}
