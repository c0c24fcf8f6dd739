/** What was thrown, as a sentence for the writer. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.name === "QuotaExceededError" ? "This browser's storage is full." : error.message;
}
