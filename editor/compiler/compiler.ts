import { CAST_FILE, LAYOUT_FILE, PROJECT_FILE, STRINGS_FILE, comparePaths, isScriptFile } from "#schemas";
import type {
  Change,
  Diagnostic,
  Place,
  Plugin,
  PluginDirective,
  PluginInput,
  Program,
  ProjectFiles,
} from "#schemas";
import { declare } from "./declare/declare.ts";
import { Features } from "./features/features.ts";
import { LineIds } from "./ids/line-ids.ts";
import type { Rewrites } from "./ids/line-ids.ts";
import { indexAssets } from "./link/assets.ts";
import { lineRange } from "./link/findings.ts";
import type { Entry } from "./link/findings.ts";
import { Linker } from "./link/linker.ts";
import { Locales } from "./locales/locales.ts";
import { menuTexts } from "./locales/sources.ts";
import type { SourceText } from "./locales/sources.ts";
import { keepLatest } from "./memo.ts";
import { checkLayout, checkUnreadable } from "./other-files.ts";
import { checkPlanningFiles } from "./planning-files.ts";
import { programHead, targetsOf } from "./program.ts";
import { Puzzles } from "./puzzles/puzzles.ts";
import { ScoreCompiler } from "./scores.ts";
import type { Scores } from "./scores.ts";
import { chaptersOf, compileScripts } from "./scripts.ts";
import type { Script } from "./scripts.ts";
import { withinLimits } from "./size-limits.ts";
import type { LineCounts } from "./size-limits.ts";
import type { Compilation, EditedFiles } from "./types.ts";

export interface CompilerOptions {
  /** Keeps lines' ids from one compile to the next, for callers that go on to write strings.csv. */
  remembersIds?: boolean;
}

/** A compilation, with what only the thread that compiled it has. */
export interface CompiledProject extends Compilation, PluginInput {
  /** Every node of every script with its syntax tree and references, duplicates and broken ones too. */
  entries: readonly Entry[];
  /** The words of the player's menus, and of the targets'. */
  menus: readonly SourceText[];
  /** The project is missing, or of a newer format. Nothing may be written to it. */
  isRefused: boolean;
}

const NO_TEXTS: ReadonlyMap<string, string> = new Map();

function placeIn(entry: Entry | undefined, at: number): Place {
  if (!entry) return { file: PROJECT_FILE, line: 1, column: 1, from: 0, to: 0 };
  const { from, to } = lineRange(entry.tree, at);
  const column = from - (at === 0 ? 0 : entry.tree.source.lastIndexOf("\n", from - 1) + 1) + 1;
  return { file: entry.file, line: entry.line + at, column, from: entry.from + from, to: entry.from + to };
}

function byPlace(a: Diagnostic, b: Diagnostic): number {
  return a.file === b.file ? a.from - b.from : comparePaths(a.file, b.file);
}

/** Compiles one project again and again, redoing only what changed. */
export class Compiler {
  private readonly checks: ((input: PluginInput) => Diagnostic[])[];
  private readonly directives: PluginDirective[];
  private readonly plugins: readonly Plugin[];
  private readonly ids: LineIds;
  private readonly puzzles: Puzzles;
  private readonly features: Features;
  private readonly declare = keepLatest(declare);
  private readonly programHead = keepLatest(programHead);
  private readonly checkLayout = keepLatest(checkLayout);
  private readonly indexAssets = keepLatest((assets: ProjectFiles["assets"], scores: Scores) =>
    indexAssets([...assets.keys(), ...Object.keys(scores.byPath)]),
  );
  /** The aliases come as JSON, so that an equal list is the same argument. */
  private readonly listAssets = keepLatest((assets: ReadonlyMap<string, string>, aliases: string) =>
    Object.fromEntries([...assets, ...(JSON.parse(aliases) as [string, string][])]),
  );
  private readonly lineCounts: LineCounts = new Map();
  private readonly linker = new Linker();
  private readonly scores = new ScoreCompiler();
  private readonly locales = new Locales();
  private scripts: Script[] = [];
  private canRecord = false;

  constructor(plugins: readonly Plugin[] = [], { remembersIds = false }: CompilerOptions = {}) {
    this.plugins = plugins;
    this.checks = plugins.flatMap((plugin) => plugin.createCheck?.() ?? []);
    this.puzzles = new Puzzles(plugins.flatMap((plugin) => plugin.puzzles ?? []));
    this.features = new Features(plugins.flatMap((plugin) => plugin.features ?? []));
    this.directives = plugins.flatMap((plugin) => plugin.directives ?? []);
    this.ids = new LineIds(remembersIds);
  }

