import { hasExtension } from "#importing";
import type { Importer } from "#importing";

export const twineImporter: Importer = {
  label: "Twine",
  extensions: ["twee", "tw", "twee3", "twee2", "tw2", "html", "htm"],
  recognises: ({ path, text }) => !hasExtension(path, ["html", "htm"]) || /<tw-storydata[\s>]/i.test(text),
  read: async (sources) => (await import("./read.ts")).readTwine(sources),
};
