export type {
  Chapter,
  Compilation,
  Declarations,
  EditedFiles,
  Exit,
  NodeSummary,
  OptionSummary,
  Reference,
  Stats,
  SymbolKind,
} from "./types.ts";
export { Compiler, compileProject, hasErrors } from "./compiler.ts";
export type { CompiledProject } from "./compiler.ts";
export { CORE_DIAGNOSTICS } from "./diagnostics.ts";
export { exampleProject } from "./example.ts";
export { STRINGS_HEADER, formatStrings } from "./ids/strings-file.ts";
export { assetKey } from "./link/assets.ts";
export type { Entry } from "./link/findings.ts";
export { keepLatest } from "./memo.ts";
export { referencesIn, referencesInFormula } from "./node/compile-node.ts";
export { successors } from "./node/flow.ts";
export { DATES_POOL, DEFAULT_PRIORITY, headerLines } from "./node/header.ts";
export { FILTERS } from "./node/text.ts";
export { countWords } from "./node/words.ts";
export { buildTarget, checkAssets, findTarget, withHost } from "./build.ts";
export { CHARACTER_TRAITS } from "./declare/character.ts";
export { poolOfTable } from "./link/pools.ts";
export { NODE_COLUMNS } from "./link/weights.ts";
export { FUNCTION_SUMMARIES } from "./node/formula.ts";
export { findPuzzleType } from "./puzzles/read-puzzle.ts";
export { checkValue } from "./node/check-value.ts";
export { declareVariable } from "./declare/variable.ts";
export { compileCondition } from "./node/condition.ts";
export { planPath, readPlanFile, readRouteFile } from "./planning-files.ts";
export { findTranslation, inLanguage } from "./locales/find-translation.ts";
export { LOCALE_COLUMNS, readLocaleFile, rowKey } from "./locales/locale-file.ts";
export type { LocaleFile, LocaleRow } from "./locales/locale-file.ts";
export { sourceTexts } from "./locales/sources.ts";
export type { SourceText } from "./locales/sources.ts";
export { referencesInText } from "./locales/compile-cell.ts";
export { align, findRewordings } from "./ids/align.ts";
export { valueId } from "./node/path.ts";
export type { PlanningFile } from "./planning-files.ts";
