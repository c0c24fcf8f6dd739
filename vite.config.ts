import react from "@vitejs/plugin-react";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { compileSchemas } from "./editor/app/compile-schemas.ts";
import { packTypes } from "./editor/app/pack-types.ts";
import { packTemplates } from "./editor/app/pack-templates.ts";
import { writeMsx2Resources } from "./plugins/target-msx2/resources.ts";
import { puzzleChunks } from "./editor/app/puzzle-chunks.ts";

function inRepository(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

/** SCENEWRIGHT_BUILD=cli,player builds only those parts. */
const parts = process.env.SCENEWRIGHT_BUILD?.split(",") ?? ["client", "player", "cli", "runtime"];

const chunks = puzzleChunks(["plugins", "runtime/web"].map(inRepository), inRepository("dist/editor/player"));

/** The stage never loads these (`skipExtensionImports`), but a classic script would hold them all the same. */
const withoutPixiExtensions = {
  name: "without-pixi-extensions",
  load: { filter: { id: /pixi\.js.+(browser|webworker)All\.mjs$/ }, handler: () => "export {};" },
};

export default defineConfig({
  root: inRepository("editor/app"),
  base: "./",
  // Under test, Vite warns of every library that ships source maps without their sources.
  logLevel: process.env.VITEST ? "error" : "warn",
  plugins: [react(), withoutPixiExtensions, compileSchemas()],
  worker: { format: "es", plugins: () => [compileSchemas()] },
  builder: {
    async buildApp(builder) {
      for (const part of parts) await builder.build(builder.environments[part]!);
      for (const chunk of parts.includes("player") ? Object.keys(chunks) : [])
        await builder.build(builder.environments[chunk]!);
      if (parts.includes("runtime")) packTypes(inRepository("."));
      packTemplates(inRepository("."), inRepository("dist/editor"));
      writeMsx2Resources(inRepository("dist/editor"));
    },
  },
  environments: {
    client: {
      build: {
        outDir: inRepository("dist/editor"),
        emptyOutDir: true,
        license: { fileName: "licenses.txt" },
        reportCompressedSize: false,
        chunkSizeWarningLimit: 5000,
        // React Flow's runtime has a "use no memo" line, which means nothing in a bundle.
        rolldownOptions: {
          onLog: (level, log, show) => log.code === "MODULE_LEVEL_DIRECTIVE" || show(level, log),
          // One request for all that the page needs to start the compile, and one for its first picture.
          output: {
            codeSplitting: {
              groups: [
                { name: "start", tags: ["$initial"], priority: 1 },
                { name: "window", test: /editor[\\/]app[\\/]screens\.tsx$/ },
              ],
            },
          },
        },
      },
    },
    // A classic script, because modules do not load from file://. It lies inside the editor's
    // folder, so the preview, the editor's export and the command line all use the same file.
    player: {
      consumer: "client",
      define: { "process.env.NODE_ENV": '"production"' },
      build: {
        outDir: inRepository("dist/editor/player"),
        license: { fileName: "licenses.txt" },
        emptyOutDir: true,
        copyPublicDir: false,
        lib: {
          entry: inRepository("runtime/web/main.ts"),
          name: "Scenewright",
          formats: ["iife"],
          fileName: () => "player.js",
          cssFileName: "player",
        },
      },
    },
    ...chunks,
    runtime: {
      consumer: "client",
      build: {
        outDir: inRepository("dist/runtime"),
        emptyOutDir: true,
        copyPublicDir: false,
        minify: false,
        license: { fileName: "licenses.txt" },
        lib: { entry: inRepository("runtime/game/embed.ts"), formats: ["es"], fileName: () => "runtime.js" },
      },
    },
    // Bundled with its libraries, because resolving them file by file would double the start-up time.
    cli: {
      consumer: "server",
      resolve: { noExternal: true },
      build: {
        outDir: inRepository("dist/cli"),
        emptyOutDir: true,
        copyPublicDir: false,
        license: { fileName: "licenses.txt" },
        target: "node20",
        rolldownOptions: {
          input: {
            scenewright: inRepository("editor/cli/main.ts"),
            start: inRepository("editor/cli/start.ts"),
          },
          output: { chunkFileNames: "[name]-[hash].js" },
        },
      },
    },
  },
  test: {
    root: inRepository("."),
    include: ["{editor,runtime,schemas,plugins}/**/*.test.{ts,tsx}"],
    testTimeout: 60_000,
    isolate: false,
  },
});
