import type { Program, Score } from "#schemas";
import type { AssetSource } from "./asset-source.ts";
import { synthesize } from "./synthesizer.ts";

/** Serves a program's scores as sound files, and everything else from the given source. */
export function withScores(source: AssetSource, program: () => Program): AssetSource {
  const rendered = new Map<string, { score: Score; url: string }>();
  return {
    async url(path) {
      const score = program().scores?.[path];
      if (!score) return source.url(path);
      const known = rendered.get(path);
      if (known?.score === score) return known.url;
      if (known) URL.revokeObjectURL(known.url);
      const url = URL.createObjectURL(new Blob([synthesize(score)], { type: "audio/wav" }));
      rendered.set(path, { score, url });
      return url;
    },
    version: (path) => JSON.stringify(program().scores?.[path]) ?? source.version(path),
  };
}
