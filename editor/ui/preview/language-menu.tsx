import { Languages } from "lucide-react";
import type { ReactNode } from "react";
import { PSEUDO_LANGUAGE, languageName, localesIn } from "#schemas";
import { IconButton, Menu } from "../kit/index.ts";
import type { MenuItem } from "../kit/index.ts";
import { getProject, getSnapshot } from "../state/index.ts";
import { showInPreview, usePreviewLanguage } from "./language.ts";

export function LanguageMenu(): ReactNode {
  const chosen = usePreviewLanguage((state) => state.language);
  const item = (label: string, language?: string, about?: string): MenuItem => ({
    label,
    about,
    checked: language === chosen,
    run: () => showInPreview(language),
  });
  const items = (): MenuItem[] => [
    item(`${languageName(getSnapshot().program.language, "en")} (source)`),
    ...[...localesIn(getProject().workspace.files()).keys()].map((tag) => item(languageName(tag, "en"), tag)),
    "separator",
    item("Pseudo-locale", PSEUDO_LANGUAGE, "Stretches every text, to try the layout for a translation."),
  ];
  return (
    <Menu items={items}>
      <IconButton icon={Languages} size="small" label="Language of the preview" />
    </Menu>
  );
}
