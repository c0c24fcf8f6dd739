import { useEffect, useState } from "react";
import { create } from "zustand";
import { Searcher, type Hit, type SearchQuery } from "#edits";
import { getProject, getSnapshot } from "../state/index.ts";

/** Kept outside the panel, so that it is still there after a look at the outline. */
export const useSearchForm = create(() => ({
  query: {
    text: "",
    matchCase: false,
    wholeWord: false,
    proseOnly: true,
  } satisfies SearchQuery as SearchQuery,
  replacement: "",
}));

export interface Results {
  query: SearchQuery;
  /** The texts that the hits' offsets refer to. */
  texts: ReadonlyMap<string, string>;
  hits: Hit[];
  /** False when the search stopped at `MOST_HITS`. */
  isComplete: boolean;
}

export const MOST_HITS = 200_000;
const SLICE_MS = 12;
const PAUSE_AFTER_EDIT_MS = 200;

/** Unlike a timer, a message is not held back by 4 ms. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Works in slices, so that typing goes on during a long search. */
async function run(
  searcher: Searcher,
  query: SearchQuery,
  isWanted: () => boolean,
): Promise<Results | undefined> {
  const texts = new Map(getProject().workspace.files().texts);
  const hits: Hit[] = [];
  let steps = 0;
  let sliceEnd = performance.now() + SLICE_MS;
  for (const hit of searcher.search(texts, query, getSnapshot().declarations.dialect)) {
    if (hit && hits.length === MOST_HITS) return { query, texts, hits, isComplete: false };
    if (hit) hits.push(hit);
    if (++steps % 64 !== 0 || performance.now() < sliceEnd) continue;
    await nextTask();
    if (!isWanted()) return undefined;
    sliceEnd = performance.now() + SLICE_MS;
  }
  return { query, texts, hits, isComplete: true };
}

/** The latest results. They follow edits to the project. */
export function useSearch(query: SearchQuery): Results | undefined {
  const [searcher] = useState(() => new Searcher());
  const [results, setResults] = useState<Results>();
  useEffect(() => {
    if (query.text === "") return undefined;
    let latest = 0;
    let timer: number | undefined;
    async function refresh(): Promise<void> {
      const own = ++latest;
      const found = await run(searcher, query, () => own === latest);
      if (own === latest) setResults(found);
    }
    void refresh();
    const stop = getProject().workspace.onChange((_, source) => {
      clearTimeout(timer);
      timer = window.setTimeout(() => void refresh(), source === "search" ? 0 : PAUSE_AFTER_EDIT_MS);
    });
    return () => {
      latest++;
      clearTimeout(timer);
      stop();
    };
  }, [searcher, query]);
  return query.text === "" ? undefined : results;
}
