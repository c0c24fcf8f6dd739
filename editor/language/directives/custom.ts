import type { Directive } from "../directive.ts";

/** A directive that project.yaml declares. Whatever follows its name is text for the page that hosts the game. */
export function customDirective(name: string, summary: string): Directive {
  return {
    name,
    role: "custom",
    label: name,
    summary,
    example: `@${name}`,
    parameters: [{ name: "text", label: "Text", type: "prose", optional: true }],
  };
}
