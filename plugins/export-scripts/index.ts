import type { Plugin } from "#schemas";

export const scriptExports: Plugin = {
  name: "export-scripts",
  targets: [
    {
      id: "screenplay",
      label: "Screenplay",
      build: async (input) => (await import("./screenplay.ts")).buildScreenplay(input),
    },
    {
      id: "recording",
      label: "Recording scripts",
      build: async (input) => (await import("./recording.ts")).buildRecordingScripts(input),
    },
  ],
};
