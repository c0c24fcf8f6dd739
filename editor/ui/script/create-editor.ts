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

/** Puts Monaco in an element, with all that it knows of scripts. The result takes it away again. */
export function createEditor(element: HTMLElement): () => void {
  const language = [...registerStoryLanguage(), ...registerAssistance()];
  const view = editor.create(element, { ...OPTIONS, readOnly: !canEdit() });
  const folding = provideFolds(view);
  const parts = [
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
