import type { LucideIcon } from "lucide-react";
import { createElement, lazy, type ComponentType } from "react";
import type { Snapshot } from "#pipeline";
import type { Range } from "#schemas";
import type { Unsubscribe } from "#workspace";
import type { Command } from "./commands.ts";
import type { Project } from "./project.ts";

/**
 * What a panel's folder or a plugin adds to the editor. Export one from a small `part.ts` that imports
 * nothing heavy, and list it in editor/ui/shell/core-parts.ts or, for a plugin, editor/app/editor-parts.ts.
 *
 *   export const sheetPart: EditorPart = {
 *     panels: [{
 *       area: "view", id: "words", title: "Words", icon: Table, order: 20,
 *       component: lazyPanel(async () => (await import("./sheet-view.tsx")).SheetView),
 *       opens: (file) => file.endsWith(".csv"),
 *     }],
 *     commands: [{ id: "words.add-sheet", title: "Add a word sheet", group: "Words", run: addSheet }],
 *   };
 */
export interface EditorPart {
  panels?: Panel[];
  commands?: Command[];
  /** Shown in the status bar, after the problems and the word count. */
  statusItems?: ComponentType[];
  /** Shown in the top bar, before the target and Export. */
  topBarItems?: ComponentType[];
  /** The ids of commands on the selected line, which the script's right-click menu also offers. */
  lineCommands?: string[];
  /** The ids of commands that the project's menu also offers. */
  projectCommands?: string[];
  /** Decorates the script. It runs after each compile and scroll, and when the target changes. */
  lineNotes?: (lines: ScriptLines) => LineNote[];
  /** Runs once when the project has opened. */
  start?: (project: Project) => Unsubscribe | void;
}

/** The lines of a script that are in or near sight, counted from 1. The snapshot matches the text. */
export interface ScriptLines {
  snapshot: Snapshot;
  file: string;
  text: string;
  first: number;
  last: number;
}

/** Its range counts from the start of the file, and may be empty. */
export interface LineNote extends Range {
  /** Small text after the range, which is not part of the file. */
  label?: string;
  tone?: "neutral" | "warning" | "error";
  /** A class for the text in the range. */
  className?: string;
}

/**
 * - view: the centre, chosen in the top bar. Orders: Map 10, Words 20, Routes 30, Cast 40, Assets 50, Translations 60.
 * - script: under a view that has `withScript`.
 * - left, side, bottom: a tab beside Outline, Inspector or Problems.
 * - preview: top right. Its id is a target's ("web", "msx2"); with two or more the top bar offers the choice.
 */
export type Area = "view" | "script" | "left" | "side" | "bottom" | "preview";

export interface Panel {
  area: Area;
  /** The map's is "map" and the script's is "script". */
  id: string;
  title: string;
  icon?: LucideIcon;
  /** Lowest first; 100 unless given. */
  order?: number;
  /** Shows the panel and moves the focus into it: to its `data-autofocus` element, if it has one. */
  shortcut?: string;
  /** It fills a box of definite size (use `height: 100%`) and brings its own Toolbar. */
  component: ComponentType;
  /** For a view: the script stays under it, and it stays mounted while another view is shown. */
  withScript?: boolean;
  /** Its fields change the project, so they are locked for someone who may only read or comment. */
  isForm?: boolean;
  /** For a view that belongs to one target: it is offered only while that target is chosen. */
  target?: string;
  /** For a view: the top bar offers it under More. */
  isOccasional?: boolean;
  /** For a view that few projects need: without this file, only the palette offers it. */
  needsFile?: string;
  /** `reveal` shows this panel for a place in such a file. Files that no panel opens go to the script. */
  opens?: (file: string) => boolean;
}

/** React keeps a failed load for good, so each one leaves a function here that makes it new. */
const renewals: (() => void)[] = [];

/** Loads a panel's code when it is first shown. */
export function lazyPanel(load: () => Promise<ComponentType>): ComponentType {
  const create = (): ComponentType =>
    lazy(async () => {
      try {
        return { default: await load() };
      } catch (error) {
        renewals.push(() => (loader = create()));
        throw error;
      }
    });
  let loader = create();
  return () => createElement(loader);
}

/** Lets the panels whose code did not arrive ask for it again. */
export function forgetFailedLoads(): void {
  for (const renew of renewals.splice(0)) renew();
}

let parts: readonly EditorPart[] = [];
let panels: Panel[] = [];

export function setParts(all: readonly EditorPart[]): void {
  parts = all;
  panels = all.flatMap((part) => part.panels ?? []).sort((a, b) => (a.order ?? 100) - (b.order ?? 100));
}

export function getParts(): readonly EditorPart[] {
  return parts;
}

export function getPanels(area?: Area): Panel[] {
  return area ? panels.filter((panel) => panel.area === area) : panels;
}
