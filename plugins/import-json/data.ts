import { LimitError } from "#schemas";
import { parseExpressionAt, tokenizer } from "acorn";
import type { Expression as Syntax, Property, SpreadElement } from "acorn";
import { ImportRefused, lineCounter, pastLimit, stemOf } from "#importing";
import type { Origin, SourceText, Step } from "#importing";
import type { Value } from "#schemas";

/** Comments, a code fence, and a name that the data is assigned to. */
const PREAMBLE = /^(?:\s|(?:#|```).*\n|\/\/.*\n|[\w .]+=)*/;
const CLOSING_FENCE = /\n```\s*$/;

const OPTIONS = { ecmaVersion: "latest" } as const;
const MOST_TOKENS = 8_000_000;

interface Source extends SourceText {
  lineAt: (offset: number) => number;
}

/** Counting takes no memory, and the tree takes a great deal. */
function checkTokenCount({ path, text, lineAt }: Source): void {
  if (text.length <= MOST_TOKENS) return;
  let tokens = 0;
  for (const { start } of tokenizer(text, OPTIONS)) {
    if (++tokens > MOST_TOKENS)
      throw pastLimit(
        { file: path, line: lineAt(start) },
        "A file can have",
        MOST_TOKENS,
        "values and signs",
      );
  }
}

function readSyntax({ path, text, lineAt }: Source): Syntax {
  const refuse = (offset: number, cause: string): never => {
    const column = offset - text.slice(0, offset).lastIndexOf("\n");
    throw new ImportRefused(`${path}:${lineAt(offset)}:${column}: This is not JSON. ${cause}.`);
  };
  let root: Syntax;
  try {
    const from = PREAMBLE.exec(text)![0].length;
    const code = " ".repeat(from) + text.slice(from).replace(CLOSING_FENCE, "");
    checkTokenCount({ path, text: code, lineAt });
    root = parseExpressionAt(code, from, OPTIONS);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const { pos = 0, message } = error as SyntaxError & { pos?: number };
    if (message.includes("stack space"))
      throw new LimitError(`${path}:${lineAt(pos)}: This nests too deeply.`);
    return refuse(pos, message.replace(/ \(\d+:\d+\)$/, ""));
  }
  if (text.slice(root.end).replaceAll(/\/\/.*|[\s;`]/g, ""))
    refuse(root.end, "More follows the last bracket");
  return root;
}

/** A place in a file of JSON as people type it: with comments, bare keys, last commas and "+2". Nothing is run. */
export class Data {
  private readonly file: Source;
  private readonly node: Syntax | SpreadElement | null;
  /** With its key, if it has one. */
  private readonly whole: Pick<Property, "start" | "end">;
  private readonly key: string;
  private unread: Map<string, Data> | undefined;

  constructor(file: Source, node: Data["node"], whole: Data["whole"], key: string) {
    this.file = file;
    this.node = node;
    this.whole = whole;
    this.key = key;
  }

  static parse({ path, text }: SourceText): Data {
    const file = { path, text, lineAt: lineCounter(text) };
    const root = readSyntax(file);
    return new Data(file, root, root, "data");
  }

  get origin(): Origin {
    const { start, end } = this.whole;
    return {
      file: this.file.path,
      line: this.file.lineAt(start),
      construct: this.key,
      source: this.file.text.slice(start, end),
    };
  }

  get unconverted(): Step {
    return { kind: "unconverted", origin: this.origin };
  }

  get isNull(): boolean {
    return this.node?.type === "Literal" && this.node.raw === "null";
  }

  get isRecord(): boolean {
    return this.node?.type === "ObjectExpression";
  }

  get value(): Value | undefined {
    const { node } = this;
    if (node?.type === "UnaryExpression" && node.argument.type === "Literal" && "+-".includes(node.operator))
      return Number(node.operator + node.argument.raw);
    const value = node?.type === "Literal" ? node.value : undefined;
    return typeof value === "object" || typeof value === "bigint" ? undefined : value;
  }

  /** A number, also one in quotation marks. */
  get amount(): number | undefined {
    const { value } = this;
    const amount = typeof value === "string" && value.trim() ? Number(value) : value;
    return typeof amount === "number" && Number.isFinite(amount) ? amount : undefined;
  }

  get items(): Data[] | undefined {
    const { node } = this;
    if (node?.type !== "ArrayExpression") return undefined;
    return node.elements.flatMap((item) => (item ? new Data(this.file, item, item, this.key) : []));
  }

  has(key: string): boolean {
    return this.fields().has(key);
  }

  /** Takes the first of these fields that `read` understands, so that it does not count as left over. */
  take<Result>(keys: string, read: (field: Data) => Result | undefined): Result | undefined {
    for (const key of keys.split(" ")) {
      const field = this.fields().get(key);
      const result = field && read(field);
      if (result === undefined) continue;
      this.fields().delete(key);
      return result;
    }
    return undefined;
  }

  text(keys: string): string | undefined {
    return this.take(keys, ({ value }) => value?.toString());
  }

  number(keys: string): number | undefined {
    return this.take(keys, ({ amount }) => amount);
  }

  list(keys: string): Data[] {
    return this.take(keys, ({ items }) => items) ?? [];
  }

  /** The entries of a field that is a record, or a list of records with ids. */
  entries(keys: string): [string, Data][] {
    const byId = (item: Data, index: number): [string, Data] => [
      item.text("id") ?? `${stemOf(this.file.path)} ${index + 1}`,
      item,
    ];
    return this.take(keys, (field) => (field.isRecord ? field.rest() : field.items?.map(byId))) ?? [];
  }

  /** Takes all the fields that are left. */
  rest(): [string, Data][] {
    const rest = [...this.fields()];
    this.fields().clear();
    return rest;
  }

  /** A comment for each field that nothing has taken. */
  leftOver(): Step[] {
    return this.isRecord ? this.rest().map(([, field]) => field.unconverted) : [this.unconverted];
  }

  /** A key that stands twice gets a number the second time, so that neither is lost. */
  private fields(): Map<string, Data> {
    if (this.unread) return this.unread;
    this.unread = new Map();
    for (const entry of this.node?.type === "ObjectExpression" ? this.node.properties : []) {
      if (entry.type !== "Property") continue;
      const key =
        entry.key.type === "Literal"
          ? String(entry.key.value)
          : this.file.text.slice(entry.key.start, entry.key.end);
      const field = new Data(this.file, entry.value, entry, key);
      if (!field.isNull)
        this.unread.set(this.unread.has(key) ? `${key} ${this.unread.size + 1}` : key, field);
    }
    return this.unread;
  }
}
