import type { Importer } from "#importing";

export const renpyImporter: Importer = {
  label: "Ren'Py",
  extensions: ["rpy"],
  read: async (sources) => (await import("./read.ts")).readRenpy(sources),
};
