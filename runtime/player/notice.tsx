import { useEffect, type ReactNode } from "react";
import { usePlayer, usePlayerState, useWords } from "./context.ts";

/** A short message that stays for as long as it takes to read. */
export function Notice(): ReactNode {
  const player = usePlayer();
  const notice = usePlayerState((state) => state.notice);
  const words = useWords();
  const text = notice ? words(notice.key, notice.values) : "";
  useEffect(() => {
    if (!notice) return undefined;
    const timer = setTimeout(() => player.notify(undefined), 1500 + text.length * 70);
    return () => clearTimeout(timer);
  }, [player, notice, text]);
  return (
    <div className="notice" role="status">
      {text && <p>{text}</p>}
    </div>
  );
}
