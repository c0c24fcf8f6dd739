import { causeOf } from "./file-errors.ts";
import type { Mirror } from "./mirror.ts";

const RETRY_AFTER = 2000;
/** After a sync, the server passes edits on for this many times as long before the next one. */
const REST = 4;
/** The same for writing files, where they may lag behind the journal. */
const FILE_REST = 25;
const LONGEST_REST = 2000;

/** Runs work while no other server has the folder. */
export type InTurn = <Result>(work: () => Result | Promise<Result>) => Promise<Result>;

type Answer = (failure: string | undefined) => void;

export interface SaverOptions {
  inTurn: InTurn;
  /** How many edited files one sync may write. With a limit, files may lag behind the journal. */
  mostEdited: number;
  /** Hears when saving begins to fail, and when it works again. */
  report: Answer;
}

/** Decides when a mirror syncs. One sync answers everyone who is waiting. */
export class Saver {
  private readonly mirror: Mirror;
  private readonly options: SaverOptions;
  private failure: string | undefined;
  private waiting: Answer[] = [];
  private next: { at: number; timer: ReturnType<typeof setTimeout> } | undefined;
  private restsUntil = 0;
  private filesRestUntil = 0;
  private running = Promise.resolve();
  private isClosed = false;

  constructor(mirror: Mirror, options: SaverOptions) {
    this.mirror = mirror;
    this.options = options;
  }

  saveWithin(delay: number): void {
    const at = Math.max(performance.now() + delay, this.restsUntil);
    if (this.isClosed || (this.next && this.next.at <= at)) return;
    clearTimeout(this.next?.timer);
    const timer = setTimeout(() => this.enqueue(this.options.mostEdited), at - performance.now());
    // Until this one has run, it stands for every later request.
    this.next = { at, timer };
  }

  /** The answer comes before any further edit is taken, so it covers all that the server has passed on. */
  save(answer: Answer): void {
    if (this.isClosed) return answer("The server is stopping.");
    this.waiting.push(answer);
    this.saveWithin(0);
  }

  /** Saves everything one last time. Throws if that fails. */
  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.next?.timer);
    this.enqueue(Infinity);
    await this.running;
    this.mirror.close();
    if (this.failure !== undefined) throw new Error(this.failure);
  }

  private enqueue(mostEdited: number): void {
    this.running = this.running
      .then(() => this.options.inTurn(() => this.sync(mostEdited)))
      .catch((error: unknown) => this.finish(causeOf(error)));
  }

  private sync(mostEdited: number): void {
    const start = performance.now();
    const writesFiles = mostEdited === Infinity || start >= this.filesRestUntil;
    let failure: string | undefined;
    try {
      this.mirror.sync(writesFiles ? mostEdited : 0);
    } catch (error) {
      failure = causeOf(error);
    }
    const end = performance.now();
    this.restsUntil = end + Math.min(REST * (end - start), LONGEST_REST);
    if (writesFiles) this.filesRestUntil = end + Math.min(FILE_REST * (end - start), LONGEST_REST);
    // A sync that wrote no file says nothing of one that could not be written.
    this.finish(writesFiles || !this.mirror.isBehind ? failure : (failure ?? this.failure));
  }

  private finish(failure: string | undefined): void {
    this.next = undefined;
    if (failure !== this.failure) this.options.report(failure);
    this.failure = failure;
    for (const answer of this.waiting.splice(0)) answer(failure);
    if (failure !== undefined) this.saveWithin(RETRY_AFTER);
    else if (this.mirror.isBehind) this.saveWithin(this.filesRestUntil - performance.now());
  }
}
