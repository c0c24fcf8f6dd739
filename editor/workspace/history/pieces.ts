const SMALLEST = 8 * 1024;
const LARGEST = 128 * 1024;
/** One place in 2^14 ends a piece. */
const CUT_BITS = 14;

/**
 * Cuts bytes where their last 32 hash to a rare value. The cuts follow the content and not its offsets, so an
 * edit changes only the pieces around it, however long the file.
 */
export function* cutIntoPieces(bytes: Uint8Array): Generator<Uint8Array> {
  let start = 0;
  let hash = 0;
  for (let at = 0; at < bytes.length; at++) {
    hash = ((hash << 1) + Math.imul(bytes[at]! + 1, 0x9e3779b1)) | 0;
    const size = at + 1 - start;
    if (size < LARGEST && (size < SMALLEST || hash >>> (32 - CUT_BITS) !== 0)) continue;
    yield bytes.subarray(start, at + 1);
    start = at + 1;
  }
  if (start < bytes.length) yield bytes.subarray(start);
}
