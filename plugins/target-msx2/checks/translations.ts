import { keepLatest } from "#compiler";
import { PROJECT_FILE, languageName, localise } from "#schemas";
import type { Diagnostic, Plugin, PluginInput } from "#schemas";
import { TARGET_ID } from "../limits.ts";
import { readMsx2Settings } from "../settings/settings.ts";
import { createCheck } from "./check.ts";

type Check = (input: PluginInput) => Diagnostic[];

const settingsOf = keepLatest(readMsx2Settings);

export const menuTexts: NonNullable<Plugin["menuTexts"]> = ({ files, targets }) => {
  if (!targets.includes(TARGET_ID)) return [];
  const { written } = settingsOf(files.texts.get(PROJECT_FILE)).settings;
  return Object.entries(written).map(([id, source]) => ({ id, source, about: "The MSX2's menus" }));
};

function keyOf({ file, from, message }: Diagnostic): string {
  return `${file}:${from}:${message}`;
}

/** Moves what was found on a line to the cell that translates it. The fixes were for the line. */
function inLocale(found: Diagnostic, language: string, name: string, input: PluginInput): Diagnostic {
  const { node, line, code, severity } = found;
  const cell = node && input.placeOfTranslation(language, node, line - input.placeOf(node, 0).line);
  if (cell) return { code, severity, message: found.message, fixes: [], ...cell };
  return { ...found, message: `In ${name}: ${found.message}`, fixes: [] };
}

/** Holds the source and each translation to the limits. What the source has wrong already is said once. */
export function createCheckInEveryLanguage(): Check {
  const checkSource = createCheck();
  const checks = new Map<string, { check: Check; name: string }>();
  return (input) => {
    if (!input.targets.includes(TARGET_ID)) return [];
    const inSource = checkSource(input);
    const known = new Set(inSource.map(keyOf));
    const inTranslations = input.translations.flatMap((translation) => {
      const { language } = translation;
      if (!checks.has(language))
        checks.set(language, { check: createCheck(), name: languageName(language, "en") });
      const { check, name } = checks.get(language)!;
      return check({ ...input, program: localise(input.program, translation) })
        .filter((found) => !known.has(keyOf(found)))
        .map((found) => ({
          ...inLocale(found, language, name, input),
          stopsOnly: { target: TARGET_ID, language },
        }));
    });
    return [...inSource, ...inTranslations];
  };
}
