import { LONGEST_NAME } from "#schemas";
import { prompt } from "../kit/index.ts";
import { usePreferences } from "../state/index.ts";

export const UNNAMED = "Guest";

function checkName(name: string): string | undefined {
  return name.length > LONGEST_NAME ? `Use at most ${LONGEST_NAME} characters.` : undefined;
}

/** Gives undefined if it was cancelled. */
export async function askForName(): Promise<string | undefined> {
  const name = await prompt({
    title: "Your name",
    message: "Others see it beside your caret and on your comments. This browser remembers it.",
    label: "Name",
    value: usePreferences.getState().name,
    action: "Use this name",
    validate: checkName,
  });
  if (name !== undefined) usePreferences.setState({ name });
  return name;
}

/** Asks only the first time. */
export async function ownName(): Promise<string | undefined> {
  return usePreferences.getState().name ?? askForName();
}
