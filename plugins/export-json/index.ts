import type { BuildInput, BuildResult, Plugin } from "#schemas";
import schema from "#schemas/story" with { type: "json" };

async function build({ program, translations }: BuildInput): Promise<BuildResult> {
  const story = { ...program, ...(translations.length > 0 && { translations }) };
  const encoder = new TextEncoder();
  const files = new Map([
    ["story.json", encoder.encode(`${JSON.stringify(story)}\n`)],
    ["story.schema.json", encoder.encode(`${JSON.stringify(schema, null, 2)}\n`)],
  ]);
  return { files, diagnostics: [] };
}

export const jsonExport: Plugin = {
  name: "export-json",
  targets: [{ id: "json", label: "Compiled story (JSON)", build }],
};
