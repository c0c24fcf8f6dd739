import { useEffect } from "react";
import { create, type StoreApi, type UseBoundStore } from "zustand";
import { shallow } from "zustand/shallow";
import type { TaskArgs, TaskResult, Tasks } from "#analysis";
import { messageOf } from "../kit/index.ts";
import { getProject, getSnapshot } from "../state/index.ts";
import { runTask } from "./analyst.ts";

/** How long the writer has to pause before work starts again. */
const PAUSE_MS = 250;

export interface LiveState<Result> {
  result?: Result;
  /** The result is for an earlier version of the story. */
  isStale: boolean;
  isWorking: boolean;
  error?: string;
}

/** What a watcher shows. Totals hold while the story is only reworded; places and quotations do not. */
type Detail = "totals" | "all";

/** The result of a task, kept current for as long as anything watches it. */
export class Live<Name extends keyof Tasks> {
  readonly use: UseBoundStore<StoreApi<LiveState<TaskResult<Name>>>> = create(
    () => ({ isStale: true, isWorking: true }) as LiveState<TaskResult<Name>>,
  );
  private readonly name: Name;
  private readonly args: () => TaskArgs<Name>;
  private readonly inputs: () => unknown[];
  private key: unknown[] | undefined;
  private plot: object | undefined;
  private readonly watchers: Detail[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isListening = false;

  /** `inputs` lists what the result depends on, besides the program. */
  constructor(name: Name, args: () => TaskArgs<Name>, inputs: () => unknown[] = () => []) {
    this.name = name;
    this.args = args;
    this.inputs = inputs;
  }

  watch(detail: Detail = "all"): () => void {
    if (!this.isListening) getProject().pipeline.subscribe(() => this.refresh(PAUSE_MS));
    this.isListening = true;
    this.watchers.push(detail);
    this.refresh();
    return () => {
      this.watchers.splice(this.watchers.indexOf(detail), 1);
      if (this.watchers.length === 0 && this.use.getState().isWorking) this.cancel(true);
    };
  }

  /** Starts again if the inputs have changed. */
  refresh(delay = 0): void {
    if (this.watchers.length === 0 && this.use.getState().isStale) return;
    const { program, plot } = getSnapshot();
    if (this.key && plot === this.plot && this.watchers.includes("totals") && !this.watchers.includes("all"))
      return;
    const key = [program, ...this.inputs()];
    if (shallow(key, this.key)) return;
    this.plot = plot;
    this.key = this.watchers.length > 0 ? key : undefined;
    const { isStale, isWorking } = this.use.getState();
    if (!isStale || !isWorking) this.use.setState({ isStale: true, isWorking: true, error: undefined });
    clearTimeout(this.timer);
    if (this.key) this.timer = setTimeout(() => void this.run(key), delay);
  }

  /** Keeps what has been found so far. */
  cancel(resumesWhenWatched = false): void {
    clearTimeout(this.timer);
    this.key = resumesWhenWatched ? undefined : this.key && [...this.key];
    this.use.setState({ isWorking: false });
  }

  restart(): void {
    this.key = undefined;
    this.refresh();
  }

  private async run(key: unknown[]): Promise<void> {
    const isWanted = (): boolean => this.key === key;
    const show = (result: TaskResult<Name>): void => this.use.setState({ result, isStale: false });
    try {
      const result = await runTask(this.name, this.args(), isWanted, show);
      if (result) this.use.setState({ result, isStale: false, isWorking: false });
    } catch (error) {
      if (isWanted()) this.use.setState({ isWorking: false, error: messageOf(error) });
    }
  }
}

export function useLive<Name extends keyof Tasks>(
  live: Live<Name>,
  detail?: Detail,
): LiveState<TaskResult<Name>> {
  useEffect(() => live.watch(detail), [live, detail]);
  return live.use();
}
