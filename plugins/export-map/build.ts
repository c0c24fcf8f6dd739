import { compileProject } from "#compiler";
import { readPositions } from "#edits";
import { LAYOUT_FILE } from "#schemas";
import type { BuildInput, BuildResult } from "#schemas";
import { Graph } from "#ui/map";
import { toMermaid } from "./mermaid.ts";
import { toSvg } from "./svg.ts";

/** The map as the editor lays it out. */
export function buildMap({ files, program }: BuildInput): BuildResult {
  const graph = new Graph();
  graph.update(compileProject(files), readPositions(files.texts.get(LAYOUT_FILE)));
  const encoder = new TextEncoder();
  return {
    files: new Map([
      ["map.svg", encoder.encode(toSvg(graph, program.title))],
      ["map.mmd", encoder.encode(toMermaid(graph))],
    ]),
    diagnostics: [],
  };
}
