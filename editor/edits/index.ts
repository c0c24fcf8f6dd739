export { addChapter, chapterFile, chapterName, chapterNameProblem, renameChapter } from "./chapters.ts";
export { replaceHits } from "./replace.ts";
export { Searcher } from "./search.ts";
export type { Hit, SearchQuery } from "./search.ts";
export { removeColumn, removeRows, renameColumn, setCells } from "./table.ts";
export type { CellEdit } from "./table.ts";
export { headerLines } from "#compiler";
export { commentsAbove, commentText, setComments } from "./statements/comments.ts";
export { setHeader } from "./statements/header.ts";
export { indentStep, reindent } from "./statements/indent.ts";
export { modifierName, setModifier } from "./statements/modifiers.ts";
export {
  isDirective,
  isElse,
  replaceRange,
  siblingsAt,
  slotOf,
  takesBody,
} from "./statements/script-node.ts";
export type { ScriptNode, Slot } from "./statements/script-node.ts";
export {
  appendStatements,
  insertStatements,
  moveStatement,
  removeStatement,
  replaceBody,
  replaceStatement,
  unitOf,
} from "./statements/structure.ts";
export { EditRefused, editsBetween, editsInFile, narrowEdit } from "./text-edits.ts";
export { editYaml, editYamlFile } from "./yaml/edit-yaml.ts";
export type { YamlEdit } from "./yaml/edit-yaml.ts";
export { isGroup, keyIn, sameValue, valueAt, withValue } from "./yaml/values.ts";
export type { YamlGroup, YamlPath, YamlValue } from "./yaml/values.ts";
export { copyNodes, pasteNodes } from "./graph/clipboard.ts";
export { callersOf, connect, disconnect, setInPool } from "./graph/connect.ts";
export type { Outlet } from "./graph/connect.ts";
export { readPositions, setPositions } from "./graph/layout.ts";
export type { Positions } from "./graph/layout.ts";
export { addNode, changeKind, deleteNodes, moveToChapter, setNote } from "./graph/nodes.ts";
export { ENDINGS_HUB, freeName, poolHub, poolOfHub, scriptNode, scriptNodes } from "./graph/story.ts";
export { recordFormerName } from "./rename/former-names.ts";
export { declaredName, newNameProblem } from "./rename/names.ts";
export type { Names, RenameKind } from "./rename/names.ts";
export { planRename, replaceUses } from "./rename/plan-rename.ts";
export type { RenamePlan, RenameRequest } from "./rename/plan-rename.ts";
export { usesInSettings } from "./rename/settings-uses.ts";
export { spriteMoves } from "./rename/sprites.ts";
export type { AssetMove } from "./rename/sprites.ts";
export { rangeInCell } from "./rename/table-uses.ts";
export { usesInYaml } from "./rename/yaml-uses.ts";
export { findUses } from "./rename/uses.ts";
export type { Named } from "./rename/uses.ts";
export { conditionOf, readCondition, visitedScene, writeCondition } from "./statements/condition.ts";
export type { Condition, ConditionGroup, Test } from "./statements/condition.ts";
export { argumentsOf, setArguments, writeDirective } from "./statements/directives.ts";
export type { Arguments } from "./statements/directives.ts";
export { NO_TEXT_YET, fromFieldText, toFieldText } from "./statements/field-text.ts";
export { setSpeaker, setText, speakerPrefix } from "./statements/lines.ts";
export { insertBlock } from "./graph/blocks.ts";
export { STORY_SYSTEMS, addSystem } from "./systems/systems.ts";
export type { StorySystem } from "./systems/draft.ts";
export { restoreScene } from "./restore.ts";
export { addMissingRows, readSoundLocale } from "./translations/add-rows.ts";
export { exportTranslations } from "./translations/export.ts";
export { describeImport, planTranslationImport } from "./translations/import.ts";
export type { TranslationImport } from "./translations/import.ts";
export { assertImportable, readTranslations } from "./translations/read-incoming.ts";
export { contextOf, progressOf, speakerName, statusOf, translatorRows } from "./translations/rows.ts";
export { readWorkbook } from "./read-xlsx.ts";
export { ownWordsOf } from "./rename/members.ts";
