import { useSyncExternalStore } from "react";
import { getProject, getSnapshot } from "#ui";
import { createLexiconReader, lexiconSource } from "../lexicon/lexicon.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";

const read = createLexiconReader();

/** The open project's lexicon, as its text is at this moment. */
export function getLexicon(): Lexicon {
  const { settings, cast } = getSnapshot().declarations;
  return read(lexiconSource(getProject().workspace.files().texts, settings, cast.values()));
}

function subscribe(listener: () => void): () => void {
  const { workspace, pipeline } = getProject();
  const stops = [workspace.onChange(listener), pipeline.subscribe(listener)];
  return () => stops.forEach((stop) => stop());
}

/** Renders again on an edit to the words or their scoring, without waiting for the worker. */
export function useLexicon(): Lexicon {
  return useSyncExternalStore(subscribe, getLexicon);
}
