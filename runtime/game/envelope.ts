/** Why stored data was not read. */
export type Unreadable = "damaged" | "too-new";

export type Opened<Data> = { data: Data } | { problem: Unreadable };

/** FNV-1a over UTF-16 units. It detects damage; it is no defence against a player who edits their own save. */
export function checksumOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** Wraps data with its kind, version and checksum. */
export function seal(kind: string, format: number, data: unknown): string {
  const text = JSON.stringify(data);
  return `{"kind":${JSON.stringify(kind)},"format":${format},"checksum":"${checksumOf(text)}","data":${text}}`;
}

/** The checksum is of the data and not of its spelling, so a file that an editor has re-indented still opens. */
export function unseal<Data>(kind: string, format: number, text: string): Opened<Data> {
  let envelope: { kind?: unknown; format?: unknown; checksum?: unknown; data?: Data } | null;
  try {
    envelope = JSON.parse(text.trim());
  } catch {
    return { problem: "damaged" };
  }
  if (envelope?.kind !== kind || typeof envelope.format !== "number") return { problem: "damaged" };
  if (envelope.format > format) return { problem: "too-new" };
  const { data } = envelope;
  if (!data || checksumOf(JSON.stringify(data)) !== envelope.checksum) return { problem: "damaged" };
  return { data };
}
