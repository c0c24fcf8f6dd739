export { assetFileUrl, useAssetFileUrl, useAssetUrl } from "./asset-url.ts";
export {
  getCommands,
  isEnabled,
  registerCommands,
  runCommand,
  runShortcut,
  shortcutsOf,
} from "./commands.ts";
export type { Command } from "./commands.ts";
export {
  getActivePanel,
  getTarget,
  isCollapsed,
  setCollapsed,
  setTarget,
  showPanel,
  togglePanel,
  useActivePanel,
  useCollapsed,
  useFocusRequest,
  useTarget,
} from "./layout.ts";
export type { Pane } from "./layout.ts";
export { forgetFailedLoads, getPanels, getParts, lazyPanel, setParts } from "./parts.ts";
export type { Area, EditorPart, LineNote, Panel, ScriptLines } from "./parts.ts";
export { resetLayout, usePreferences } from "./preferences.ts";
export {
  applyGesture,
  canEdit,
  getProject,
  getSnapshot,
  setProject,
  useFileText,
  useFiles,
  useSaveStatus,
  useSnapshot,
  whenCurrent,
} from "./project.ts";
export type { Current, Project } from "./project.ts";
export { reveal, select, useSelection } from "./selection.ts";
export type { Destination, Selection } from "./selection.ts";
export { chooseTheme, readToken, useTheme } from "./theme.ts";
export type { Theme } from "./theme.ts";
