import { Cpu } from "lucide-react";
import { useEffect, useState } from "react";
import type { ReactNode } from "react";
import { IconButton, PreviewShell, showPanel } from "#ui";
import { CARTRIDGE_VIEW } from "../cartridge/view-id.ts";
import { Monitor } from "./monitor.tsx";
import { Session } from "./session.ts";

const TOOLS = (
  <IconButton
    icon={Cpu}
    size="small"
    label="Banks, pictures and palettes"
    onClick={() => showPanel(CARTRIDGE_VIEW)}
  />
);

export function Msx2Preview(): ReactNode {
  const [session] = useState(() => new Session());
  useEffect(() => session.connect(), [session]);
  return (
    <PreviewShell tools={TOOLS}>
      <Monitor session={session} />
    </PreviewShell>
  );
}
