import type { Expr, Filter, Text } from "#schemas";
import { applyFilters, formatValue } from "#vm";
import { byValue } from "../code/declared.ts";
import type { Declared } from "../code/declared.ts";
import { countedPiece } from "./counting.ts";
import type { Counted } from "./counting.ts";

/** A text as the cartridge builds it. Whatever can be worked out when building has been. */
export type Piece =
  | string
  | Counted
  | { kind: "if"; when: Expr; yes: Piece[]; no: Piece[] }
  | { kind: "number"; value: Expr }
  | { kind: "variable"; name: string }
  | { kind: "filter"; filter: Filter; inner: Piece[] };

function filtered(pieces: Piece[], filters: readonly Filter[]): Piece[] {
  return filters.reduce((inner, filter): Piece[] => [{ kind: "filter", filter, inner }], pieces);
}

export function piecesOfValue(source: Expr, declared: Declared, filters: readonly Filter[] = []): Piece[] {
  const expr = declared.resolve(source);
  const of = (inner: Expr): Piece[] => piecesOfValue(inner, declared, filters);
  const written = (text: string): Piece[] => [applyFilters(text, filters).normalize("NFC")];
  if (expr.kind === "value") return written(formatValue(expr.value));
  if (expr.kind === "if") return [{ kind: "if", when: expr.when, yes: of(expr.yes), no: of(expr.no) }];
  const type = declared.typeOf(expr);
  if (type === "boolean") return [{ kind: "if", when: expr, yes: written("true"), no: written("false") }];
  if (expr.kind === "binary" && type === "text")
    return filtered([...piecesOfValue(expr.left, declared), ...piecesOfValue(expr.right, declared)], filters);
  if (expr.kind !== "variable" || type === "number") return [{ kind: "number", value: expr }];
  const values = declared.valuesOf(expr.name);
  if (values) return of(byValue(expr.name, values, (value) => value));
  return filtered([{ kind: "variable", name: expr.name }], filters);
}

/** Of the markup, only [br] has an effect on the MSX2. */
export function piecesOf(text: Text, declared: Declared): Piece[] {
  const parts = typeof text === "string" ? [text] : text;
  return parts.flatMap((part): Piece[] => {
    if (typeof part === "string") return [part.normalize("NFC")];
    if (part.kind === "mark") return part.mark === "br" ? ["\n"] : [];
    if (part.kind === "insert" && part.counting)
      return [
        countedPiece(part.value, part.counting, declared, (words) =>
          applyFilters(words, part.filters).normalize("NFC"),
        ),
      ];
    if (part.kind === "insert") return piecesOfValue(part.value, declared, part.filters);
    return [
      { kind: "if", when: part.when, yes: piecesOf(part.yes, declared), no: piecesOf(part.no, declared) },
    ];
  });
}

/** The written words of every branch. */
export function wordsIn(pieces: readonly Piece[]): string[] {
  return pieces.flatMap((piece) => {
    if (typeof piece === "string") return [piece];
    if (piece.kind === "if") return wordsIn([...piece.yes, ...piece.no]);
    if (piece.kind === "counted") return piece.forms.flat();
    return piece.kind === "filter" ? wordsIn(piece.inner) : [];
  });
}

export function hasInexactCount(pieces: readonly Piece[]): boolean {
  return pieces.some((piece) => {
    if (typeof piece === "string") return false;
    return piece.kind === "if"
      ? hasInexactCount([...piece.yes, ...piece.no])
      : piece.kind === "counted" && !piece.isExact;
  });
}
