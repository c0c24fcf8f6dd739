import { UNCONVERTED_MARK, asNarration, escapeProse } from "#language";
import type {
  Branch,
  DirectivePart,
  Expression,
  Localised,
  Option,
  Origin,
  Scene,
  Step,
  Text,
} from "../model.ts";
import { expressionsInText, expressionsOf, walkExpression, wordsOf } from "../walk.ts";
import { ExpressionWriter } from "./expressions.ts";
import { writeText } from "./text.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** What a line of a script was written for. */
export type Owner = Step | Option | Branch;

const INDENT = "  ";

function unconvertedIn(expressions: (Expression | undefined)[]): Origin[] {
  const origins = new Set<Origin>();
  for (const expression of expressions) {
    if (expression)
      walkExpression(expression, (part) => part.kind === "unconverted" && origins.add(part.origin));
  }
  return [...origins];
}

function withoutUnconvertedInserts(text: Text): Text {
  return text.flatMap((part): Text => {
    if (typeof part === "string" || part.kind === "mark") return [part];
    if (part.kind === "insert") return unconvertedIn([part.value]).length > 0 ? ["…"] : [part];
    return [{ ...part, yes: withoutUnconvertedInserts(part.yes), no: withoutUnconvertedInserts(part.no) }];
  });
}

/** Writes one script file. */
export class ScriptWriter {
  readonly lines: string[] = [];
  /** By index in `lines`. */
  readonly owners = new Map<number, Owner>();
  /** By index in `lines`, then by language. */
  readonly translations = new Map<number, Map<string, string>>();
  readonly unconverted: { line: number; origin: Origin }[] = [];
  private readonly words: Vocabulary;
  private readonly expressions: ExpressionWriter;
  private readonly refused: ReadonlyMap<Owner, Origin>;

  /** What is in `refused` gave an error before, and is now written in a form that cannot. */
  constructor(words: Vocabulary, refused: ReadonlyMap<Owner, Origin>) {
    this.words = words;
    this.expressions = new ExpressionWriter(words);
    this.refused = refused;
  }

  scene({ name, kind, title, tags = [], header = [], body }: Scene): void {
    const id = this.words.scenes.of(name);
    if (this.lines.length > 0) this.lines.push("");
    this.lines.push(`== ${kind} ${id}`);
    if (title?.trim() && title !== id) this.lines.push(`@title ${escapeProse(title)}`);
    this.steps(header, "");
    if (tags.length > 0) this.comment(`tags: ${tags.join(" ")}`, "");
    this.steps(body, "");
  }

  private add(owner: Owner, line: string): void {
    this.owners.set(this.lines.length, owner);
    this.lines.push(line);
  }

  private comment(text: string, indent: string): void {
    for (const line of text.trim().split(/\r\n?|\n/)) this.lines.push(`${indent}// ${line}`.trimEnd());
  }

  private report(origin: Origin, indent: string): void {
    this.unconverted.push({ line: this.lines.length + 1, origin });
    this.comment(`${UNCONVERTED_MARK} ${origin.source.trim().replaceAll("\n", "\n  ")}`, indent);
  }

  /** Comments on what cannot be converted, and says whether there was any. */
  private reportAll(owner: Owner, expressions: (Expression | undefined)[], indent: string): boolean {
    const refusal = this.refused.get(owner);
    const origins = [...unconvertedIn(expressions), ...(refusal ? [refusal] : [])];
    for (const origin of origins) this.report(origin, indent);
    return origins.length > 0;
  }

  private steps(steps: readonly Step[], indent: string): void {
    let followsChoice = false;
    for (const step of steps) {
      const count = this.owners.size;
      if (step.kind === "choice" && followsChoice) this.lines.push(`${indent}---`);
      this.step(step, indent);
      if (this.owners.size > count) followsChoice = step.kind === "choice";
    }
  }

  private step(step: Step, indent: string): void {
    if (step.kind === "comment") this.comment(step.text, indent);
    else if (step.kind === "unconverted") this.report(step.origin, indent);
    else if (step.kind === "choice") for (const option of step.options) this.option(option, indent);
    else if (step.kind === "if") this.branches(step.branches, indent);
    else if (step.kind === "line") this.line(step, indent);
    else if (!this.reportAll(step, expressionsOf(step), indent))
      this.add(step, indent + this.command(step) + this.modifiers(step));
  }

