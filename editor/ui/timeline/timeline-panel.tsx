import { Bookmark, CircleDot, Diff, EyeOff, History, Split, Undo2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Timeline, TimelineEntry } from "#analysis";
import { movesUpTo } from "#game";
import { foldName } from "#schemas";
import {
  Button,
  Column,
  EmptyState,
  Hint,
  IconButton,
  KindIcon,
  Menu,
  TextInput,
  Toolbar,
  VirtualList,
  countOf,
} from "../kit/index.ts";
import { playFrom } from "../preview/preview-state.ts";
import { getSnapshot, reveal, runCommand } from "../state/index.ts";
import { bookmarkMenu } from "./bookmarks.ts";
import { useTimeline } from "./state.ts";
import styles from "./timeline.module.css";

const ORIGIN = "timeline";
const ICONS = { choice: Split, change: Diff };

function stepBackTo({ turn }: TimelineEntry): void {
  const { seed, node, moves = [] } = useTimeline.getState().start ?? {};
  playFrom({ seed, node, moves: movesUpTo(moves, turn) });
}

function Hidden({ options }: { options: Timeline["hidden"] }): ReactNode {
  return (
    <details open className={styles.hidden}>
      <summary>{countOf(options.length, "option is", "options are")} hidden here</summary>
      {options.map(({ id, text, reason, place }) => (
        <button key={id} type="button" onClick={() => reveal(place, ORIGIN)}>
          <EyeOff size={14} aria-hidden />
          <span>{text}</span>
          <small>{reason}</small>
        </button>
      ))}
    </details>
  );
}

function EntryIcon({ kind, place }: TimelineEntry): ReactNode {
  if (kind === "scene") return <KindIcon kind={getSnapshot().nodes.get(place.node)?.kind ?? "scene"} />;
  const Icon = ICONS[kind];
  return <Icon size={14} role="img" aria-label={kind} />;
}

function Entry({ entry, isActive }: { entry: TimelineEntry; isActive: boolean }): ReactNode {
  const text = entry.byHand ? `${entry.text}, by hand` : entry.text;
  return (
    <>
      <span role="gridcell" className={styles.entry} data-kind={entry.kind} title={text}>
        <EntryIcon {...entry} />
        <span>{text}</span>
      </span>
      <span role="gridcell">
        <IconButton
          icon={Undo2}
          size="small"
          label="Step back to here"
          tabIndex={isActive ? 0 : -1}
          className={styles.back}
          onClick={() => stepBackTo(entry)}
        />
      </span>
    </>
  );
}

/** Newest first, so that the present is always in sight. */
function Entries({ entries }: { entries: TimelineEntry[] }): ReactNode {
  const [chosen, setChosen] = useState(-1);
  const active = Math.min(chosen, entries.length - 1);
  const at = (index: number): TimelineEntry => entries.at(-1 - index)!;
  if (entries.length === 0)
    return <Hint className={styles.hint}>Nothing in the timeline has that in it.</Hint>;
  return (
    <VirtualList
      role="grid"
      label="What has happened, newest first"
      count={entries.length}
      rowHeight={28}
      active={active}
      onActive={setChosen}
      onOpen={(index) => reveal(at(index).place, ORIGIN)}
      row={(index) => ({ children: <Entry entry={at(index)} isActive={index === active} /> })}
    />
  );
}

export function TimelinePanel(): ReactNode {
  const { timeline, start } = useTimeline();
  const [filter, setFilter] = useState("");
  const origin = getSnapshot().nodes.get(start?.node ?? "");
  return (
    <Column>
      <Toolbar label="Timeline">
        <TextInput
          type="search"
          aria-label="Filter the timeline"
          placeholder="Filter"
          value={filter}
          onChange={setFilter}
        />
        <Menu items={bookmarkMenu} align="end">
          <Button variant="quiet" size="small" icon={Bookmark}>
            Bookmarks
          </Button>
        </Menu>
        <IconButton
          icon={CircleDot}
          size="small"
          label="Record as a route test"
          onClick={() => runCommand("routes.record")}
        />
      </Toolbar>
      {timeline ? (
        <>
          {timeline.hidden.length > 0 && <Hidden options={timeline.hidden} />}
          {origin && (
            <Hint className={styles.hint}>This play began in {origin.name}, with default values.</Hint>
          )}
          {timeline.entries.length === 1 && (
            <Hint className={styles.hint}>
              Play on in the preview. Each scene, choice and change is listed here, to step back to.
            </Hint>
          )}
          <Entries
            entries={timeline.entries.filter(({ text }) => foldName(text).includes(foldName(filter.trim())))}
          />
        </>
      ) : (
        <EmptyState icon={History} title="No route to show">
          When the preview follows a route, its scenes, choices and changes are listed here, to step back
          through.
        </EmptyState>
      )}
    </Column>
  );
}
