import { useMemo, useState, type ReactNode } from "react";
import {
  Checkbox,
  Column,
  Segmented,
  Spacer,
  Toolbar,
  VirtualList,
  countOf,
  formatNumber,
} from "../kit/index.ts";
import { reveal, useSnapshot } from "../state/index.ts";
import { countWords, type Grouping } from "./count-words.ts";
import styles from "./counts.module.css";

const GROUPINGS = [
  { value: "chapter", label: "Chapter" },
  { value: "scene", label: "Scene" },
  { value: "character", label: "Character" },
] as const;

const WORDS_A_MINUTE = 200;

function readingTime(words: number): string {
  const minutes = Math.max(1, Math.round(words / WORDS_A_MINUTE));
  return minutes < 120 ? countOf(minutes, "minute") : countOf(Math.round(minutes / 60), "hour");
}

export function Counts(): ReactNode {
  const story = useSnapshot(({ nodes, chapters, declarations }) => ({ nodes, chapters, declarations }));
  const total = useSnapshot((snapshot) => snapshot.stats.words);
  const [grouping, setGrouping] = useState<Grouping>("chapter");
  const [isLongestFirst, setLongestFirst] = useState(false);
  const [active, setActive] = useState(-1);
  const counts = useMemo(() => {
    const written = countWords(story, grouping);
    return isLongestFirst ? written.sort((a, b) => b.words - a.words) : written;
  }, [story, grouping, isLongestFirst]);
  const most = useMemo(() => counts.reduce((high, { words }) => Math.max(high, words), 1), [counts]);

  return (
    <Column>
      <Toolbar label="Word counts" className={styles.bar}>
        <Segmented
          label="Count by"
          value={grouping}
          options={GROUPINGS}
          onChange={(chosen) => {
            setGrouping(chosen);
            setActive(-1);
          }}
        />
        <Checkbox label="Longest first" checked={isLongestFirst} onChange={setLongestFirst} />
        <Spacer />
        {total > 0 && <span className={styles.summary}>About {readingTime(total)} to read it all</span>}
      </Toolbar>
      {counts.length > 0 && (
        <VirtualList
          role="listbox"
          label={`Words by ${grouping}`}
          data-autofocus
          count={counts.length}
          rowHeight={26}
          active={active}
          onActive={setActive}
          onOpen={(index) => {
            const { node } = counts[index]!;
            if (node) reveal({ node }, "counts");
          }}
          row={(index) => {
            const { name, words } = counts[index]!;
            const children = (
              <>
                <span className={styles.name}>{name}</span>
                <span className={styles.share}>
                  <span style={{ width: `${(100 * words) / most}%` }} />
                </span>
                <span className={styles.number}>{formatNumber(words)}</span>
              </>
            );
            return { children };
          }}
        />
      )}
    </Column>
  );
}