  /** `targets` are checked besides the project's own. */
  compile(given: EditedFiles, targets: readonly string[] = []): CompiledProject {
    const { nodeTexts, ...files } = withinLimits(given, this.lineCounts);
    const written = this.declare(files.texts.get(PROJECT_FILE), files.texts.get(CAST_FILE), this.directives);
    const texts = written.isRefused ? NO_TEXTS : files.texts;
    const { declared, ...puzzles } = this.puzzles.compile(texts, this.features.declare(texts, written));
    const { declarations, isRefused } = declared;
    this.scripts = compileScripts({ texts, nodeTexts }, declarations, this.scripts);
    // Many times as fast as `flatMap`, which matters at each key.
    const entries = ([] as Entry[]).concat(...this.scripts.map((script) => script.entries));
    const lacksScenes =
      [...(files.unreadable?.keys() ?? [])].some(isScriptFile) ||
      this.scripts.some(({ isCutShort }) => isCutShort);
    this.canRecord = !isRefused && !files.unreadable?.size && !lacksScenes;
    const scores = this.scores.compile(texts);
    const assets = this.indexAssets(files.assets, scores);
    const linked = this.linker.link(entries, { declared, texts, assets, puzzles: puzzles.names });
    const { compiled, summaries, stats, plot } = linked;
    const program: Program = {
      ...this.programHead(declarations),
      nodes: this.ids.assign(compiled, texts.get(STRINGS_FILE)),
      pools: linked.pools,
      endings: linked.endings,
      puzzles: puzzles.puzzles,
      assets: this.listAssets(assets, JSON.stringify(linked.aliases)),
      scores: scores.byPath,
    };
    const featureDiagnostics = this.features.build(texts, declarations, program);
    const allTargets = [...new Set([...targetsOf(declarations.settings), ...targets])];
    const menus = menuTexts(this.plugins, { files, targets: allTargets });
    const locales = this.locales.compile(texts, { program, declarations, compiled, menus });
    const input: PluginInput = {
      files,
      settings: declarations.settings,
      program,
      plot,
      translations: locales.translations,
      placeOfTranslation: locales.placeOf,
      targets: allTargets,
      placeOf: (node, at) => placeIn(linked.entryOf(node), at),
    };
    const diagnostics = isRefused
      ? this.refusal(files, declared.diagnostics)
      : this.diagnose(input, [
          ...declared.diagnostics,
          ...puzzles.diagnostics,
          ...featureDiagnostics,
          ...scores.diagnostics,
          // A script that could not be read says enough: every jump into it would be an error too.
          ...linked.diagnostics.filter(({ code }) => !lacksScenes || code !== "unknown-scene"),
          ...locales.diagnostics,
        ]);
    const chapters = chaptersOf(this.scripts, linked.duplicates);
    return {
      ...input,
      declarations,
      nodes: summaries,
      chapters,
      diagnostics,
      stats,
      entries,
      menus,
      isRefused,
    };
  }

  /**
   * The changes that make strings.csv record the ids of the latest compile. A rename passes the edits that
   * it is about to make, so that its lines keep their ids exactly.
   */
  recordIds(rewrites?: Rewrites): Change[] {
    return this.canRecord ? this.ids.record(rewrites) : [];
  }

  private refusal(files: ProjectFiles, diagnostics: Diagnostic[]): Diagnostic[] {
    return files.unreadable?.has(PROJECT_FILE) ? checkUnreadable(files) : diagnostics;
  }

  private diagnose(input: PluginInput, found: Diagnostic[]): Diagnostic[] {
    const { files } = input;
    const others = [
      checkUnreadable(files),
      this.checkLayout(files.texts.get(LAYOUT_FILE)),
      checkPlanningFiles(files.texts),
      this.ids.diagnostics,
    ];
    return [found, ...others, ...this.checks.map((check) => check(input))].flat().sort(byPlace);
  }
}

export function compileProject(
  files: ProjectFiles,
  plugins: readonly Plugin[] = [],
  targets: readonly string[] = [],
): CompiledProject {
  return new Compiler(plugins).compile(files, targets);
}

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === "error");
}
