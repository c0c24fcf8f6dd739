import { Ajv } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import type { Plugin } from "vite";
import { castSchema, layoutRowSchema, projectSchema, stringsRowSchema } from "#schemas";

/** By the names under which `#schemas` exports them. */
const SCHEMAS = { castSchema, layoutRowSchema, projectSchema, stringsRowSchema };

function readyChecksModule(): string {
  const ajv = new Ajv({
    schemas: SCHEMAS,
    strict: false,
    validateSchema: false,
    ownProperties: true,
    messages: false,
    code: { source: true, esm: true },
  });
  const names = Object.keys(SCHEMAS);
  return [
    `import { ${names.join(", ")} } from "#schemas";`,
    standalone(ajv, Object.fromEntries(names.map((name) => [`${name}Check`, name]))),
    `export const READY_CHECKS = new Map([${names.map((name) => `[${name}, ${name}Check]`).join(", ")}]);`,
  ].join("\n");
}

/** A step of the build. Compiling these schemas would otherwise be a sixth of the first compile of a long story. */
export function compileSchemas(): Plugin {
  return {
    name: "compile-schemas",
    load: { filter: { id: /editor\/language\/ready-checks\.ts$/ }, handler: readyChecksModule },
  };
}
