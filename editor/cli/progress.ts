const BAR_WIDTH = 30;
const CLEAR_LINE = "\r\u001b[K";

/** Draws on standard error, and only at a terminal. */
export function showProgress(label: string, share: number): void {
  const filled = Math.round(share * BAR_WIDTH);
  if (process.stderr.isTTY)
    process.stderr.write(`${CLEAR_LINE}${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${label}`);
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}
