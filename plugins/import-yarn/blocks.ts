import { pastLimit } from "#importing";
import type { CommandItem, Item, TextItem } from "./scan.ts";

export interface Member {
  item: TextItem;
  body: Statement[];
}

export interface Clause {
  head: CommandItem;
  body: Statement[];
}

export type Statement =
  | Item
  | { kind: "options" | "variants"; members: Member[] }
  | { kind: "clauses"; clauses: Clause[] };

const MAX_DEPTH = 90;
const CLOSERS = new Map([
  ["if", "endif"],
  ["once", "endonce"],
  ["enum", "endenum"],
]);
const ENDS_CLAUSE = new Set(["elseif", "else", ...CLOSERS.values()]);

/** Gives a node's items their nesting: by indent under options, and by closing command elsewhere. */
class BlockReader {
  private readonly items: Item[];
  private index = 0;
  private depth = 0;
  private openClauses = 0;

  constructor(items: Item[]) {
    this.items = items;
  }

  /** Reads what is indented further than `parent`. */
  block(parent: number): Statement[] {
    if (++this.depth > MAX_DEPTH)
      throw pastLimit(this.items[this.index - 1]!, "Options and conditions can nest", MAX_DEPTH, "deep");
    const statements: Statement[] = [];
    for (;;) {
      const next = this.skipAsides();
      const item = this.items[next];
      const ends = !item || item.indent <= parent || (this.openClauses > 0 && isDivider(item));
      // Blank lines and comments after an option's body may belong between the options.
      for (; this.index < next; this.index++) {
        const aside = this.items[this.index]!;
        if (ends && aside.indent <= parent) break;
        if (aside.kind === "comment") statements.push(aside);
      }
      if (ends) break;
      statements.push(this.statement(item));
    }
    this.depth--;
    return statements;
  }

  private skipAsides(): number {
    let index = this.index;
    while (this.items[index]?.kind === "blank" || this.items[index]?.kind === "comment") index++;
    return index;
  }

  private statement(item: Item): Statement {
    if (item.kind === "option" || item.kind === "variant") return this.group(item);
    this.index++;
    return item.kind === "command" && CLOSERS.has(item.keyword) ? this.clauses(item) : item;
  }

  private group(first: TextItem): Statement {
    const members: Member[] = [];
    for (;;) {
      const next = this.skipAsides();
      const item = this.items[next];
      const asides = this.items.slice(this.index, next);
      if (item?.kind !== first.kind || item.indent < first.indent) break;
      if (asides.some(({ kind }) => kind === "blank")) break;
      this.index = next + 1;
      members.push({ item, body: [...asides, ...this.block(item.indent)] });
    }
    return { kind: first.kind === "option" ? "options" : "variants", members };
  }

  private clauses(first: CommandItem): Statement {
    const clauses: Clause[] = [];
    this.openClauses++;
    for (let head: CommandItem | undefined = first; head;) {
      clauses.push({ head, body: this.block(-1) });
      const next = this.items[this.index];
      const keyword = next?.kind === "command" ? next.keyword : "";
      const goesOn: boolean = head.keyword !== "else" && (keyword === "elseif" || keyword === "else");
      if (goesOn || keyword === CLOSERS.get(first.keyword)) this.index++;
      head = goesOn && next?.kind === "command" ? next : undefined;
    }
    this.openClauses--;
    return { kind: "clauses", clauses };
  }
}

export function isDivider(item: Item): boolean {
  return item.kind === "command" && ENDS_CLAUSE.has(item.keyword);
}

export function readBlocks(items: Item[]): Statement[] {
  return new BlockReader(items).block(-1);
}
