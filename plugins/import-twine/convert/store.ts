import { argsOf, member, someCode, stringOf, value } from "../markup/code.ts";
import type { Code } from "../markup/code.ts";
import { codesOf, walkPieces } from "../markup/pieces.ts";
import type { Piece } from "../markup/pieces.ts";

/** A list that changes, such as an inventory. Each item that it can hold becomes true or false. */
export interface Bag {
  items: string[];
  isCounted: boolean;
}

/** A record is set one field at a time. */
export function fieldsOf(target: Code, given: Code): [target: Code, value: Code][] {
  const entries = argsOf(given, "record");
  if (!entries) return [[target, given]];
  return entries.flatMap((key, index) =>
    index % 2 === 0 ? fieldsOf(member(target, key), entries[index + 1] ?? value(0)) : [],
  );
}

/** The items that an assignment names: `(a: "x")`, or `$list + (a: "x")`. */
function listedItems(given: Code): Code[] | undefined {
  return argsOf(given, "list") ?? argsOf((argsOf(given, "+") ?? argsOf(given, "-"))?.[1], "list");
}

/** What the whole story assigns to its variables. */
export class Store {
  readonly assigned = new Map<string, Code[]>();
  /** Lists that are set once and never change. */
  readonly tables = new Map<string, Code[]>();
  readonly bags = new Map<string, Bag>();
  /** Variables that hold a record. */
  readonly records = new Set<string>();
  /** Variables of which the story asks whether they have been set. */
  readonly tested = new Set<string>();

  constructor(passages: Iterable<{ pieces: Piece[] }>) {
    const counted = new Set<string>();
    const noteQuestion = (code: Code): boolean => {
      const list = argsOf(code, "length")?.[0];
      if (list?.kind === "variable") counted.add(list.name);
      const tested = argsOf(code, "defined")?.[0];
      if (tested?.kind === "variable") this.tested.add(tested.name);
      return false;
    };
    for (const { pieces } of passages) {
      walkPieces(pieces, (piece) => {
        for (const code of codesOf(piece)) someCode(code, noteQuestion);
        if (piece.kind === "set")
          for (const field of fieldsOf(piece.target, piece.value)) this.note(...field);
      });
    }
    for (const [name, values] of this.assigned) {
      const items = values.flatMap((given) => listedItems(given) ?? []);
      if (!values.some(listedItems)) continue;
      const isFixed =
        values.length === 1 && argsOf(values[0], "list") && items.every(({ kind }) => kind === "value");
      if (isFixed && items.length > 0) this.tables.set(name, items);
      else
        this.bags.set(name, {
          items: [...new Set(items.flatMap((item) => stringOf(item) ?? []))],
          isCounted: counted.has(name),
        });
    }
  }

  private note(target: Code, given: Code): void {
    // Setting one place of a list makes it a list that changes.
    const holder = argsOf(target, "member")?.[0] ?? target;
    if (holder.kind !== "variable") return;
    if (!this.assigned.has(holder.name)) this.assigned.set(holder.name, []);
    this.assigned.get(holder.name)!.push(given);
    for (let dot = holder.name.indexOf("."); dot > 0; dot = holder.name.indexOf(".", dot + 1))
      this.records.add(holder.name.slice(0, dot));
  }
}
