import { z } from "zod";
import { DEFAULT_LABELS } from "./labels.ts";

const label = (text: string): z.ZodOptional<z.ZodString> =>
  z.string().optional().describe(`In place of "${text}".`);

const msx2Format = z
  .strictObject({
    rom_size: z
      .literal([128, 256, 512, 1024])
      .meta({ title: "ROM size" })
      .optional()
      .describe("The cartridge's size in KB. 128 unless given."),
    paging: z.boolean().optional().describe("Shows a long line page by page, instead of reporting it."),
    strict: z
      .union([z.boolean(), z.array(z.string())])
      .optional()
      .describe("Allows only eight conditions and four effects: everywhere, or in the nodes of these pools."),
    seed: z.int().optional().describe("Rolls the same dice in every game, as the web does with this seed."),
    save_label: z.string().optional().describe("What a save slot says. It may hold {{variable}}."),
    labels: z
      .strictObject(
        Object.fromEntries(Object.entries(DEFAULT_LABELS).map(([key, text]) => [key, label(text)])),
      )
      .optional()
      .describe("The words of the cartridge's own menus."),
  })
  .meta({ title: "Scenewright MSX2 settings" });

export type Msx2Format = z.infer<typeof msx2Format>;

/** By the path of each one's JSON Schema. */
export const MSX2_FORMATS = { "plugins/target-msx2/json/msx2.schema.json": msx2Format };
