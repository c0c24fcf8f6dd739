import { useState } from "react";
import type { ReactNode } from "react";
import { Tabs, useActivePanel } from "#ui";
import { Banks } from "./banks.tsx";
import { PaletteEditor } from "./palette-editor.tsx";
import { Pictures } from "./pictures.tsx";
import { Settings } from "./settings.tsx";
import { CARTRIDGE_VIEW } from "./view-id.ts";

const TABS = [
  { id: "banks", title: "Banks", content: <Banks /> },
  { id: "pictures", title: "Pictures", content: <Pictures /> },
  { id: "palettes", title: "Palettes", content: <PaletteEditor /> },
  { id: "settings", title: "Settings", content: <Settings /> },
];

export function CartridgeView(): ReactNode {
  const [tab, setTab] = useState("banks");
  // The view stays mounted behind others, where it should do no work.
  const isShown = useActivePanel("view")?.id === CARTRIDGE_VIEW;
  return isShown && <Tabs label="Cartridge" tabs={TABS} value={tab} onChange={setTab} />;
}
