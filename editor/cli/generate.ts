import { writeFileSync } from "node:fs";
import { POETRY_FORMATS } from "../../plugins/poetry/formats/rows.ts";
import { generateJsonSchemas, toJsonSchemaText } from "../../schemas/generate.ts";

for (const [path, text] of generateJsonSchemas()) writeFileSync(path, text);
for (const [path, format] of Object.entries(POETRY_FORMATS)) writeFileSync(path, toJsonSchemaText(format));
