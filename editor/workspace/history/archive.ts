import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate";
import type { SnapshotFile, SnapshotRecord, SnapshotRequest } from "#schemas";
import { snapshotFile, snapshotRecord, versioned } from "#schemas/editor-state";
import { EDITOR_STATE_FORMAT, refuseNewerState } from "../format.ts";
import { newId } from "../new-id.ts";
import { LONGEST_SNAPSHOT_NAME } from "./history.ts";
import type { ProjectHistory, SnapshotInfo } from "./history.ts";
import { cutIntoPieces } from "./pieces.ts";
import { DAY, surplus } from "./thinning.ts";

/** Named bytes: a folder, or the browser's storage. A write is whole or not at all. */
export interface Vault {
  names(): Promise<string[]>;
  read(name: string): Promise<Uint8Array | undefined>;
  write(name: string, bytes: Uint8Array): Promise<void>;
  /** Marks it as used now. */
  touch(name: string): Promise<void>;
  usedAt(name: string): Promise<number | undefined>;
  remove(name: string): Promise<void>;
}

type Listed = SnapshotRecord & SnapshotInfo;

const RECORD = /^([\da-z-]+)\.json$/;
const PIECE = /^([\da-f]{64})\.gz$/;
/** Every tab asks for automatic snapshots, and one in this time serves them all. */
const LEAST_INTERVAL = 4 * 60_000;
const SLICE_MS = 5;

/** Gives a function to await between steps of long work, so that keys and messages are handled meanwhile. */
function pacer(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  };
}

function unlessDamaged<Value>(decode: () => Value): Value | undefined {
  try {
    return decode();
  } catch {
    return undefined;
  }
}

/** Snapshots, which share the pieces that they have in common. Several tabs or servers may use one vault at once. */
export class Archive implements ProjectHistory {
  private readonly vault: Vault;
  private readonly present: () => SnapshotFile[];
  private taking: Promise<unknown> = Promise.resolve();

  constructor(vault: Vault, present: () => SnapshotFile[]) {
    this.vault = vault;
    this.present = present;
  }

  async list(): Promise<SnapshotInfo[]> {
    return (await this.records()).listed.map(({ id, time, kind, name }) => ({ id, time, kind, name }));
  }

  take(request: SnapshotRequest): Promise<void> {
    const taken = this.taking.then(() => this.store(request));
    this.taking = taken.catch(() => undefined);
    return taken;
  }

  async read(id: string): Promise<SnapshotFile[]> {
    const pace = pacer();
    const decoder = new TextDecoder();
    let text = "";
    for (const hash of (await this.find(id)).pieces) {
      const piece = await this.readPiece(hash);
      if (!piece) throw new Error("This snapshot is damaged, and cannot be read.");
      text += decoder.decode(piece, { stream: true });
      await pace();
    }
    const lines = text.split("\n").slice(0, -1);
    return lines.map((line) => snapshotFile.parse(JSON.parse(line)));
  }

  async remove(id: string): Promise<void> {
    if ((await this.find(id)).kind !== "named") throw new Error("Only a named snapshot can be deleted.");
    await this.vault.remove(`${id}.json`);
  }

  private async find(id: string): Promise<Listed> {
    const found = (await this.records()).listed.find((record) => record.id === id);
    if (!found) throw new Error("This snapshot is no longer in the history.");
    return found;
  }

  private async records(): Promise<{ listed: Listed[]; isDamaged: boolean }> {
    const listed: Listed[] = [];
    let isDamaged = false;
    for (const name of await this.vault.names()) {
      const id = RECORD.exec(name)?.[1];
      const bytes = id && (await this.vault.read(name));
      if (!bytes) continue;
      const json = unlessDamaged((): unknown => JSON.parse(strFromU8(bytes)));
      refuseNewerState("The project's history", versioned.safeParse(json).data?.format ?? 0);
      const record = snapshotRecord.safeParse(json).data;
      if (record) listed.push({ ...record, id });
      else isDamaged = true;
    }
    return { listed: listed.sort((a, b) => b.time - a.time), isDamaged };
  }

  private async readPiece(hash: string): Promise<Uint8Array | undefined> {
    const packed = await this.vault.read(`${hash}.gz`);
    const piece = packed && unlessDamaged(() => gunzipSync(packed));
    return piece && bytesToHex(sha256(piece)) === hash ? piece : undefined;
  }

  private async store({ kind, name }: SnapshotRequest): Promise<void> {
    if ((name ?? "").length > LONGEST_SNAPSHOT_NAME || (kind === "named" && !name?.trim()))
      throw new Error(`A snapshot's name has from 1 to ${LONGEST_SNAPSHOT_NAME} characters.`);
    const [latest] = (await this.records()).listed;
    const time = Date.now();
    if (name === undefined && latest && Math.abs(time - latest.time) < LEAST_INTERVAL) return;

    const pace = pacer();
    const lines: Blob[] = [];
    for (const file of this.present()) {
      lines.push(new Blob([JSON.stringify(file), "\n"]));
      await pace();
    }
    const pieces: string[] = [];
    for (const piece of cutIntoPieces(new Uint8Array(await new Blob(lines).arrayBuffer()))) {
      const hash = bytesToHex(sha256(piece));
      pieces.push(hash);
      await this.vault.touch(`${hash}.gz`);
      // Reading it back keeps one damaged piece from spoiling every later snapshot.
      if (!(await this.readPiece(hash))) await this.vault.write(`${hash}.gz`, gzipSync(piece, { mtime: 0 }));
      await pace();
    }
    if (name === undefined && pieces.join() === latest?.pieces.join()) return;
    const record: SnapshotRecord = { format: EDITOR_STATE_FORMAT, time, kind, name, pieces };
    await this.vault.write(`${newId()}.json`, strToU8(JSON.stringify(record)));
    await this.thin(time);
  }

  private async thin(now: number): Promise<void> {
    const { listed, isDamaged } = await this.records();
    const dropped = new Set(surplus(listed, now));
    for (const { id } of dropped) await this.vault.remove(`${id}.json`);
    if (isDamaged) return;
    const used = new Set(listed.flatMap((record) => (dropped.has(record) ? [] : record.pieces)));
    for (const name of await this.vault.names()) {
      const hash = PIECE.exec(name)?.[1];
      if (hash === undefined || used.has(hash)) continue;
      // A piece that was touched lately may belong to a snapshot that someone else is still writing.
      if (now - ((await this.vault.usedAt(name)) ?? now) > DAY) await this.vault.remove(name);
    }
  }
}
