import type { NodeTree } from "#language";
import { STRINGS_FILE, foldName } from "#schemas";
import type { Change, Diagnostic, Op, ProgramNode, TextEdit } from "#schemas";
import type { CompiledNode } from "../node/compile-node.ts";
import { textsAfter } from "./derive.ts";
import type { LineRecord } from "./derive.ts";
import { IdMatcher } from "./match.ts";
import { STRINGS_HEADER, consistsOf, formatStrings, readStrings, stringsChanges } from "./strings-file.ts";

const REMEMBERED_DELETIONS = 2000;

interface Labelled {
  compiled: CompiledNode;
  ids: readonly string[] | undefined;
  node: ProgramNode;
  lines: readonly LineRecord[];
}

/** A node's rows of strings.csv. */
interface Block {
  lines: readonly LineRecord[];
  text: string;
}

function sameLines(a: readonly LineRecord[], b: readonly LineRecord[]): boolean {
  return (
    a.length === b.length && a.every(({ id, text }, index) => id === b[index]!.id && text === b[index]!.text)
  );
}

function blockOf({ node, lines }: Labelled, earlier: Block | undefined): Block {
  if (earlier?.lines === lines) return earlier;
  return {
    lines,
    text: earlier && sameLines(earlier.lines, lines) ? earlier.text : formatStrings(node.id, lines),
  };
}

function relabel(compiled: CompiledNode, ids: readonly string[] | undefined): Labelled {
  const { node, lines } = compiled;
  if (!ids || ids.every((id, index) => id === lines[index]!.id)) return { compiled, ids, node, lines };
  const recorded = new Map<string, string>();
  const relabelled = lines.map((line, index) => {
    if (line.id === ids[index]) return line;
    recorded.set(line.id, ids[index]!);
    return { id: ids[index]!, text: line.text };
  });
  const withId = <Item extends { id: string }>(item: Item): Item =>
    recorded.has(item.id) ? { ...item, id: recorded.get(item.id)! } : item;
  const code = node.code.map((op): Op => {
    if (op.op === "choice") return { ...op, options: op.options.map(withId) };
    return "id" in op ? withId(op) : op;
  });
  return { compiled, ids, node: { ...node, code }, lines: relabelled };
}

/** For each node that a rename changes, its edits, counted from the node's start. */
export type Rewrites = ReadonlyMap<NodeTree, readonly TextEdit[]>;

function rewritten(entry: Labelled, edits: readonly TextEdit[] | undefined): Labelled {
  if (!edits) return entry;
  const { compiled, ids } = entry;
  const name = edits.find(({ from }) => from === compiled.tree.head?.name.from)?.insert;
  const texts = textsAfter(compiled.identified, compiled.tree.source, edits);
  if (name === undefined && entry.lines.every(({ text }, index) => text === texts[index])) return entry;
  const node = name === undefined ? entry.node : { ...entry.node, id: foldName(name) };
  return { compiled, ids, node, lines: entry.lines.map(({ id }, index) => ({ id, text: texts[index]! })) };
}

/** Gives lines the ids that strings.csv records for them, and works out what that file should hold. */
export class LineIds {
  diagnostics: Diagnostic[] = [];
  private readonly remembers: boolean;
  private readonly labelled = new WeakMap<CompiledNode, Labelled>();
  private matcher = new IdMatcher(new Map());
  private fileText: string | undefined;
  /** What `record` last asked for, so that the file need not be read back. */
  private expected: { blocks: string[]; matcher: IdMatcher } | undefined;
  private current: Labelled[] | undefined;
  /** By node. A rename compiles many nodes again, and leaves most of their rows as they were. */
  private blocks = new Map<string, Block>();

  /** With `remembers`, lines that the file lacks keep the ids of the first compile until it is written. */
  constructor(remembers: boolean) {
    this.remembers = remembers;
  }

  assign(nodes: ReadonlyMap<string, CompiledNode>, fileText: string | undefined): ProgramNode[] {
    const isFresh = !this.current || fileText !== this.fileText;
    if (isFresh) this.read(fileText);
    const matched = this.matcher.recorded.size > 0 ? this.matcher.match(nodes) : undefined;
    this.current = [...nodes.values()].map((compiled) => this.label(compiled, matched?.get(compiled)));

    const { recorded } = this.matcher;
    const unrecorded =
      isFresh && this.remembers
        ? this.current.filter(({ node, lines }) => lines.length > 0 && !recorded.has(node.id))
        : [];
    if (unrecorded.length > 0) this.matcher = this.matcherFor(this.current);
    return this.current.map(({ node }) => node);
  }

  /** The changes that bring strings.csv up to date. A file that has errors is left alone. */
  record(rewrites?: Rewrites): Change[] {
    if (!this.current || this.diagnostics.length > 0) return [];
    const entries = this.current.map((entry) => rewritten(entry, rewrites?.get(entry.compiled.tree)));
    // By name, so that moving a scene changes no row.
    const sorted = entries.toSorted((a, b) => (a.node.id < b.node.id ? -1 : 1));
    this.blocks = new Map(
      sorted.map((entry) => [entry.node.id, blockOf(entry, this.blocks.get(entry.node.id))]),
    );
    const blocks = [STRINGS_HEADER, ...Array.from(this.blocks.values(), ({ text }) => text)];
    this.expected = { blocks, matcher: this.matcherFor(entries) };
    if (this.fileText === undefined) return [{ kind: "create", file: STRINGS_FILE, text: blocks.join("") }];
    return stringsChanges(this.fileText, blocks);
  }

  private matcherFor(entries: readonly Labelled[]): IdMatcher {
    const recorded = new Map(entries.map(({ node, lines }) => [node.id, lines]));
    return new IdMatcher(recorded, this.matcher.unmatched.slice(0, REMEMBERED_DELETIONS));
  }

  private read(fileText: string | undefined): void {
    this.fileText = fileText;
    this.diagnostics = [];
    if (fileText === undefined) {
      this.matcher = new IdMatcher(new Map());
    } else if (this.expected && consistsOf(fileText, this.expected.blocks)) {
      this.matcher = this.expected.matcher;
    } else {
      const { recorded, diagnostics } = readStrings(fileText);
      this.matcher = new IdMatcher(recorded);
      this.diagnostics = diagnostics;
    }
    this.expected = undefined;
  }

  private label(compiled: CompiledNode, ids: readonly string[] | undefined): Labelled {
    const cached = this.labelled.get(compiled);
    if (cached && cached.ids === ids) return cached;
    const isSame = cached?.lines.every(({ id }, index) => id === (ids?.[index] ?? compiled.lines[index]!.id));
    const entry = cached && isSame ? { ...cached, ids } : relabel(compiled, ids);
    this.labelled.set(compiled, entry);
    return entry;
  }
}
