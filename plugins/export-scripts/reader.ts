import { foldName } from "#schemas";
import type { Expr, Program, Text, TextPart } from "#schemas";
import { Story, plainText } from "#vm";
import type { Run } from "#vm";

function namesIn(value: Expr): string {
  const names = JSON.stringify(value).matchAll(/"kind":"variable","name":"([^"]+)"/g);
  return [...new Set([...names].map(([, name]) => name))].join(", ") || "a number";
}

/** Puts a story's texts into words for someone who is not playing it. */
export class Reader {
  private readonly story: Story;
  private readonly run: Run;

  constructor(program: Program) {
    this.story = new Story(program);
    this.run = this.story.start();
  }

  nameOf(speaker: string): string {
    return this.story.character(foldName(speaker))?.name ?? speaker;
  }

  /** The cast's names and pronouns show as they are at the start, a value as ‹coins›, and a branch as ‹this / that›. */
  words(text: Text): string {
    return typeof text === "string" ? text : text.map((part) => this.wordsOfPart(part)).join("");
  }

  private wordsOfPart(part: TextPart): string {
    if (typeof part === "string") return part;
    if (part.kind === "mark") return part.mark === "br" ? "\n" : "";
    const value = part.kind === "if" ? part.when : part.value;
    if (value.kind === "trait" || value.kind === "value") return plainText(this.run.render([part]));
    if (part.kind === "if") return `‹${this.words(part.yes) || "–"} / ${this.words(part.no) || "–"}›`;
    const shown = `‹${namesIn(value)}›`;
    return part.counting?.forms.other.join(shown) ?? shown;
  }
}
