import { z } from "zod";
import { castFile } from "./formats/cast.ts";
import { planFile } from "./formats/plan.ts";
import { routeFile } from "./formats/route.ts";
import { profileFile } from "./formats/profile.ts";
import { projectFile } from "./formats/project.ts";
import { layoutRow, stringsRow, weightsRow } from "./formats/rows.ts";
import { saveFile } from "./formats/save-file.ts";
import { storyFile } from "./formats/story.ts";

const FORMATS: Record<string, z.ZodType> = {
  project: projectFile,
  cast: castFile,
  route: routeFile,
  plan: planFile,
  save: saveFile,
  story: storyFile,
  profile: profileFile,
  "layout-row": layoutRow,
  "strings-row": stringsRow,
  "weights-row": weightsRow,
};

/** `expected` becomes a `$comment`, because strict validators refuse keywords that they do not know. */
export function toJsonSchemaText(format: z.ZodType): string {
  const schema = z.toJSONSchema(format, {
    io: "input",
    target: "draft-7",
    override({ jsonSchema }) {
      if (typeof jsonSchema.expected === "string") jsonSchema.$comment = jsonSchema.expected;
      delete jsonSchema.expected;
    },
  });
  return `${JSON.stringify(schema, null, 2)}\n`;
}

/** The text of each JSON Schema, by its path in the repository. Only this module loads zod. */
export function generateJsonSchemas(): Map<string, string> {
  const files = new Map<string, string>();
  for (const [name, format] of Object.entries(FORMATS)) {
    files.set(`schemas/json/${name}.schema.json`, toJsonSchemaText(format));
  }
  return files;
}
