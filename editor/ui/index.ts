// What the page entry and plugins' parts use. Panels in this layer import kit/index.ts and state/index.ts.
export {
  Badge,
  Button,
  Chart,
  Checkbox,
  Dialog,
  EmptyState,
  Field,
  IconButton,
  KitProvider,
  Menu,
  NumberInput,
  Progress,
  Segmented,
  Select,
  Spacer,
  Tabs,
  TextArea,
  TextInput,
  Toolbar,
  attempt,
  chooseFiles,
  confirm,
  countOf,
  download,
  formatNumber,
  messageOf,
  prompt,
  showDialog,
  toast,
} from "./kit/index.ts";
export type { Choice, MenuItem } from "./kit/index.ts";
export { Sheet, currentTable } from "./sheet/index.ts";
export type { ColumnTraits, LiveColumn, SheetTraits } from "./sheet/index.ts";
export { startEditor } from "./shell/start-editor.tsx";
export {
  applyGesture,
  canEdit,
  assetFileUrl,
  getActivePanel,
  isCollapsed,
  setCollapsed,
  useCollapsed,
  getProject,
  getSnapshot,
  getTarget,
  lazyPanel,
  readToken,
  reveal,
  runCommand,
  select,
  showPanel,
  useActivePanel,
  useAssetUrl,
  useFiles,
  useSelection,
  useSnapshot,
} from "./state/index.ts";
export type {
  Command,
  Current,
  EditorPart,
  LineNote,
  ScriptLines,
  Project,
  Selection,
} from "./state/index.ts";
export { Library } from "./library/library.tsx";
export type { Template } from "./library/actions.ts";
export { CannotOpen, Opening } from "./library/screens.tsx";
export { askToRename, renameEverywhere } from "./script/rename.ts";
export { FormPage, YamlForm, YamlGuard } from "./forms/lazy-forms.ts";
export { PreviewShell } from "./preview/lazy-shell.ts";
export { notePlayed, reportPosition, usePreview } from "./preview/preview-state.ts";
export { WithPoolOdds } from "./routes/with-pool-odds.tsx";
export { puzzlesPart } from "./puzzles/part.tsx";
export type { ConvertStory } from "./import/convert.ts";
export { importPart } from "./import/part.ts";
export { historyPart } from "./history/part.ts";
export type { StartReview } from "./history/review-job.ts";
export { onPreviewProgram, previewProgram } from "./preview/language.ts";
export { exportExtras } from "./export/part.ts";
