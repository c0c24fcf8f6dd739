export { confirm, prompt } from "./ask.tsx";
export { Button, IconButton } from "./button.tsx";
export { classNames } from "./class-names.ts";
export { Dialog, showDialog } from "./dialog.tsx";
export {
  Badge,
  Column,
  EmptyState,
  Hint,
  KIND_ICONS,
  KindIcon,
  Progress,
  Spacer,
  Toolbar,
  ToolbarSeparator,
} from "./display.tsx";
export type { Tone } from "./display.tsx";
export { Field, FieldsLocked, useFieldLinks } from "./field.tsx";
export { FormDialog } from "./form-dialog.tsx";
export { chooseFiles, download } from "./files.ts";
export { countOf, formatNumber, formatShare, formatTime } from "./format.ts";
export { messageOf } from "#schemas";
export { NumberInput, TextArea, TextInput } from "./input.tsx";
export { KitProvider } from "./kit-provider.tsx";
export { ContextMenu, Menu } from "./menu.tsx";
export type { MenuAction, MenuItem, MenuItems } from "./menu.tsx";
export { Popover } from "./popover.tsx";
export { Select } from "./select.tsx";
export type { Choice } from "./select.tsx";
export { Shortcut, matchesShortcut } from "./shortcut.tsx";
export { Tabs } from "./tabs.tsx";
export { attempt, toast } from "./toast.tsx";
export { Checkbox, Segmented } from "./toggles.tsx";
export { Tooltip } from "./tooltip.tsx";
export { VirtualList } from "./virtual-list.tsx";
export { whileWorking } from "./working.tsx";
export { Logo } from "./logo.tsx";
export { DropZone, droppedFiles } from "./drop-zone.tsx";
export { Chart } from "./chart/chart.tsx";
export type { ChartProps, Series } from "./chart/types.ts";
