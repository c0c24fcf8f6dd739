import { useState } from "react";

/**
 * What a control shows while it is being filled in, which the file cannot always hold: a space at the end,
 * half a formula. Set it in the same event as the write. It lasts until something else changes `stored`.
 */
export function useDraft<Draft>(stored: string, fresh: Draft): [Draft, (draft: Draft) => void] {
  const [held, setHeld] = useState<{ draft: Draft; stored?: string }>();
  if (held && held.stored !== stored) setHeld(held.stored === undefined ? { ...held, stored } : undefined);
  return [held ? held.draft : fresh, (draft) => setHeld({ draft })];
}
