export {
  allOf,
  assign,
  binary,
  call,
  directive,
  increase,
  literal,
  not,
  randomFraction,
  truncated,
  variable,
} from "./build.ts";
export { ComputedSteps } from "./computed.ts";
export { detectCast } from "./detect-cast.ts";
export { hasExtension, importStory, stemOf } from "./import-story.ts";
export type { ImportResult } from "./import-story.ts";
export { ImportRefused } from "./importer.ts";
export type { Importer, SourceFile, SourceText, Sources } from "./importer.ts";
export type {
  Branch,
  DeclaredVariable,
  DirectivePart,
  Excerpt,
  Expression,
  ImportedStory,
  Localised,
  Option,
  Origin,
  Scene,
  Step,
  Text,
  TextPart,
  ValueType,
  VariableUse,
  Wording,
} from "./model.ts";
export { REPORT_FILE, describeUnconverted, excerptOf } from "./report.ts";
export { filterValues } from "./filter-values.ts";
export { checkLineLength, checkSceneCount, checkSceneLength, lineCounter, pastLimit } from "./source-text.ts";
export { TokenReader, Unconvertible, ifConvertible, orUnconverted } from "./token-reader.ts";
export {
  alwaysLeaves,
  bodiesOf,
  expressionsOf,
  reachableFrom,
  walkExpression,
  walkSteps,
  wordsOf,
} from "./walk.ts";
export { Names, tidyName } from "./write/names.ts";
export { writeProject } from "./write/project.ts";
export type { Unconverted } from "./write/project.ts";
export { joinStrings } from "./write/text.ts";
export type { TakenNames } from "./write/vocabulary.ts";
export { addToProject, takenNames } from "./merge.ts";
