/** Why stored data was not read. */
export type Unreadable = "damaged" | "too-new";

export type Opened<Data> = { data: Data } | { problem: Unreadable };

interface Envelope<Data> {
  kind?: unknown;
  format?: unknown;
  checksum?: unknown;
  data?: Data;
}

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
  try {
    const envelope: Envelope<Data> | null = JSON.parse(text.trim());
    if (envelope?.kind !== kind || typeof envelope.format !== "number") return { problem: "damaged" };
    if (envelope.format > format) return { problem: "too-new" };
    const { data } = envelope;
    // With a replacer, absurd nesting throws at once. Without one, a browser works on it for minutes.
    const compact = JSON.stringify(data, (_, value: unknown) => value);
    return data && checksumOf(compact) === envelope.checksum ? { data } : { problem: "damaged" };
  } catch {
    return { problem: "damaged" };
  }
}
