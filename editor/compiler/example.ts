import { fileRole } from "#schemas";
import type { ExampleFiles, ProjectFiles } from "#schemas";
import { EXAMPLE_PROJECT } from "./diagnostics.ts";

/** The files laid over a small valid project: it starts at "start", and has `coins` and the character `mara`. */
export function exampleProject(files: ExampleFiles): ProjectFiles {
  const all = Object.entries({ ...EXAMPLE_PROJECT, ...files });
  return {
    texts: new Map(all.filter(([path]) => fileRole(path) === "text")),
    assets: new Map(all.filter(([path]) => fileRole(path) === "asset")),
  };
}
