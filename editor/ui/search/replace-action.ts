import { replaceHits, type Hit } from "#edits";
import { countOf, toast } from "../kit/index.ts";
import { getProject } from "../state/index.ts";
import { useSearchForm, type Results } from "./use-search.ts";

/** Replaces exactly what the list shows, as one undo step, or nothing. */
export function replace(results: Results, hits: readonly Hit[]): void {
  const { workspace } = getProject();
  const { query, replacement } = useSearchForm.getState();
  const files = [...new Set(hits.map((hit) => hit.file))];
  if (query !== results.query || files.some((file) => workspace.text(file) !== results.texts.get(file))) {
    return toast("The list was out of date, so nothing was replaced. Try again.");
  }
  workspace.apply(replaceHits(results.texts, hits, replacement), { source: "search" });
  if (hits.length > 1) {
    toast(`Replaced ${countOf(hits.length, "match", "matches")} in ${countOf(files.length, "file")}.`, {
      tone: "success",
    });
  }
}
