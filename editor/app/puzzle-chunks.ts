import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import type { EnvironmentOptions } from "vite";

/** What a chunk finds in the page, so that it holds no second copy. */
const IN_PLAYER = {
  react: "Scenewright.react",
  "react/jsx-runtime": "Scenewright.react",
  "#player": "Scenewright",
};
const IN_POETRY = {
  "#poetry/puzzles": "ScenewrightPoetry.puzzles",
  "#poetry/scoring": "ScenewrightPoetry.scoring",
  "#poetry/view": "ScenewrightPoetry.view",
};

/** A UMD library, such as the one that counts syllables, exports nothing unless it sees a `require`. */
const UMD_INTRO = "const require = () => {};";

/** A chunk that takes one function from a layer leaves that layer's parsers and validator behind. */
function isKeptUnused(id: string): boolean {
  return id.endsWith(".css");
}

/** A build for each folder in `parents` that has a chunk.ts: puzzles/NAME.js and NAME.css beside the player, as classic scripts. */
export function puzzleChunks(parents: string[], player: string): Record<string, EnvironmentOptions> {
  const folders = parents
    .flatMap((parent) => readdirSync(parent).map((folder) => join(parent, folder)))
    .filter((folder) => existsSync(join(folder, "chunk.ts")));
  const builds = folders.map((folder): [string, EnvironmentOptions] => {
    const name = basename(folder).replace(/^puzzle-/, "");
    const globals = name === "poetry" ? IN_PLAYER : { ...IN_PLAYER, ...IN_POETRY };
    const build: EnvironmentOptions["build"] = {
      outDir: join(player, "puzzles"),
      emptyOutDir: false,
      copyPublicDir: false,
      license: { fileName: `${name}.licenses.txt` },
      lib: {
        entry: join(folder, "chunk.ts"),
        name: "ScenewrightPoetry",
        formats: ["iife"],
        fileName: () => `${name}.js`,
        cssFileName: name,
      },
      rolldownOptions: {
        external: Object.keys(globals),
        treeshake: { moduleSideEffects: isKeptUnused },
        output: { globals, intro: UMD_INTRO },
      },
    };
    return [`chunk_${name.replaceAll("-", "_")}`, { consumer: "client", build }];
  });
  return Object.fromEntries(builds);
}
