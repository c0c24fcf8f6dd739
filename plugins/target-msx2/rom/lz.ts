// A block is tokens that end in 0. player/pictures.asm unpacks them. A distance is stored as a negative number.
//   0LLLLLLL, then that many bytes
//   10LLLLLL D        copies L + 3 bytes from up to 256 back
//   11DDDDLL L D      copies up to 1,023 bytes from up to 4,096 back

const SHORTEST = 3;
const LONGEST = 1023;
const MOST_LITERALS = 127;
const MOST_TRIES = 48;

interface Match {
  length: number;
  distance: number;
}

function encode({ length, distance }: Match): number[] {
  if (distance <= 256 && length < 64 + SHORTEST) return [0x80 | (length - SHORTEST), -distance & 255];
  return [0xc0 | (((-distance >> 8) & 15) << 2) | (length >> 8), length & 255, -distance & 255];
}

function saving(match: Match): number {
  return match.length < SHORTEST ? 0 : match.length - encode(match).length;
}

/** For each place, the nearest earlier one that starts with the same three bytes. */
function chain(bytes: Uint8Array): Int32Array {
  const earlier = new Int32Array(bytes.length).fill(-1);
  const latest = new Map<number, number>();
  for (let at = 0; at + SHORTEST <= bytes.length; at++) {
    const key = (bytes[at]! << 16) | (bytes[at + 1]! << 8) | bytes[at + 2]!;
    earlier[at] = latest.get(key) ?? -1;
    latest.set(key, at);
  }
  return earlier;
}

function bestMatch(bytes: Uint8Array, earlier: Int32Array, at: number): Match {
  let best = { length: 0, distance: 0 };
  for (
    let from = earlier[at] ?? -1, tries = 0;
    from >= 0 && tries < MOST_TRIES;
    from = earlier[from]!, tries++
  ) {
    let length = 0;
    while (length < LONGEST && at + length < bytes.length && bytes[from + length] === bytes[at + length])
      length++;
    if (length > best.length && saving({ length, distance: at - from }) > saving(best))
      best = { length, distance: at - from };
  }
  return best;
}

/** Packs at most 4,096 bytes. */
export function packBlock(bytes: Uint8Array): number[] {
  const earlier = chain(bytes);
  const packed: number[] = [];
  let literals: number[] = [];
  const flush = (): void => {
    if (literals.length > 0) packed.push(literals.length, ...literals);
    literals = [];
  };
  for (let at = 0; at < bytes.length;) {
    const match = bestMatch(bytes, earlier, at);
    if (saving(match) > 0 && saving(bestMatch(bytes, earlier, at + 1)) <= saving(match) + 1) {
      flush();
      packed.push(...encode(match));
      at += match.length;
    } else if (literals.push(bytes[at++]!) === MOST_LITERALS) flush();
  }
  flush();
  return [...packed, 0];
}
