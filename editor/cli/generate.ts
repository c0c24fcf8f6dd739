import { writeFileSync } from "node:fs";
import { generatedFiles } from "./reference.ts";

for (const [path, text] of generatedFiles()) writeFileSync(path, text);
