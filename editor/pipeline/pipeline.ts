import { proxy, wrap } from "comlink";
import type { Endpoint, Remote } from "comlink";
import { STRINGS_FILE, languageOfFile } from "#schemas";
import type { FileEvent, PluginSource, ProjectFiles } from "#schemas";
import type { Host, JobArgs, JobResult, Jobs } from "./jobs.ts";
import type { CompileSession, TargetName } from "./session.ts";
import type { Snapshot } from "./snapshot.ts";
import { SnapshotReader } from "./snapshot-reader.ts";

/** The pause in editing after which the slower checks run. */
const QUIET_MS = 400;
/** How long the worker leaves the cores to the page after the first snapshot, before it reads the rest. */
const FIRST_PICTURE_MS = 120;

/** The first picture of a project needs no line ids and no translations, which are its largest files. */
function comesSecond(file: string): boolean {
  return file === STRINGS_FILE || languageOfFile(file) !== undefined;
}

/** The page's handle on the compile worker. Edits made while it is busy go to it together. */
export class Pipeline {
  readonly host: Host;
  /** Counts the updates so far. */
  version = 0;
  /** Resolves when there is a first snapshot. */
  readonly opened: Promise<void>;
  /** The targets of third-party plugins, once `opened`. */
  addedTargets: readonly TargetName[] = [];
  private readonly session: Remote<CompileSession>;
  private readonly reader = new SnapshotReader();
  private readonly listeners = new Set<() => void>();
  private latest: Snapshot | undefined;
  private waiting: FileEvent[] = [];
  private targets: readonly string[] = [];
  private working: Promise<void> | undefined;
  private quietTimer: ReturnType<typeof setTimeout> | undefined;

  /** `update` may be called at once. */
  constructor(worker: Endpoint, files: ProjectFiles, host: Host, plugins: readonly PluginSource[] = []) {
    this.host = host;
    this.session = wrap<CompileSession>(worker);
    const texts = new Map([...files.texts].filter(([file]) => !comesSecond(file)));
    const later = [...files.texts].filter(([file]) => comesSecond(file));
    this.opened = this.open({ ...files, texts }, plugins);
    this.working = this.opened.then(async () => {
      if (later.length > 0) await new Promise((resume) => setTimeout(resume, FIRST_PICTURE_MS));
      return this.catchUp();
    });
    if (later.length > 0) this.update(later.map(([file, text]) => ({ kind: "written", file, text })));
  }

  get snapshot(): Snapshot {
    if (!this.latest) throw new Error("The project has not been compiled yet.");
    return this.latest;
  }

  update(events: readonly FileEvent[]): void {
    this.waiting = this.waiting.concat(events);
    this.version++;
    this.working ??= this.catchUp();
  }

  /** Also checks these targets, besides the project's own. */
  setTargets(targets: readonly string[]): void {
    this.targets = targets;
    this.update([]);
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Resolves when the snapshot includes every update so far. */
  async settled(): Promise<Snapshot> {
    while (this.snapshotIsBehind()) await (this.working ??= this.catchUp());
    return this.snapshot;
  }

  async ask<Name extends keyof Jobs>(name: Name, args: JobArgs<Name>): Promise<JobResult<Name>> {
    await this.settled();
    return (await this.session.ask(name, args)) as JobResult<Name>;
  }

  private async open(files: ProjectFiles, plugins: readonly PluginSource[]): Promise<void> {
    if (plugins.length > 0) this.addedTargets = await this.session.addPlugins(plugins);
    this.latest = this.reader.read(await this.session.open(files, proxy(this.host)), 0);
  }

  private snapshotIsBehind(): boolean {
    return this.latest?.version !== this.version;
  }

  private async catchUp(): Promise<void> {
    try {
      while (this.snapshotIsBehind()) {
        const { version, waiting } = this;
        this.waiting = [];
        this.latest = this.reader.read(await this.session.update(waiting, this.targets), version);
        for (const listener of this.listeners) listener();
      }
    } finally {
      this.working = undefined;
      clearTimeout(this.quietTimer);
      this.quietTimer = setTimeout(() => void this.checkAssets(), QUIET_MS);
    }
  }

  private async checkAssets(): Promise<void> {
    if (await this.session.checkAssets()) this.update([]);
  }
}