  private modifiers(owner: Step | Option): string {
    const once = owner.once ? " @once" : "";
    if (!owner.when || this.refused.has(owner) || unconvertedIn([owner.when]).length > 0) return once;
    const locked = "locked" in owner && owner.locked ? " @locked" : "";
    return ` @if ${this.expressions.write(owner.when, "boolean")}${locked}${once}`;
  }

  private text(owner: Owner, text: Text): string {
    const safe = this.refused.has(owner) ? [wordsOf(text) || "…"] : withoutUnconvertedInserts(text);
    return writeText(safe, this.expressions).trim();
  }

  /** For the line that is added next. */
  private translate(owner: Owner & Localised): void {
    if (!owner.translations) return;
    const texts = [...owner.translations].map(([tag, text]) => [tag, this.text(owner, text)] as const);
    this.translations.set(this.lines.length, new Map(texts));
  }

  private line(step: Step & { kind: "line" }, indent: string): void {
    this.reportAll(step, expressionsOf(step), indent);
    const text = this.text(step, step.text);
    if (!text) return;
    const { speaker, expression } = step;
    const line = speaker ? `${this.words.character(speaker, expression)}: ${text}` : asNarration(text);
    this.translate(step);
    this.add(step, indent + line + this.modifiers(step));
  }

  private option(option: Option, indent: string): void {
    this.reportAll(option, [option.when, ...expressionsInText(option.text)], indent);
    this.translate(option);
    this.add(option, `${indent}* ${this.text(option, option.text) || "…"}${this.modifiers(option)}`);
    this.steps(option.body, indent + INDENT);
  }

  private branches(branches: Branch[], indent: string): void {
    const [only] = branches;
    const [step] = only?.body ?? [];
    const isOneLine = branches.length === 1 && only?.body.length === 1 && step && !step.when;
    if (isOneLine && only.when && (step.kind === "jump" || step.kind === "set")) {
      const isSound = unconvertedIn([only.when, ...expressionsOf(step)]).length === 0;
      if (isSound && !this.refused.has(only)) {
        this.add(only, indent + this.command(step) + this.modifiers({ ...step, when: only.when }));
        return;
      }
    }
    branches.forEach((branch, index) => {
      const isLost = this.reportAll(branch, [branch.when], indent);
      const always = index === 0 || index < branches.length - 1 ? "true" : undefined;
      const own = branch.when && (isLost ? "false" : this.expressions.write(branch.when, "boolean"));
      const when = own ?? always;
      const head = index === 0 ? `@if ${when}` : `@else${when ? ` if ${when}` : ""}`;
      this.add(branch, indent + head);
      this.steps(branch.body, indent + INDENT);
    });
  }

  private command(step: Step & { kind: "set" | "jump" | "call" | "directive" | "ending" }): string {
    if (step.kind === "ending") return "-> ending";
    if (step.kind === "set") return this.assignment(step);
    if (step.kind === "directive")
      return [`@${step.name}`, ...step.parts.map((part) => this.part(part))].join(" ").trimEnd();
    return `${step.kind === "jump" ? "->" : "@call"} ${this.words.scenes.of(step.scene)}`;
  }

  private assignment({ variable, value }: Step & { kind: "set" }): string {
    const name = this.words.variable(variable);
    const type = this.words.types.of(variable);
    const isChange =
      value.kind === "binary" &&
      (value.operator === "+" || value.operator === "-") &&
      value.left.kind === "variable" &&
      this.words.variable(value.left) === name;
    if (isChange) return `@set ${name} ${value.operator}= ${this.expressions.write(value.right, type)}`;
    return `@set ${name} = ${this.expressions.write(value, type)}`;
  }

  private part(part: DirectivePart): string {
    if (typeof part === "string") return part.replaceAll(/[\r\n]+/g, " ");
    if ("character" in part) return this.words.character(part.character, part.expression);
    if ("scene" in part) return this.words.scenes.of(part.scene);
    return "value" in part
      ? this.expressions.write(part.value, part.type)
      : writeText(part.text, this.expressions).trim();
  }
}
