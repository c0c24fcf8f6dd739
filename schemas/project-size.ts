import { describeLimit } from "./text-file.ts";

/** Of all the text files of a project, or of a story to import. */
export const ALL_TEXT_LIMIT = 256 * 2 ** 20;
export const ALL_LINES_LIMIT = 2_000_000;
const ALL_YAML_LIMIT = 4 * 2 ** 20;

export const TOO_MUCH_TEXT = `The text files add up to more than ${describeLimit(ALL_TEXT_LIMIT)}.`;
export const TOO_MUCH_SCRIPT = `The scripts add up to more than ${ALL_LINES_LIMIT.toLocaleString("en")} lines.`;
export const TOO_MUCH_YAML = `The YAML files add up to more than ${describeLimit(ALL_YAML_LIMIT)}.`;

/** `text` and `yaml` are sizes. A total that is not known yet is left out. */
interface Totals {
  text: number;
  yaml?: number;
  scriptLines?: number;
}

/** Why a project is too large as a whole, if it is. */
export function projectSizeFault({ text, yaml = 0, scriptLines = 0 }: Totals): string | undefined {
  if (text > ALL_TEXT_LIMIT) return TOO_MUCH_TEXT;
  if (yaml > ALL_YAML_LIMIT) return TOO_MUCH_YAML;
  return scriptLines > ALL_LINES_LIMIT ? TOO_MUCH_SCRIPT : undefined;
}
