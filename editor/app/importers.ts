import type { Importer } from "#importing";
import { jsonImporter } from "../../plugins/import-json/index.ts";
import { renpyImporter } from "../../plugins/import-renpy/index.ts";
import { twineImporter } from "../../plugins/import-twine/index.ts";
import { yarnImporter } from "../../plugins/import-yarn/index.ts";

/** Apart from the other plugins, so that only an import loads them. The first that recognises a file is used. */
export const IMPORTERS: Importer[] = [twineImporter, renpyImporter, yarnImporter, jsonImporter];
