import { canEdit } from "../state/index.ts";
import { shareCarets } from "../team/carets.ts";
import { addActions } from "./actions.ts";
import { registerAssistance } from "./assistance.ts";
import { provideFolds } from "./folding.ts";
import { followSelection } from "./follow-selection.ts";
import { bindKeys } from "./keys.ts";
import { showLineNotes } from "./line-notes.ts";
import { editor } from "./monaco.ts";
import { OPTIONS } from "./options.ts";
import { showProblems } from "./problems.ts";
import { checkSpelling } from "./spelling/check-spelling.ts";
import { registerStoryLanguage } from "./story-language.ts";

/** Monaco's `automaticLayout` would wrap every line anew each time the panel is hidden or shown. */
function fitTo(element: HTMLElement, view: editor.IStandaloneCodeEditor): { dispose(): void } {
  const observer = new ResizeObserver(() => {
    if (element.clientWidth > 0) view.layout();
  });
  observer.observe(element);
  return { dispose: () => observer.disconnect() };
}

/** Puts Monaco in an element, with all that it knows of scripts. The result takes it away again. */
export function createEditor(element: HTMLElement): () => void {
  const language = [...registerStoryLanguage(), ...registerAssistance()];
  const view = editor.create(element, { ...OPTIONS, readOnly: !canEdit() });
  const folding = provideFolds(view);
  const parts = [
    fitTo(element, view),
    ...followSelection(view),
    ...bindKeys(view),
    ...addActions(view, folding),
    folding,
    ...showProblems(view),
    ...checkSpelling(view),
    ...showLineNotes(view),
    ...shareCarets(view),
    view,
    ...language,
  ];
  return () => parts.forEach((part) => part.dispose());
}
