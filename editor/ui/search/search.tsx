import { CaseSensitive, ReplaceAll, WholeWord } from "lucide-react";
import type { ReactNode } from "react";
import type { SearchQuery } from "#edits";
import { Column, IconButton, Segmented, TextInput, attempt, countOf, formatNumber } from "../kit/index.ts";
import { canEdit } from "../state/index.ts";
import { HitList } from "./hit-list.tsx";
import { replace } from "./replace-action.ts";
import styles from "./search.module.css";
import { MOST_HITS, useSearch, useSearchForm, type Results } from "./use-search.ts";

const SCOPES = [
  { value: "prose", label: "Prose" },
  { value: "all", label: "Everything" },
];

function change(part: Partial<SearchQuery>): void {
  useSearchForm.setState(({ query }) => ({ query: { ...query, ...part } }));
}

function summarise(query: SearchQuery, results: Results | undefined): string {
  if (query.text === "") {
    return query.proseOnly
      ? "Searches the words that players read, in every chapter."
      : "Searches every file, with its names, directions and comments.";
  }
  if (!results) return "Searching…";
  if (!results.isComplete)
    return `More than ${formatNumber(MOST_HITS)} matches. Type more to replace them all.`;
  if (results.hits.length === 0) return query.proseOnly ? "No matches in the prose." : "No matches.";
  const files = new Set(results.hits.map((hit) => hit.file)).size;
  return `${countOf(results.hits.length, "match", "matches")} in ${countOf(files, "file")}`;
}

export function Search(): ReactNode {
  const { query, replacement } = useSearchForm();
  const results = useSearch(query);
  const hasHits = results !== undefined && results.hits.length > 0;
  return (
    <Column>
      <div className={styles.form}>
        <div className={styles.line}>
          <TextInput
            aria-label="Search for"
            placeholder="Search"
            data-autofocus
            value={query.text}
            onChange={(text) => change({ text })}
            onFocus={(event) => event.target.select()}
          />
          <IconButton
            icon={CaseSensitive}
            label="Match case"
            pressed={query.matchCase}
            onClick={() => change({ matchCase: !query.matchCase })}
          />
          <IconButton
            icon={WholeWord}
            label="Whole words"
            pressed={query.wholeWord}
            onClick={() => change({ wholeWord: !query.wholeWord })}
          />
        </div>
        <div className={styles.line}>
          <TextInput
            aria-label="Replace with"
            placeholder="Replace"
            value={replacement}
            onChange={(text) => useSearchForm.setState({ replacement: text })}
          />
          <IconButton
            icon={ReplaceAll}
            label="Replace all"
            disabled={!canEdit() || !hasHits || !results.isComplete}
            onClick={() => results && attempt(() => replace(results, results.hits))}
          />
        </div>
        <Segmented
          label="Search in"
          value={query.proseOnly ? "prose" : "all"}
          options={SCOPES}
          onChange={(scope) => change({ proseOnly: scope === "prose" })}
        />
        <p role="status" className={styles.summary}>
          {summarise(query, results)}
        </p>
      </div>
      {hasHits && <HitList results={results} replacement={replacement} />}
    </Column>
  );
}
