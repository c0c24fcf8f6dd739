import type { Importer } from "#importing";

export const yarnImporter: Importer = {
  label: "Yarn Spinner",
  extensions: ["yarn", "yarnproject", "csv"],
  // A table of translated lines has these columns, and ids such as "line:0a1b2c".
  recognises: ({ path, text }) =>
    !/\.csv$/i.test(path) || (/\blanguage\b/i.test(text) && text.includes("line:")),
  read: async (sources) => (await import("./read.ts")).readYarn(sources),
};
