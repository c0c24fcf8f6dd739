import { randomUUID } from "node:crypto";
import { appendFileSync, closeSync, existsSync, fdatasyncSync, openSync } from "node:fs";
import type { JournalEntry, JournalHeader } from "#schemas";
import { journalEntry, journalHeader } from "#schemas/editor-state";
import { EDITOR_STATE_FORMAT } from "#workspace";
import { readStateFile, writeStateFile } from "./state-folder.ts";

const JOURNAL_FILE = "journal.jsonl";
/** The journal is rewritten when it has doubled and grown by this much. */
const SLACK = 2 ** 20;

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

export function updateEntry(update: Uint8Array): JournalEntry {
  return { update: Buffer.from(update).toString("base64") };
}

function lineOf(entry: JournalHeader | JournalEntry): string {
  return `${JSON.stringify(entry)}\n`;
}

/** An append-only log, one entry a line. An entry survives a crash whole or not at all. */
export class Journal {
  private readonly header: JournalHeader;
  private readonly summarise: () => JournalEntry;
  private file: { path: string; descriptor: number; size: number; rewriteAt: number } | undefined;
  private isSynced = true;

  /** `summarise` gives the one entry that stands for all those so far. The first commit writes it. */
  constructor(header: JournalHeader, summarise: () => JournalEntry) {
    this.header = header;
    this.summarise = summarise;
  }

  /** The entry now outlives the process. A failure comes out at the next commit. */
  append(entry: JournalEntry): void {
    if (!this.file) return;
    const line = lineOf(entry);
    try {
      appendFileSync(this.file.descriptor, line);
      this.file.size += line.length;
      this.isSynced = false;
    } catch {
      // Nothing may follow half a line, so the next commit starts the file again.
      this.close();
    }
  }

  /** Everything so far now outlives a power cut, or this throws. */
  commit(): void {
    const { file } = this;
    if (!file || file.size > file.rewriteAt || !existsSync(file.path)) return this.rewrite();
    if (!this.isSynced) fdatasyncSync(file.descriptor);
    this.isSynced = true;
  }

  close(): void {
    if (this.file) closeSync(this.file.descriptor);
    this.file = undefined;
  }

  private rewrite(): void {
    this.close();
    const content = lineOf(this.header) + lineOf(this.summarise());
    const path = writeStateFile(this.header.folder, JOURNAL_FILE, content);
    const size = content.length;
    this.file = { path, descriptor: openSync(path, "a"), size, rewriteAt: 2 * size + SLACK };
    this.isSynced = true;
  }
}
