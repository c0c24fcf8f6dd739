import { randomUUID } from "node:crypto";
import { appendFileSync, closeSync, existsSync, fdatasyncSync, openSync } from "node:fs";
import { fstatSync, readFileSync, readSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { JournalEntry, JournalHeader } from "#schemas";
import { journalEntry, journalHeader } from "#schemas/editor-state";
import { EDITOR_STATE_FORMAT } from "#workspace";
import { STATE_FOLDER, parseLines, prepareStateFile, readStateFile, writeStateFile } from "./state-folder.ts";

const JOURNAL_FILE = "journal.jsonl";
/** The journal is rewritten when it has doubled and grown by this much. */
const SLACK = 2 ** 20;
const LINE_FEED = 10;

export interface StoredJournal {
  header: JournalHeader;
  entries: JournalEntry[];
}

export function newJournal(root: string): StoredJournal {
  return { header: { format: EDITOR_STATE_FORMAT, documentId: randomUUID(), folder: root }, entries: [] };
}

/**
 * Gives undefined for a journal that is missing, damaged, or copied from another folder. Nothing that was
 * shown as saved is lost with it, because all of that is in the project's files too.
 */
export function readJournal(root: string): StoredJournal | undefined {
  const [first, ...rest] = readStateFile(root, JOURNAL_FILE);
  const header = journalHeader.safeParse(first).data;
  const entries = journalEntry.array().safeParse(rest).data;
  return header?.folder === root && entries ? { header, entries } : undefined;
}

export function discardJournal(root: string): void {
  rmSync(prepareStateFile(root, JOURNAL_FILE), { force: true });
}

export function updateEntry(update: Uint8Array): JournalEntry {
  return { update: Buffer.from(update).toString("base64") };
}

function lineOf(entry: JournalHeader | JournalEntry): string {
  return `${JSON.stringify(entry)}\n`;
}

/** What other servers wrote. With `isWhole`, the entries are the journal from its start. */
export interface JournalNews {
  entries: JournalEntry[];
  isWhole: boolean;
}

const NO_NEWS: JournalNews = { entries: [], isWhole: false };
const TAKEN_OVER =
  "Another Scenewright server has opened this folder, so this one no longer saves to it. Servers that share a folder all need --redis.";

/**
 * An append-only log, one entry a line. An entry survives a crash whole or not at all. Servers that share it
 * take turns, and each reads what the others wrote before it writes.
 */
export class Journal {
  private readonly header: JournalHeader;
  private readonly path: string;
  private readonly isShared: boolean;
  private readonly summarise: () => JournalEntry;
  private file: { descriptor: number; size: number; rewriteAt: number } | undefined;
  private isSynced = true;
  /** Whether every entry so far has reached the file. */
  private isComplete = true;
  /** Entries that wait for this server's turn. Undefined while it may write. */
  private held: JournalEntry[] | undefined;

  /** `summarise` gives the one entry that stands for all those so far. The first commit writes it. */
  constructor(header: JournalHeader, isShared: boolean, summarise: () => JournalEntry) {
    this.header = header;
    this.path = join(header.folder, STATE_FOLDER, JOURNAL_FILE);
    this.isShared = isShared;
    this.summarise = summarise;
    this.endTurn();
  }

  beginTurn(): JournalNews {
    const news = this.readNews();
    const { held = [] } = this;
    this.held = undefined;
    for (const entry of held) this.append(entry);
    return news;
  }

  endTurn(): void {
    if (this.isShared) this.held ??= [];
  }

  /** Unless it has to wait for a turn, the entry now outlives the process. A failure comes out at the next commit. */
  append(entry: JournalEntry): void {
    if (this.held) return void this.held.push(entry);
    if (!this.file) return void (this.isComplete = false);
    const line = Buffer.from(lineOf(entry));
    try {
      appendFileSync(this.file.descriptor, line);
      this.file.size += line.length;
      this.isSynced = false;
    } catch {
      // Nothing may follow half a line, so the next commit starts the file again.
      this.close();
      this.isComplete = false;
    }
  }

  /** Everything so far now outlives a power cut, or this throws. */
  commit(): void {
    const { file } = this;
    if (!file || file.size > file.rewriteAt || !existsSync(this.path)) return this.rewrite();
    if (!this.isSynced) fdatasyncSync(file.descriptor);
    this.isSynced = true;
  }

  close(): void {
    if (this.file) closeSync(this.file.descriptor);
    this.file = undefined;
  }

  private readNews(): JournalNews {
    const { file } = this;
    if (!existsSync(this.path)) return NO_NEWS;
    const { ino, size } = statSync(this.path);
    const isSameFile = file !== undefined && fstatSync(file.descriptor).ino === ino;
    if (isSameFile && size === file.size) return NO_NEWS;
    if (!this.isShared) {
      if (file) throw new Error(TAKEN_OVER);
      return NO_NEWS;
    }
    if (!isSameFile || size < file.size) return this.readAgain();

    const added = Buffer.alloc(size - file.size);
    readSync(file.descriptor, added, { position: file.size });
    const entries = journalEntry.array().safeParse(parseLines(added.toString())).data;
    // A server that died in mid-line left a file that nothing may be added to.
    if (!entries || added.at(-1) !== LINE_FEED) this.close();
    file.size = size;
    this.isSynced = false;
    return { entries: entries ?? [], isWhole: false };
  }

  /** Another server has rewritten the file. */
  private readAgain(): JournalNews {
    const stored = readJournal(this.header.folder);
    if (stored && stored.header.documentId !== this.header.documentId)
      throw new Error("Another server has opened this folder afresh. Restart this one.");
    this.close();
    if (!stored) return NO_NEWS;
    // After a write that failed, the file may lack some of what this server knows.
    if (this.isComplete && readFileSync(this.path).at(-1) === LINE_FEED) this.open();
    return { entries: stored.entries, isWhole: true };
  }

  private rewrite(): void {
    this.close();
    this.isComplete = false;
    writeStateFile(this.header.folder, JOURNAL_FILE, lineOf(this.header) + lineOf(this.summarise()));
    this.open();
    this.isComplete = true;
  }

  private open(): void {
    const descriptor = openSync(this.path, "a+");
    const { size } = fstatSync(descriptor);
    this.file = { descriptor, size, rewriteAt: 2 * size + SLACK };
    this.isSynced = false;
  }
}
