import { Palette } from "lucide-react";
import { Suspense, useLayoutEffect, useRef, type ReactNode } from "react";
import { IconButton, Popover } from "../kit/index.ts";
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

export function PreviewPanel(): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null);
  useLayoutEffect(() => linkFrame(frame.current!), []);
  return (
    <PreviewShell tools={LOOK}>
      <iframe
        ref={frame}
        title="Game preview"
        sandbox="allow-scripts allow-downloads"
        allow="autoplay *; gamepad *"
        srcDoc={FRAME_DOCUMENT}
        data-autofocus
      />
    </PreviewShell>
  );
}
