import { Languages } from "lucide-react";
import { languageOfFile } from "#schemas";
import { canEdit, lazyPanel, type EditorPart } from "../state/index.ts";

export const translationsPart: EditorPart = {
  panels: [
    {
      area: "view",
      id: "translations",
      title: "Translations",
      icon: Languages,
      order: 60,
      component: lazyPanel(async () => (await import("./translations-view.tsx")).TranslationsView),
      opens: (file) => Boolean(languageOfFile(file)),
    },
  ],
  commands: [
    {
      id: "translations.add",
      title: "Add a language",
      group: "Project",
      icon: Languages,
      enabled: canEdit,
      run: async () => (await import("./actions.ts")).addLanguage(),
    },
  ],
};
