import type { Importer } from "#importing";

export const jsonImporter: Importer = {
  label: "JSON",
  extensions: ["json", "json5", "jsonc"],
  recognises: ({ text }) => /\b(?:text|scenes|nodes|dialogue|display_name)["']?\s*:/.test(text),
  read: async (sources) => (await import("./read.ts")).readJson(sources),
};
