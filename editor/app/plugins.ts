import type { Plugin } from "#schemas";

/** The plugins that come with Scenewright, for the editor's worker and the command line. */
export const PLUGINS: Plugin[] = [];
