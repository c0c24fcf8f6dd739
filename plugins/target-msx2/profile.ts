import { keepLatest } from "#compiler";
import { PROJECT_FILE } from "#schemas";
import type { Character, Diagnostic, Program, ProjectFiles, Variable } from "#schemas";
import { Declared } from "./code/declared.ts";
import { palettesFileIn, readPalettes } from "./settings/palettes.ts";
import type { Palettes } from "./settings/palettes.ts";
import { readMsx2Settings, translateSettings } from "./settings/settings.ts";
import type { Msx2Settings } from "./settings/settings.ts";
import { fontFor } from "./text/font.ts";
import type { Font } from "./text/font.ts";

/** What the target knows of a project apart from its nodes. */
export interface Profile {
  settings: Msx2Settings;
  declared: Declared;
  font: Font;
  palettes: Palettes;
  /** Mistakes in the settings and the palette table. */
  diagnostics: Diagnostic[];
}

export type ProfileReader = (files: ProjectFiles, program: Program) => Profile;

/** The reader gives the same profile until something in it changes, and likewise each of its parts. */
export function createProfileReader(): ProfileReader {
  const settingsOf = keepLatest(readMsx2Settings);
  const translate = keepLatest(translateSettings);
  const palettesOf = keepLatest(readPalettes);
  const declare = keepLatest((variables: Variable[], cast: Character[]) => new Declared(variables, cast));
  const combine = keepLatest(
    (
      own: ReturnType<typeof settingsOf>,
      table: ReturnType<typeof palettesOf>,
      declared: Declared,
      font: Font,
    ) => ({
      settings: own.settings,
      palettes: table.palettes,
      declared,
      font,
      diagnostics: [...own.diagnostics, ...table.diagnostics],
    }),
  );
  return ({ texts }, { variables, cast, language, labels }) => {
    const table = palettesFileIn(texts);
    return combine(
      translate(settingsOf(texts.get(PROJECT_FILE)), labels),
      palettesOf(texts.get(table), variables, table),
      declare(variables, cast),
      fontFor(language),
    );
  };
}
