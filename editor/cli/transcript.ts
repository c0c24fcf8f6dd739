import { personaOf, plainText } from "#vm";
import type { Run, Story, StoryEvent } from "#vm";
import { colors } from "./colors.ts";
import { printable } from "./report.ts";

/** The options that can be chosen at a choice or a puzzle. */
export function optionsOf(event: StoryEvent): string[] | undefined {
  if (event.type === "puzzle") return event.puzzle.outcomes.map(({ label }) => label);
  if (event.type !== "choice") return undefined;
  return event.options.filter(({ index }) => index !== undefined).map(({ spans }) => plainText(spans));
}

/** An event as `play --json` prints it. Stage directions are left out. */
export function eventJson(event: StoryEvent): object | undefined {
  switch (event.type) {
    case "line":
      return { type: "line", speaker: event.speaker ?? null, text: plainText(event.spans) };
    case "choice":
    case "puzzle":
      return { type: "choice", options: optionsOf(event) };
    case "ending":
      return { type: "ending", id: event.name };
    case "end":
      return { type: "end" };
    default:
      return undefined;
  }
}

/** An event as a person reads it in a terminal. */
export function eventText(event: StoryEvent, story: Story, run: Run): string | undefined {
  switch (event.type) {
    case "line": {
      const character = event.speaker === undefined ? undefined : story.character(event.speaker);
      const name = character && personaOf(character, (variable) => run.get(variable)).name;
      return (
        (name === undefined ? "" : `${colors.bold(colors.cyan(printable(name)))}: `) +
        printable(plainText(event.spans))
      );
    }
    case "choice": {
      const rows = event.options.map(({ index, spans }) => {
        const text = printable(plainText(spans));
        return index === undefined
          ? colors.dim(`  -  ${text} (locked)`)
          : `  ${colors.yellow(`${index + 1}.`)} ${text}`;
      });
      return `\n${rows.join("\n")}\n`;
    }
    case "puzzle": {
      const rows = event.puzzle.outcomes.map(
        ({ label }, index) => `  ${colors.yellow(`${index + 1}.`)} ${printable(label)}`,
      );
      return `\n${colors.bold(printable(event.puzzle.title))}\n${rows.join("\n")}\n`;
    }
    case "ending":
      return `\n${colors.bold(`Ending: ${printable(plainText(event.title))}`)}`;
    case "end":
      return colors.dim("The end.");
    default:
      return undefined;
  }
}
