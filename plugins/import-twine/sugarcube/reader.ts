import type { Passage } from "../files/story.ts";
import { op, stringOf, value } from "../markup/code.ts";
import { comment, linkTo, unconverted, words } from "../markup/pieces.ts";
import type { Piece } from "../markup/pieces.ts";
import { MarkupReader, splitLink } from "../markup/reader.ts";
import { LINK, readArguments, readLinkMarkup } from "./arguments.ts";
import { CONTAINERS, MACROS } from "./macros.ts";
import type { Call, Clause } from "./macros.ts";
import { readEffects, readExpression } from "./script.ts";

/** What one passage declares and others use. */
export interface Library {
  widgets: Map<string, { pieces: Piece[]; passage: Passage }>;
  tracks: Map<string, string>;
}

const MACRO_NAME = /<<(\/?[A-Za-z][\w-]*|[=-])/y;
const MACRO_PART = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|>>/g;
const VARIABLE =
  /(?:\$|(?<![\p{L}\p{N}_])_)[A-Za-z][\w$]*(?:\.[A-Za-z_$][\w$]*|\[(?:\d+|"[^"\n]*"|'[^'\n]*'|[$_]\w+)\])*/uy;
const IMAGE = /\[[<>]?img\[([^[\]\n]*)\](?:\[([^\]\n]*)\])?(?:\[([^\]\n]*)\])?\]/y;
const LINE_MARKUP = /-{4,}[ \t]*(?=\n|$)|!{1,6}|[*#]+(?=[ \t[<])|>+|<<<(?=\n)/y;
const STYLE = /@@(?:(?:[\w-]+:[^;\n@|]+|[.#][\w.#-]+);)*/y;
const LABEL_END = /\n|<br|<\/(?:label|li|p|div|td)|<<(?:checkbox|radiobutton|\/|else|end|link|button)|\[\[/iy;
const COMMENTS = [
  ["/*", "*/"],
  ["/%", "%/"],
] as const;
const VERBATIM = [
  ['"""', '"""'],
  ["<nowiki>", "</nowiki>"],
  ["{{{", "}}}"],
] as const;

export function widgetScene(name: string): string {
  return `${name} widget`;
}

/** SugarCube goes on to the end of a block before it follows a `<<goto>>` in it. */
function withGotoLast(pieces: Piece[]): Piece[] {
  const jump = pieces.findLast(({ kind }) => kind === "goto");
  return jump ? [...pieces.filter((piece) => piece !== jump), jump] : pieces;
}

/** Reads a passage of SugarCube 1 or 2. */
export class SugarCubeReader extends MarkupReader {
  private readonly library: Library;
  /** The widget whose body is being read. */
  private widget: string | undefined;

  constructor(passage: Passage, library: Library, depth = 0) {
    super(passage, depth);
    this.library = library;
    if (passage.tags.includes("nobr")) this.collapsing++;
  }

  override read(stop?: RegExp): Piece[] {
    return withGotoLast(super.read(stop));
  }

  protected readerFor(passage: Passage, depth: number): MarkupReader {
    return new SugarCubeReader(passage, this.library, depth);
  }

  protected readOwn(pieces: Piece[]): boolean {
    if ((this.isLineStart() && this.collapsing === 0 && this.take(LINE_MARKUP)) || this.take(STYLE))
      return true;
    const found = this.readMacro() ?? this.readLink() ?? this.readEnclosed() ?? this.readVariable();
    if (found) for (const piece of found) pieces.push(piece);
    return found !== undefined || ["__", "==", "^^", "~~"].some((sign) => this.readPair(pieces, sign));
  }

  private readEnclosed(): Piece[] | undefined {
    for (const [opener, closer] of [...COMMENTS, ...VERBATIM]) {
      const text = this.takeBetween(opener, closer);
      if (text !== undefined) return opener.startsWith("/") ? comment(text) : this.verbatim(text);
    }
    return undefined;
  }

  private readVariable(): Piece[] | undefined {
    if (this.take(/\$\$/y)) return [words("$")];
    const from = this.at;
    const match = this.take(VARIABLE);
    if (!match) return undefined;
    const origin = this.origin(from, "variable");
    return [{ kind: "print", value: op("naked", readExpression(this.ownArguments(match[0]))), origin }];
  }

  private readLink(): Piece[] | undefined {
    const from = this.at;
    const link = this.take(LINK);
    if (link) {
      const origin = this.origin(from, "[[link]]");
      const { text, target, setter } = readLinkMarkup(this.ownArguments(link[1]!), link[2], origin);
      return [linkTo(this.show(text, origin), target, origin, setter)];
    }
    const image = this.take(IMAGE);
    if (!image) return undefined;
    const origin = this.origin(from, "[img]");
    const { text, target: path } = splitLink(image[1]!);
    const picture: Piece = { kind: "media", use: "background", path, origin };
    const [, , target, setter] = image;
    if (!target) return [picture, ...(text === path ? [] : comment(text))];
    return [
      picture,
      linkTo(
        [words(text === path ? target : text)],
        value(target),
        origin,
        setter ? readEffects(setter, origin) : [],
      ),
    ];
  }

  /** Each argument of a widget gets a variable of its own. */
  private ownArguments(source: string): string {
    if (!this.widget) return source;
    return source.replaceAll(
      /[$_]args\[(\d+)\]/g,
      (_, index: string) => `$${argumentName(this.widget!, Number(index))}`,
    );
  }

  private readTag(): Clause | undefined {
    const from = this.at;
    const name = this.peek(MACRO_NAME)?.[1];
    if (!name || this.find(">>", from) < 0) return undefined;
    MACRO_PART.lastIndex = from;
    let part = MACRO_PART.exec(this.text);
    while (part && part[0] !== ">>") part = MACRO_PART.exec(this.text);
    const end = part?.index ?? this.find(">>", from);
    const source = this.ownArguments(this.text.slice(from + 2 + name.length, end).trim());
    this.at = end + 2;
    const origin = this.origin(from, `<<${name}>>`);
    const takesExpression = /^(set|run|if|elseif|print|=|-)$/.test(name);
    return { name, source, args: takesExpression ? [] : readArguments(source, origin), body: [], origin };
  }

  private readClauses(first: Clause, children: string[]): Clause[] {
    const closers = [`/${first.name}`, `end${first.name}`];
    const stop = new RegExp(`<<(?:${[...closers, ...children].join("|")})(?![\\w-])`, "y");
    const clauses: Clause[] = [];
    const outer = this.widget;
    if (first.name === "widget") this.widget = stringOf(first.args[0]);
    if (first.name === "nobr") this.collapsing++;
    for (
      let clause: Clause | undefined = first;
      clause && !closers.includes(clause.name);
      clause = this.readTag()
    ) {
      clause.body = this.read(stop);
      clauses.push(clause);
    }
    if (first.name === "nobr") this.collapsing--;
    this.widget = outer;
    return clauses;
  }

  private readMacro(): Piece[] | undefined {
    const from = this.at;
    const tag = this.readTag();
    if (!tag) return undefined;
    const { name, origin } = tag;
    if (name === "script") {
      const script = this.takeBetween("", "<</script>>") ?? "";
      return readEffects(script, this.origin(from, "<<script>>"), /twinescript/i.test(tag.source));
    }
    const isClosed = !name.startsWith("/") && this.find(`<</${name}>>`, this.at) >= 0;
    const children = CONTAINERS.get(name) ?? (isClosed ? [] : undefined);
    const clauses = children ? this.readClauses(tag, children) : [tag];
    if (name === "widget") {
      this.library.widgets.set(stringOf(tag.args[0]) ?? "", { pieces: tag.body, passage: this.passage });
      return [];
    }
    const { tracks, widgets } = this.library;
    const call: Call = {
      ...tag,
      clauses,
      tracks,
      show: (code) => this.show(code, origin),
      label: () => this.read(LABEL_END),
    };
    return (
      MACROS.get(name)?.(call) ?? [
        ...(widgets.has(name) ? callWidget(tag) : [unconverted(origin)]),
        ...tag.body,
      ]
    );
  }
}

function argumentName(widget: string, index: number): string {
  return `${widget.replaceAll("-", "_")}_argument_${index + 1}`;
}

function callWidget({ name, args, origin }: Clause): Piece[] {
  const sets = args.map((given, index): Piece => ({
    kind: "set",
    target: { kind: "variable", name: argumentName(name, index) },
    value: given,
    origin,
  }));
  return [...sets, { kind: "include", target: value(widgetScene(name)), origin }];
}
