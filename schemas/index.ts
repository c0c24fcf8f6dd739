export { applyChanges, applyEdits, editsByFile } from "./change.ts";
export type { Change, FileEvent, Range, TextEdit } from "./change.ts";
export { PRONOUN_FORMS } from "./code.ts";
export type {
  BinaryOperator,
  Counting,
  DirectionArgs,
  Expr,
  Filter,
  FunctionName,
  Mark,
  Op,
  Option,
  PronounForm,
  Text,
  TextPart,
  Trait,
  Value,
} from "./code.ts";
export { defineDiagnostic } from "./diagnostic.ts";
export type {
  Complaint,
  Diagnostic,
  DiagnosticKind,
  DiagnosticMaker,
  ExampleFiles,
  Fix,
  Place,
  Severity,
} from "./diagnostic.ts";
export type { CastEntry, CastFile } from "./formats/cast.ts";
export { PREFERENCES_FORMAT, parsePreferences } from "./formats/editor-preferences.ts";
export type { EditorPreferences } from "./formats/editor-preferences.ts";
export type { PlayerSettings } from "./formats/player-settings.ts";
export type { KeptChange, PlaythroughRecord, Preferences, ProfileData } from "./formats/profile.ts";
export type { BacklogEntry, PuzzleDraft, SaveData } from "./formats/save-file.ts";
export type { Actor, StageState } from "./formats/stage.ts";
export type { ProjectFile, VariableDetails, VariableEntry } from "./formats/project.ts";
export { default as castSchema } from "./json/cast.schema.json" with { type: "json" };
export { default as layoutRowSchema } from "./json/layout-row.schema.json" with { type: "json" };
export { default as projectSchema } from "./json/project.schema.json" with { type: "json" };
export { default as stringsRowSchema } from "./json/strings-row.schema.json" with { type: "json" };
export { default as weightsRowSchema } from "./json/weights-row.schema.json" with { type: "json" };
export { NAME_PATTERN, foldName, isName, isReservedName } from "./names.ts";
export type {
  BuildInput,
  BuildResult,
  NameUse,
  Plugin,
  PluginInput,
  Target,
  UseQuery,
  PluginDirective,
  PluginSource,
} from "./plugin.ts";
export type {
  FromPreview,
  Move,
  PreviewPosition,
  PreviewStart,
  ProgramPatch,
  Standing,
  ToPreview,
} from "./preview.ts";
export { diffNodes, packNode, unpackNode } from "./json-node.ts";
export type { JsonNode, JsonProgram } from "./json-node.ts";
export { MapView } from "./map-view.ts";
export { PROGRAM_FORMAT } from "./program.ts";
export type {
  Character,
  Level,
  NodeKind,
  OptionKind,
  Persona,
  Pool,
  Presentation,
  Program,
  ProgramFeature,
  ShownText,
  ProgramNode,
  Puzzle,
  PuzzleGain,
  PuzzleOutcome,
  Rename,
  Variable,
} from "./program.ts";
export {
  ASSET_TYPES,
  CAST_FILE,
  COMMENTS_FILE,
  LAYOUT_FILE,
  PROJECT_FILE,
  PROJECT_FORMAT,
  STRINGS_FILE,
  comparePaths,
  fileRole,
  isScriptFile,
  mediaTypeOf,
} from "./project-files.ts";
export type { ProjectFiles } from "./project-files.ts";
export {
  ASSET_LIMIT,
  LINE_COUNT_LIMIT,
  NOT_UTF8,
  TEXT_LIMIT,
  TOO_LARGE,
  TOO_MANY_LINES,
  hasTooManyLines,
  countLines,
  decodeText,
  describeLimit,
  staysInside,
  withUnixLineEnds,
} from "./text-file.ts";
export type { Playthrough, SavedAnchor, SavedMemory, SavedRun } from "./formats/saved-run.ts";
export type {
  JournalEntry,
  JournalHeader,
  LibraryProject,
  MirrorStep,
  RecoveredCopy,
  ServerFile,
  UnsentWork,
  Presence,
  Role,
  SnapshotFile,
  SnapshotRecord,
  SnapshotRequest,
  StoredLink,
} from "./formats/editor-state.ts";
export {
  COMMENTS_FORMAT,
  LONGEST_COMMENT,
  LONGEST_NAME,
  LONGEST_QUOTE,
  parseCommentEntry,
} from "./formats/comments.ts";
export type { CommentEntry, CommentPlace } from "./formats/comments.ts";
export {
  ALL_LINES_LIMIT,
  ALL_TEXT_LIMIT,
  TOO_MUCH_SCRIPT,
  TOO_MUCH_TEXT,
  TOO_MUCH_YAML,
  projectSizeFault,
} from "./project-size.ts";
export { LimitError } from "./limit-error.ts";
export { messageOf } from "./message-of.ts";
export { GRADES, additionsOf, puzzleNameOf, scaleGains } from "./puzzle.ts";
export type {
  Addition,
  BuiltPuzzle,
  Grade,
  PuzzlePlay,
  PuzzlePlayer,
  PuzzleProject,
  PuzzleReport,
  PuzzleResult,
  PuzzleType,
} from "./puzzle.ts";
export { SCORE_TICKS, TONE_CLOCK, isScoreFile } from "./score.ts";
export type { Note, Score } from "./score.ts";
export type { PacingRules, PlanFile, PlanItem } from "./formats/plan.ts";
export type { RouteFile, RouteStep } from "./formats/route.ts";
export { default as planSchema } from "./json/plan.schema.json" with { type: "json" };
export { default as routeSchema } from "./json/route.schema.json" with { type: "json" };
export {
  BOOKMARKS_FOLDER,
  PLAN_FILE,
  PLAN_FORMAT,
  ROUTES_FOLDER,
  ROUTE_FORMAT,
  isBookmarkFile,
  isRouteFile,
  routeTestsIn,
} from "./planning-files.ts";
export { markerAt, outcomeAt } from "./timing.ts";
export type { Timing } from "./timing.ts";
export { resourcesOf, rulesOf } from "./feature.ts";
export type { Award, Feature, FeatureProject, Formulas, PuzzleRule, Reward } from "./feature.ts";
export {
  ENDINGS_FOUND,
  ENDING_IDS,
  GAME_PLUS,
  LONG_GAME_VARIABLES,
  PLAYTHROUGHS,
  changesOutside,
  hasNewGamePlus,
  isAwarded,
} from "./long-game.ts";
export { LONG_GAME_STRINGS, PLAYER_STRINGS, fillIn } from "./player-strings.ts";
export type { LongGameStrings, PlayerStrings, StringKey } from "./player-strings.ts";
export { levelId, localise, localiseVoices, mapLabels, playerStringsIn, titleId } from "./translation.ts";
export type { NodeTexts, Translation } from "./translation.ts";
export {
  canonicalLanguage,
  directionOf,
  languageName,
  languageOfFile,
  localeFile,
  localesIn,
  notALanguage,
} from "./languages.ts";
export { PSEUDO_LANGUAGE, pseudoTranslation } from "./pseudo-locale.ts";
export { expressionsIn, expressionsOf, partsOf, rollsDice, walkExpr } from "./walk-expr.ts";
export { settingKey } from "./setting-key.ts";
export { packProgram, unpackProgram } from "./shared-parts.ts";
export type { PackedProgram } from "./shared-parts.ts";
export { sameItems, sharedEnds } from "./same-items.ts";
