import { Palette, TriangleAlert } from "lucide-react";
import { Suspense, useCallback, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { Button, EmptyState, IconButton, Popover } from "../kit/index.ts";
import { lazyPanel } from "../state/index.ts";
import { FRAME_DOCUMENT, linkFrame } from "./frame-link.ts";
import { PreviewShell } from "./preview-shell.tsx";

const LookForm = lazyPanel(async () => (await import("./look-form.tsx")).LookForm);

const LOOK = (
  <Popover
    label="The game's look"
    trigger={<IconButton icon={Palette} size="small" label="Colours, fonts and title screen" />}
  >
    <Suspense>
      <LookForm />
    </Suspense>
  </Popover>
);

function Frame({ onUnloaded }: { onUnloaded: () => void }): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null);
  useLayoutEffect(() => linkFrame(frame.current!, onUnloaded), [onUnloaded]);
  return (
    <iframe
      ref={frame}
      title="Game preview"
      sandbox="allow-scripts allow-downloads"
      allow="autoplay *; gamepad *"
      srcDoc={FRAME_DOCUMENT}
      data-autofocus
    />
  );
}

export function PreviewPanel(): ReactNode {
  const [hasFailed, setFailed] = useState(false);
  const fail = useCallback(() => setFailed(true), []);
  const retry = <Button onClick={() => setFailed(false)}>Try again</Button>;
  return (
    <PreviewShell tools={LOOK}>
      {hasFailed ? (
        <EmptyState icon={TriangleAlert} title="The preview could not be loaded" action={retry}>
          Your story is not affected. Check your connection.
        </EmptyState>
      ) : (
        <Frame onUnloaded={fail} />
      )}
    </PreviewShell>
  );
}
