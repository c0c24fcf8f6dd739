import type { Importer } from "#importing";
import { jsonImporter } from "../../plugins/import-json/index.ts";
import { twineImporter } from "../../plugins/import-twine/index.ts";

/** Apart from the other plugins, so that only an import loads them. The first that recognises a file is used. */
export const IMPORTERS: Importer[] = [twineImporter, jsonImporter];
