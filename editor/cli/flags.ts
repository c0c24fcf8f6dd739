import type { Command } from "commander";

// A wrong value is an error of the input (status 1); only an unknown flag is one of usage (status 2).

export function wholeNumber(
  flag: string,
  min = Number.MIN_SAFE_INTEGER,
  max = Number.MAX_SAFE_INTEGER,
): (text: string) => number {
  return (text) => {
    const number = /^\s*-?\d+\s*$/.test(text) ? Number(text) : NaN;
    if (number >= min && number <= max) return number;
    let range = "";
    if (min > Number.MIN_SAFE_INTEGER)
      range = max < Number.MAX_SAFE_INTEGER ? ` from ${min} to ${max}` : `, ${min} or more`;
    throw new Error(`${flag} takes a whole number${range}, and "${text}" is not one.`);
  };
}

export function numberList(flag: string): (text: string) => number[] {
  const read = wholeNumber(`Each entry of ${flag}`, 1);
  return (text) =>
    text
      .split(/[,;\s]+/)
      .filter(Boolean)
      .map(read);
}

/** For a flag that may be given more than once. */
export function collect(value: string, earlier?: string[]): string[] {
  return [...(earlier ?? []), value];
}

/** A shell gives an empty text for a variable that is not set, and that must not mean the present folder. */
export function refuseEmptyPaths(command: Command): void {
  const empty = ["out", "save", "load"].find((flag) => command.getOptionValue(flag) === "");
  if (empty) throw new Error(`--${empty} is empty. Name a file or a folder.`);
  if (command.args[0] === "") throw new Error("The path is empty. Name a file or a folder.");
}
