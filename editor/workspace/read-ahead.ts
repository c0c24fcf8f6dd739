import { Reader } from "@zip.js/zip.js/lib/zip-core-native.js";

const AHEAD = 2 ** 20;

/**
 * Gives zip.js a blob's bytes. Each read of a blob is a round trip to another process of the browser, and a small
 * file in a zip takes several, so one read here serves the files that follow too.
 */
export class ReadAhead extends Reader<Blob> {
  private readonly blob: Blob;
  private held = { from: 0, bytes: new Uint8Array() };

  constructor(blob: Blob) {
    super(blob);
    this.blob = blob;
    this.size = blob.size;
  }

  override async readUint8Array(from: number, length: number): Promise<Uint8Array> {
    const to = Math.min(from + length, this.size);
    if (from < this.held.from || to > this.held.from + this.held.bytes.length) {
      const buffer = await this.blob.slice(from, Math.max(to, from + AHEAD)).arrayBuffer();
      this.held = { from, bytes: new Uint8Array(buffer) };
    }
    return this.held.bytes.slice(from - this.held.from, to - this.held.from);
  }
}
