import { Compiler, buildTarget, checkAssets, findTarget, sourceTexts } from "#compiler";
import type { CompiledProject, EditedFiles } from "#compiler";
import type {
  Diagnostic,
  FileEvent,
  Plugin,
  PluginSource,
  ProjectFiles,
  Target,
  Translation,
} from "#schemas";
import { DeltaWriter } from "./delta.ts";
import type { Delta } from "./delta.ts";
import { filesAfter } from "./file-events.ts";
import type { Host, JobContext, JobHandlers, Jobs } from "./jobs.ts";

const lastGiven = new WeakMap<Compiler, Translation | undefined>();
const builds = new WeakMap<Compiler, AbortController>();

function until(signal: AbortSignal, host: Host): Host {
  const reader = (method: keyof Host) => async (path: string) => {
    signal.throwIfAborted();
    const bytes = await host[method](path);
    signal.throwIfAborted();
    return bytes;
  };
  return { readAsset: reader("readAsset"), readResource: reader("readResource") };
}

export const CORE_JOBS: Pick<
  JobHandlers,
  "build" | "cancelBuild" | "recordIds" | "listTargets" | "sourceTexts" | "translation"
> = {
  build({ compiler, project, plugins, host }, { target, language }) {
    const stop = new AbortController();
    builds.set(compiler, stop);
    return buildTarget(
      compiler,
      project.files,
      findTarget(plugins, target),
      until(stop.signal, host),
      language,
    );
  },
  cancelBuild: ({ compiler }) => builds.get(compiler)?.abort(),
  recordIds: ({ compiler }) => compiler.recordIds(),
  listTargets: ({ plugins }) =>
    plugins.flatMap(({ targets = [] }) =>
      targets.map(({ id, label, ignoresLocales }) => ({ id, label, ignoresLocales })),
    ),
  sourceTexts: ({ project }) => sourceTexts(project),
  translation({ project, compiler }, { language, afresh }) {
    const translation = project.translations.find((known) => known.language === language);
    if (!afresh && lastGiven.get(compiler) === translation) return undefined;
    lastGiven.set(compiler, translation);
    return { translation };
  },
};

export type TargetName = Pick<Target, "id" | "label">;
type LoadPlugins = (sources: readonly PluginSource[]) => Promise<Plugin[]>;

/** The worker's side of the pipeline: the open project's files, and their latest compilation. */
export class CompileSession {
  private plugins: readonly Plugin[];
  private readonly jobs: JobHandlers;
  private readonly load: LoadPlugins;
  private compiler: Compiler;
  private readonly deltas = new DeltaWriter();
  private files: EditedFiles = { texts: new Map(), assets: new Map() };
  private project: CompiledProject | undefined;
  private host: Host | undefined;
  /** What the slower checks last found. It stays until they have run again. */
  private late: Diagnostic[] = [];

  constructor(plugins: readonly Plugin[], jobs: JobHandlers, load: LoadPlugins = async () => []) {
    this.load = load;
    this.plugins = plugins;
    this.jobs = jobs;
    this.compiler = new Compiler(plugins, { remembersIds: true });
  }

  /** Adds third-party plugins, before `open`. Gives the targets that they bring. */
  async addPlugins(sources: readonly PluginSource[]): Promise<TargetName[]> {
    const added = await this.load(sources);
    this.plugins = [...this.plugins, ...added];
    this.compiler = new Compiler(this.plugins, { remembersIds: true });
    return added.flatMap(({ targets = [] }) => targets.map(({ id, label }) => ({ id, label })));
  }

  open(files: ProjectFiles, host: Host): Delta {
    this.files = files;
    this.host = host;
    return this.update([], []);
  }

  update(events: readonly FileEvent[], targets: readonly string[]): Delta {
    this.files = filesAfter(this.files, events);
    this.project = this.compiler.compile(this.files, targets);
    return this.deltas.write({ ...this.project, diagnostics: [...this.project.diagnostics, ...this.late] });
  }

  /** Runs the plugins' slower checks, and says whether the next update will have other findings from them. */
  async checkAssets(): Promise<boolean> {
    const { project, plugins, host, late } = this;
    if (!project || !host) return false;
    const found = await checkAssets(project, plugins, host);
    if (project !== this.project) return false;
    this.late = found;
    return JSON.stringify(found) !== JSON.stringify(late);
  }

  ask(name: keyof Jobs, args: unknown): unknown {
    const { project, compiler, plugins, host } = this;
    if (!project || !host) throw new Error("No project is open.");
    const job = this.jobs[name] as (context: JobContext, args: unknown) => unknown;
    return job({ project, compiler, plugins, host }, args);
  }
}
