export type {
  Chapter,
  Compilation,
  Declarations,
  Exit,
  NodeSummary,
  OptionSummary,
  Reference,
  Stats,
  SymbolKind,
} from "./types.ts";
