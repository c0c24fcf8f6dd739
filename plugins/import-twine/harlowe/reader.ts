import type { Passage } from "../files/story.ts";
import { UNKNOWN, joinAll, member, op, value } from "../markup/code.ts";
import type { Code } from "../markup/code.ts";
import { BREAK, linkTo, unconverted, when, words } from "../markup/pieces.ts";
import type { Piece } from "../markup/pieces.ts";
import { MarkupReader, splitLink } from "../markup/reader.ts";
import { readCall } from "./expression.ts";
import { CHANGERS, COMMANDS } from "./macros.ts";
import type { Call } from "./macros.ts";
import { plainName, tokenizeCall } from "./tokens.ts";

const MACRO = /\([\p{L}\p{N}_-]+:(?!\/)/uy;
const LINK = /\[\[(?!\[)([^\]]{1,2000})\]\]/y;
const VARIABLE = /(?:\$|(?<![\p{L}\p{N}_])_)(\p{N}*\p{L}[\p{L}\p{N}_]*)((?:'s [\p{L}\p{N}_]+)*)/uy;
const TAG_BEFORE = /\|([\p{L}\p{N}_-]+)([>)])(?=\[)/uy;
const TAG_AFTER = /([<(])([\p{L}\p{N}_-]+)\|/uy;
const GAP_BEFORE_HOOK = /\s*(?=\[|\|[\p{L}\p{N}_-]+[>)]\[)/uy;
const PLUS = /\s*\+\s*(?=\([\p{L}\p{N}_-]+:)/uy;
/** Rules, aligners and columns, and the signs of headings and lists. */
const LINE_MARKUP =
  /[ \t]*(?:(?:-{3,}|==+>|<==+>?|=+><=+|=*\|+=*)[ \t]*(?=\n|$)|#{1,6}[ \t]*|(?:\*+|(?:0\.)+)[ \t]+)/y;
const EMPHASIS = /\*(?=\S)|(?<=\S)\*/y;

type Hook = { body: Piece[]; name?: string; hidden?: boolean };

function isBlank(piece: Piece): boolean {
  return piece.kind === "break" || (piece.kind === "text" && !piece.text.trim());
}

/** Reads a passage of Harlowe 1 to 3. */
export class HarloweReader extends MarkupReader {
  private hasUnclosedCall = false;

  protected readerFor(passage: Passage, depth: number): MarkupReader {
    return new HarloweReader(passage, depth);
  }

  protected readOwn(pieces: Piece[]): boolean {
    if (this.isLineStart() && this.take(LINE_MARKUP)) return true;
    const found = this.readConstruct(pieces);
    if (found) for (const piece of found) pieces.push(piece);
    if (
      found ||
      this.readPair(pieces, "**", "b") ||
      this.readPair(pieces, "~~") ||
      this.readPair(pieces, "^^")
    )
      return true;
    return this.peek(EMPHASIS) !== null && this.readPair(pieces, "*", "i");
  }

  private readConstruct(before: Piece[]): Piece[] | undefined {
    switch (this.text[this.at]) {
      case "(":
        return this.readMacros(before);
      case "[":
      case "|": {
        const hook = this.readHook();
        return hook && named(hook, hook.body);
      }
      case "$":
      case "_":
        return this.readVariable();
      case "{":
        return this.readCollapsed();
      case "`": {
        const ticks = this.peek(/`+/y)![0];
        const text = this.takeBetween(ticks, ticks);
        return text === undefined ? [words(this.take(/`+/y)![0])] : this.verbatim(text);
      }
      default:
        return undefined;
    }
  }

  private readCollapsed(): Piece[] | undefined {
    const isOpenEnded = this.take(/\{=+/y) !== null;
    if (!isOpenEnded && this.find("}", this.at) < 0) return undefined;
    if (!isOpenEnded) this.at++;
    this.collapsing++;
    const body = this.read(isOpenEnded ? undefined : /\}/y);
    this.collapsing--;
    this.take(/\}/y);
    return body;
  }

  /** A link counts as a hook, because a changer can be attached to it. */
  private readHook(): Hook | undefined {
    const from = this.at;
    const link = this.take(LINK);
    if (link) {
      const { text, target } = splitLink(link[1]!);
      const origin = this.origin(from, "[[link]]");
      const code: Code = /^[$_]\w+$/.test(target)
        ? { kind: "variable", name: target.replace("$", "") }
        : value(target);
      return { body: [linkTo(this.readInner(text, origin), code, origin)] };
    }
    const before = this.take(TAG_BEFORE);
    const tag = { name: before?.[1], hidden: before?.[2] === ")" };
    if (this.take(/\[=+/y)) return { ...tag, body: this.read(/\]/y) };
    if (this.find("]", this.at) < 0 || !this.take(/\[/y)) {
      this.at = from;
      return undefined;
    }
    const body = this.read(/\]/y);
    if (!this.take(/\]/y)) return { body: [words("["), ...body] };
    const after = this.take(TAG_AFTER);
    return after ? { body, name: after[2], hidden: after[1] === "(" } : { ...tag, body };
  }

  private readVariable(): Piece[] | undefined {
    const from = this.at;
    const match = this.take(VARIABLE);
    if (!match) return undefined;
    const origin = this.origin(from, "variable");
    const root: Code = { kind: "variable", name: match[0].startsWith("_") ? `_${match[1]}` : match[1]! };
    const keys = match[2]!.split("'s ").slice(1);
    const code = keys.reduce((object: Code, key) => member(object, value(key)), root);
    const hook = this.text[this.at] === "[" && !this.peek(LINK) ? this.readHook() : undefined;
    if (hook) return [when(op("attached", code), named(hook, hook.body), origin)];
    // Only the story's assignments tell whether "$name's hat" reads a property.
    return [{ kind: "print", value: op("naked", code, root, value(match[2]!)), origin }];
  }

  private readCall(): Call | undefined {
    const from = this.at;
    if (!this.peek(MACRO) || (this.hasUnclosedCall && !this.peek(/[^\n]{0,500}\)/y))) return undefined;
    const found = tokenizeCall(this.text, from);
    this.hasUnclosedCall ||= !found;
    if (!found) return undefined;
    this.at = found.end;
    const written = found.tokens[0]!.text;
    const origin = this.origin(from, `(${written}:)`);
    const { args, code } = readCall(found.tokens);
    return { name: plainName(written), args, code, origin, show: (shown) => this.show(shown, origin) };
  }

  private readMacros(before: Piece[]): Piece[] | undefined {
    const first = this.readCall();
    if (!first) return undefined;
    const command = COMMANDS.get(first.name);
    if (command) return command(first);
    const calls = [first];
    while (this.take(PLUS)) calls.push(...[this.readCall() ?? []].flat());
    const afterCalls = this.at;
    const hook = this.take(GAP_BEFORE_HOOK) ? this.readHook() : undefined;
    if (!hook) this.at = afterCalls;
    // Writers also put a command straight after a condition.
    const next = this.peek(MACRO)?.[0].slice(1, -1) ?? "";
    const takesCommand =
      !hook && (CHANGERS.has(first.name) || isElse(first)) && COMMANDS.has(plainName(next));
    const attached = takesCommand ? this.readMacros([]) : undefined;
    const body = hook ? named(hook, hook.body, calls) : attached;
    if (!body) return calls.map(({ origin }) => unconverted(origin));

    const changed = calls
      .filter((call) => !isElse(call) && call.name !== "hidden")
      .reduceRight(
        (inner, call) => CHANGERS.get(call.name)?.(call, inner) ?? [unconverted(call.origin), ...inner],
        body,
      );
    const otherwise = calls.find(isElse);
    return otherwise ? addCase(before, otherwise, changed) : changed;
  }
}

function isElse({ name }: Call): boolean {
  return name === "else" || name === "elseif";
}

function named({ name, hidden = false }: Hook, body: Piece[], calls: Call[] = []): Piece[] {
  if (name === undefined) return body;
  return [
    {
      kind: "hook",
      name: plainName(name),
      hidden: hidden || calls.some((call) => call.name === "hidden"),
      body,
    },
  ];
}

/** Joins an `(else:)` to the condition before it. Other text may stand between the two. */
function addCase(before: Piece[], { name, args, origin }: Call, body: Piece[]): Piece[] {
  const index = before.findLastIndex(({ kind }) => kind === "if");
  const last = before[index];
  if (last?.kind !== "if") return [unconverted(origin), ...body];
  const own = name === "else" ? undefined : (args[0] ?? UNKNOWN);
  const between = before.slice(index + 1);
  const earlier = last.cases.flatMap((one) => one.when ?? []);
  if (!between.every(isBlank) || earlier.length < last.cases.length) {
    const skipped = {
      when: joinAll(
        "or",
        last.cases.map((one) => one.when ?? value(true)),
      ),
      body: [],
      origin,
    };
    return [{ kind: "if", cases: [skipped, { when: own, body, origin }] }];
  }
  before.length = index + 1;
  last.cases.push({ when: own, body: between.includes(BREAK) ? [BREAK, ...body] : body, origin });
  return [];
}
