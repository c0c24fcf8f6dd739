import { useEffect, type ReactNode } from "react";
import { usePlayer, usePlayerState, useWords } from "./context.ts";

function useNoticeText(): string {
  const notice = usePlayerState((state) => state.notice);
  const words = useWords();
  return notice ? words(notice.key, notice.values) : "";
}

/** Ends a notice when there has been time to read it, however often a menu opens or closes meanwhile. */
export function NoticeTimer(): ReactNode {
  const player = usePlayer();
  const notice = usePlayerState((state) => state.notice);
  const { length } = useNoticeText();
  useEffect(() => {
    if (!notice) return undefined;
    const timer = setTimeout(() => player.notify(undefined), 1500 + length * 70);
    return () => clearTimeout(timer);
  }, [player, notice, length]);
  return null;
}

export function Notice(): ReactNode {
  const text = useNoticeText();
  return (
    <div className="notice" role="status">
      {text && <p>{text}</p>}
    </div>
  );
}
