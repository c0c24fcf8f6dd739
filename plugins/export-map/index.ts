import type { Plugin } from "#schemas";

export const mapExport: Plugin = {
  name: "export-map",
  targets: [
    {
      id: "map",
      label: "Map (SVG and Mermaid)",
      ignoresLocales: true,
      build: async (input) => (await import("./build.ts")).buildMap(input),
    },
  ],
};
