import { CARD, GAP } from "./face.ts";
import { shelve, type Point, type Size } from "./geometry.ts";
import type { Item } from "./items.ts";

// A layered layout on a grid, in time that grows with the number of lines. The gutters between its rows and
// columns are kept clear, and lines that skip a column run along them.

interface Cell extends Point {
  item: Item;
  next: Cell[];
  previous: Cell[];
  /** Its place in an order in which every line but those that close a loop leads forward. */
  order: number;
  rank: number;
  isSeen: boolean;
}

const MOST_ROWS = 4;
const LEAST_COLUMNS = 8;

function cellsOf(items: readonly Item[]): Cell[] {
  const cells = new Map<Item | undefined, Cell>();
  for (const item of items) {
    cells.set(item, { item, next: [], previous: [], order: -1, rank: 0, isSeen: false, x: 0, y: 0 });
  }
  for (const cell of cells.values()) {
    for (const { to } of cell.item.links) {
      const target = cells.get(to);
      if (!target || target === cell) continue;
      cell.next.push(target);
      target.previous.push(cell);
    }
  }
  return [...cells.values()];
}

/** Reverse postorder. The stack is explicit because a chain of scenes may be 50,000 long. */
function orderCells(cells: Cell[], start: string): void {
  const roots = [
    ...cells.filter(({ item }) => item.id === start),
    ...cells.filter(({ previous }) => previous.length === 0),
    ...cells,
  ];
  const entered = new Set<Cell>();
  let order = cells.length;
  for (const root of roots) {
    if (entered.has(root)) continue;
    entered.add(root);
    const stack = [{ cell: root, left: root.next.length }];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const child = top.cell.next[--top.left];
      if (!child) stack.pop()!.cell.order = --order;
      else if (!entered.has(child)) {
        entered.add(child);
        stack.push({ cell: child, left: child.next.length });
      }
    }
  }
}

function connectedParts(cells: Cell[]): Cell[][] {
  const parts: Cell[][] = [];
  for (const first of cells) {
    if (first.isSeen) continue;
    first.isSeen = true;
    const part = [first];
    for (const cell of part) {
      for (const other of cell.next.concat(cell.previous)) {
        if (!other.isSeen) part.push(other);
        other.isSeen = true;
      }
    }
    parts.push(part.sort((a, b) => a.order - b.order));
  }
  return parts;
}

function rankCells(part: Cell[]): Cell[][] {
  const ranks: Cell[][] = [];
  for (const cell of part) {
    for (const before of cell.previous) {
      if (before.order < cell.order) cell.rank = Math.max(cell.rank, before.rank + 1);
    }
    (ranks[cell.rank] ??= []).push(cell);
  }
  return ranks;
}

/** The highest row of those that lead to it, so that a story's main line runs straight. */
function wantedRow(cell: Cell): number {
  let row = Infinity;
  for (const before of cell.previous) if (before.rank < cell.rank) row = Math.min(row, before.y);
  return row === Infinity ? 0 : row;
}

/** A crowded rank, such as a pool's members, is spread over several columns. */
function fillColumns(ranks: Cell[][]): Cell[][] {
  const columns: Cell[][] = [];
  for (const rank of ranks) {
    const sorted = rank.map((cell) => ({ cell, row: wantedRow(cell) })).sort((a, b) => a.row - b.row);
    const isCrowded = rank.length > MOST_ROWS;
    const height = isCrowded ? Math.floor(Math.sqrt(rank.length)) : rank.length;
    for (let first = 0; first < sorted.length; first += height) {
      let free = 0;
      const column = sorted.slice(first, first + height).map(({ cell, row }) => {
        cell.y = isCrowded ? free : Math.max(free, row);
        free = cell.y + 1;
        return cell;
      });
      columns.push(column);
    }
  }
  return columns;
}

/** A long story goes on in a new band below, like a line of text. */
function wrapColumns(columns: Cell[][], pageWidth: number): Size {
  let top = 0;
  let bottom = 0;
  columns.forEach((column, index) => {
    if (index % pageWidth === 0) top = bottom;
    for (const cell of column) {
      cell.x = index % pageWidth;
      cell.y += top;
      bottom = Math.max(bottom, cell.y + 1);
    }
  });
  return { width: Math.min(columns.length, pageWidth), height: bottom };
}

/** Positions by id, counted from the top left. The same story always gives the same positions. */
export function layOut(items: readonly Item[], start: string): Map<string, Point> {
  const cells = cellsOf(items);
  orderCells(cells, start);
  const parts = connectedParts([...cells.filter(({ item }) => item.id === start), ...cells]);
  const pageWidth = Math.max(LEAST_COLUMNS, Math.ceil(Math.sqrt(items.length * 1.6)));
  const sizes = parts.map((part) => wrapColumns(fillColumns(rankCells(part)), pageWidth));

  const rowHeights: number[] = [];
  shelve(sizes, pageWidth, 0).forEach((corner, index) => {
    for (const cell of parts[index]!) {
      cell.x += corner.x;
      cell.y += corner.y;
      rowHeights[cell.y] = Math.max(rowHeights[cell.y] ?? 0, cell.item.height + GAP.y);
    }
  });
  const tops = [0];
  for (const height of rowHeights) tops.push(tops.at(-1)! + (height ?? 0));
  return new Map(cells.map(({ item, x, y }) => [item.id, { x: x * (CARD.width + GAP.x), y: tops[y]! }]));
}
