export { LANGUAGE_DIAGNOSTICS, limit, schema, syntax } from "./diagnostics.ts";
export type { AssetFolder, Directive, Parameter } from "./directive.ts";
export { STATUSES } from "./directives/header.ts";
export { customDirective } from "./directives/custom.ts";
export { DIRECTIVES } from "./directives/index.ts";
export { asNarration, escapeProse } from "./escape.ts";
export { parseFormula } from "./formula.ts";
export { toHalfWidth } from "./half-width.ts";
export { NODE_KINDS, toName } from "./head.ts";
export { UNCONVERTED_MARK, isNote, notesOf, unconvertedOf } from "./notes.ts";
export { DEFAULT_DIALECT, parseNode } from "./parse-node.ts";
export { parseNodes, parseScript } from "./parse-script.ts";
export { editNodes, nodeRangeAt, splitNodes } from "./split-script.ts";
export { lineOf, lineStarts, placeProblems } from "./place.ts";
export {
  advice,
  listWithOr,
  nearest,
  problem,
  replaceFix,
  spellingFixes,
  tooManyProblems,
} from "./problem.ts";
export { MAX_LINE_LENGTH, MAX_NODE_LINES, MAX_NODES_PER_FILE, MAX_PROBLEMS } from "./limits.ts";
export type { ProblemFix } from "./problem.ts";
export { parseProse } from "./prose.ts";
export { escapeFormula, unescapeFormula } from "./table-formulas.ts";
export { readRecords } from "./records.ts";
export type { Records } from "./records.ts";
export { reparseTable } from "./reparse-table.ts";
export { parseScore } from "./score/parse-score.ts";
export { readSettings } from "./settings-file.ts";
export { plainTextFix } from "./statement.ts";
export {
  cellRange,
  columnIndex,
  foldColumn,
  formatRow,
  formatRows,
  parseTable,
  readNumber,
} from "./table.ts";
export type { Row, Table } from "./table.ts";
export type {
  Argument,
  Dialect,
  DirectiveStatement,
  FilterCall,
  Formula,
  JumpStatement,
  LineStatement,
  Modifier,
  NodeTree,
  Operator,
  OptionStatement,
  PlacedNode,
  Problem,
  Prose,
  ProsePart,
  Statement,
  Word,
} from "./tree.ts";
export { validate } from "./validate.ts";
export type { Failure, JsonSchema } from "./validate.ts";
export {
  allStatements,
  formulaArgument,
  operandsOf,
  proseOf,
  walk,
  walkProse,
  wordArgument,
} from "./walk.ts";
export { parseYaml } from "./yaml.ts";
export type { YamlFile } from "./yaml.ts";
export { yamlDocument } from "./yaml-document.ts";
