/** Learning from more text than this takes longer and packs no better. */
const SAMPLE_LENGTH = 40_000;
/** A pair takes two bytes of the table. */
const FEWEST_USES = 3;

interface Branch {
  code?: number;
  next: (Branch | undefined)[];
}

/** Texts spread evenly over the story, each followed by 0. */
function sampleOf(texts: readonly (readonly number[])[]): Uint8Array {
  const stride = Math.ceil(texts.reduce((sum, text) => sum + text.length, 0) / SAMPLE_LENGTH);
  return Uint8Array.from(texts.flatMap((text, index) => (index % stride === 0 ? [...text, 0] : [])));
}

function commonestPair(sample: Uint8Array, counts: Uint32Array): number | undefined {
  let best = 0;
  counts.fill(0);
  for (let at = 1; at < sample.length; at++) {
    const pair = (sample[at - 1]! << 8) | sample[at]!;
    if (sample[at - 1] !== 0 && sample[at] !== 0 && ++counts[pair]! > counts[best]!) best = pair;
  }
  return counts[best]! >= FEWEST_USES ? best : undefined;
}

function merge(sample: Uint8Array, left: number, right: number, code: number): Uint8Array {
  let length = 0;
  for (let at = 0; at < sample.length; at++) {
    const isPair = sample[at] === left && sample[at + 1] === right;
    sample[length++] = isPair ? code : sample[at]!;
    if (isPair) at++;
  }
  return sample.subarray(0, length);
}

/** Byte-pair packing: each code above the last glyph stands for two other codes. */
export class Dictionary {
  readonly pairs: number[] = [];
  readonly #root: Branch = { next: [] };

  constructor(texts: readonly (readonly number[])[], lastGlyph: number) {
    const spelled = Array.from({ length: lastGlyph + 1 }, (_, code) => [code]);
    const counts = new Uint32Array(0x10000);
    let sample = sampleOf(texts);
    while (spelled.length < 256) {
      const pair = commonestPair(sample, counts);
      if (pair === undefined) break;
      const [left, right] = [pair >> 8, pair & 255];
      sample = merge(sample, left, right, spelled.length);
      this.pairs.push(left, right);
      spelled.push([...spelled[left]!, ...spelled[right]!]);
    }
    for (const [code, glyphs] of spelled.entries())
      glyphs.reduce((branch, glyph) => (branch.next[glyph] ??= { next: [] }), this.#root).code = code;
  }

  /** The fewest codes that spell a text, and then 0. */
  pack(text: readonly number[]): number[] {
    const cost = new Uint32Array(text.length + 1);
    const codes = new Uint8Array(text.length);
    const ends = new Uint32Array(text.length);
    for (let from = text.length - 1; from >= 0; from--) {
      cost[from] = text.length + 1;
      let branch: Branch | undefined = this.#root;
      for (let to = from + 1; to <= text.length && (branch = branch.next[text[to - 1]!]); to++) {
        if (branch.code === undefined || cost[to]! + 1 >= cost[from]!) continue;
        cost[from] = cost[to]! + 1;
        codes[from] = branch.code;
        ends[from] = to;
      }
    }
    const packed: number[] = [];
    for (let from = 0; from < text.length; from = ends[from]!) packed.push(codes[from]!);
    return [...packed, 0];
  }
}
