import { followSelection } from "./follow-selection.ts";
import { bindKeys } from "./keys.ts";
import { editor } from "./monaco.ts";
import { OPTIONS } from "./options.ts";
import { showProblems } from "./problems.ts";
import { registerStoryLanguage } from "./story-language.ts";

/** Puts Monaco in an element, with all that it knows of scripts. The result takes it away again. */
export function createEditor(element: HTMLElement): () => void {
  const language = registerStoryLanguage();
  const view = editor.create(element, OPTIONS);
  const parts = [...followSelection(view), ...bindKeys(view), ...showProblems(view), view, ...language];
  return () => parts.forEach((part) => part.dispose());
}
