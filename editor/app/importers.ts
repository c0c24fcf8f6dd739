import type { Importer } from "#importing";

/** Apart from the other plugins, so that only an import loads them. The first that recognises a file is used. */
export const IMPORTERS: Importer[] = [];
