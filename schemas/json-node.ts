import type { Op } from "./code.ts";
import type { Program, ProgramNode } from "./program.ts";

const OPS_IN_A_PIECE = 250;

/** A node as JSON, which crosses between threads far faster than objects do, and takes less room. */
export interface JsonNode<Piece = string> {
  id: string;
  json: string;
  /** The rest of a long node's code, in pieces, so that an edit need not send them all. */
  pieces?: Piece[];
}

/** A piece that is null is as before. */
export type NodePatch = JsonNode<string | null>;

export interface JsonProgram extends Omit<Program, "nodes"> {
  nodes: readonly JsonNode[];
}

function piece(code: readonly Op[], index: number): Op[] {
  return code.slice(index * OPS_IN_A_PIECE, (index + 1) * OPS_IN_A_PIECE);
}

export function packNode(node: ProgramNode): JsonNode {
  const { id, code } = node;
  if (code.length <= OPS_IN_A_PIECE) return { id, json: JSON.stringify(node) };
  const length = Math.ceil(code.length / OPS_IN_A_PIECE);
  const pieces = Array.from({ length }, (_, index) => JSON.stringify(piece(code, index)));
  return { id, json: JSON.stringify({ ...node, code: [] }), pieces };
}

/** `earlier` is the version that a patch was made against. */
export function unpackNode({ json, pieces }: NodePatch, earlier?: ProgramNode): ProgramNode {
  const node = JSON.parse(json) as ProgramNode;
  for (const [index, text] of pieces?.entries() ?? []) {
    node.code.push(...(text === null ? piece(earlier!.code, index) : (JSON.parse(text) as Op[])));
  }
  return node;
}

/** Undefined if the two are the same. */
export function diffNodes(before: JsonNode | undefined, after: JsonNode): NodePatch | undefined {
  if (before === after) return undefined;
  const pieces = after.pieces?.map((text, index) => (text === before?.pieces?.[index] ? null : text));
  const isSame =
    before?.json === after.json &&
    before.pieces?.length === pieces?.length &&
    (pieces ?? []).every((text) => text === null);
  return isSame ? undefined : { ...after, pieces };
}
