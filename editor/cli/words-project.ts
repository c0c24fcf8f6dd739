import { lexiconSource, readLexicon } from "#poetry";
import type { Lexicon } from "#poetry";
import { PROJECT_FILE } from "#schemas";
import type { ProjectFiles, Puzzle } from "#schemas";
import { ProjectErrors, loadProject } from "./project.ts";

/** Errors stop it only in project.yaml and in the files that the command `needs`: a broken script does not. */
export async function loadLexicon(
  folder: string,
  needs: (file: string) => boolean,
): Promise<{ lexicon: Lexicon; files: ProjectFiles; puzzles: Puzzle[] }> {
  const { files, diagnostics, declarations, program } = await loadProject(folder);
  const errors = diagnostics.filter(({ severity, file, code }) => {
    const isInSettings = file === PROJECT_FILE && code !== "unknown-scene";
    return severity === "error" && (isInSettings || needs(file));
  });
  if (errors.length > 0) throw new ProjectErrors(errors, files);
  return {
    files,
    puzzles: program.puzzles,
    lexicon: readLexicon(lexiconSource(files.texts, declarations.settings, declarations.cast.values())),
  };
}
