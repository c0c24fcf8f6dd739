import { useEffect, useState, type ReactNode } from "react";
import { Dialog, showDialog } from "./dialog.tsx";
import { Progress } from "./display.tsx";

/** Work that is over sooner shows no dialog. */
const QUIET_MS = 600;

interface Wording {
  title: string;
  label: string;
}

function Working({ title, label, onCancel }: Wording & { onCancel: () => void }): ReactNode {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), QUIET_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    isSlow && (
      <Dialog title={title} onClose={onCancel}>
        <Progress label={label} onCancel={onCancel} />
      </Dialog>
    )
  );
}

/** Shows progress for as long as the work takes. Cancel aborts its signal, and gives undefined. */
export async function whileWorking<Result>(
  wording: Wording,
  start: (signal: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  const stop = new AbortController();
  const work = start(stop.signal);
  const isOver = await showDialog<true>((close) => {
    const end = (): void => close(true);
    work.then(end, end);
    return <Working {...wording} onCancel={() => close()} />;
  });
  if (isOver) return work;
  stop.abort();
  return undefined;
}
