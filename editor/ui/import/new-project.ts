import type { Shelf } from "#workspace";
import { assetsOf } from "./convert.ts";
import type { ConvertStory, DroppedFiles } from "./convert.ts";
import { showReport, whileConverting } from "./report.tsx";

/** Makes a project of a story and opens it, once the writer has seen its report. */
export async function importAsProject(
  shelf: Shelf,
  files: DroppedFiles,
  convert: ConvertStory,
): Promise<void> {
  const result = await whileConverting((signal) => convert(files, undefined, signal));
  if (!result || !(await showReport(result, { action: "Create the project" }))) return;
  const { id } = await shelf.create({ texts: result.texts, assets: assetsOf(result, files) });
  location.assign(shelf.addressOf(id));
}
