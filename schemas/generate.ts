import { z } from "zod";
import { castFile } from "./formats/cast.ts";
import { projectFile } from "./formats/project.ts";
import { layoutRow, stringsRow, weightsRow } from "./formats/rows.ts";

const FORMATS: Record<string, z.ZodType> = {
  project: projectFile,
  cast: castFile,
  "layout-row": layoutRow,
  "strings-row": stringsRow,
  "weights-row": weightsRow,
};

/** The text of each JSON Schema, by its path in the repository. Only this module loads zod. */
export function generateJsonSchemas(): Map<string, string> {
  const files = new Map<string, string>();
  for (const [name, format] of Object.entries(FORMATS)) {
    const schema = z.toJSONSchema(format, { io: "input", target: "draft-7" });
    files.set(`schemas/json/${name}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);
  }
  return files;
}
