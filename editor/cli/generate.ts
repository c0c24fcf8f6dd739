import { writeFileSync } from "node:fs";
import { generateJsonSchemas } from "../../schemas/generate.ts";

for (const [path, text] of generateJsonSchemas()) writeFileSync(path, text);
