import { Maximize2, Minimize2, Scale } from "lucide-react";
import type { ComponentType, ReactNode } from "react";
import { Button, EmptyState, IconButton, Segmented, Select, Toolbar, canEdit } from "#ui";
import { attempt, setCollapsed, showPanel, useCollapsed, useFiles } from "#ui";
import type { Choice } from "#ui";
import { TASTES_FILE, spellPath } from "../../lexicon/files.ts";
import { addTable } from "../actions.ts";
import styles from "./balance.module.css";
import { Grades } from "./grades.tsx";
import { Pool } from "./pool.tsx";
import { Scratch } from "./scratch.tsx";
import { ALL_PUZZLES, useBalance } from "./store.ts";
import type { Section } from "./store.ts";
import { Tastes } from "./tastes.tsx";
import { useReport } from "./use-report.ts";
import { Why } from "./why.tsx";

const SECTIONS: Record<Section, { label: string; Body: ComponentType<{ puzzle?: string }> }> = {
  grades: { label: "Grades", Body: Grades },
  tastes: { label: "Tastes", Body: Tastes },
  pool: { label: "Pool", Body: Pool },
  scratch: { label: "Poem", Body: Scratch },
};
const SECTION_CHOICES = Object.entries(SECTIONS).map(([value, { label }]) => ({
  value,
  label,
})) as Choice<Section>[];

function NoTastes(): ReactNode {
  function start(): void {
    addTable(TASTES_FILE);
    showPanel("words");
  }
  return (
    <EmptyState
      icon={Scale}
      title="Nobody has tastes yet"
      action={
        <Button disabled={!canEdit()} onClick={() => attempt(start)}>
          Start the table of tastes
        </Button>
      }
    >
      Here you see how hard each character is to please with a poem, and why.
    </EmptyState>
  );
}

function RoomButton(): ReactNode {
  const isTall = useCollapsed("preview");
  return (
    <IconButton
      icon={isTall ? Minimize2 : Maximize2}
      label={isTall ? "Bring the preview back" : "Take the preview's room"}
      onClick={() => setCollapsed("preview", !isTall)}
    />
  );
}

function Sections(): ReactNode {
  const { section, puzzle: chosen, why } = useBalance();
  const puzzles = useReport("balancePuzzles", {})?.puzzles;
  if (!puzzles) return null;
  if (why) return <Why {...why} />;
  const puzzle =
    chosen === ALL_PUZZLES ? undefined : (puzzles.find(({ id }) => id === chosen) ?? puzzles[0])?.id;
  const choices = puzzles.map(({ id, title }) => ({ value: id, label: title }));
  const { Body } = SECTIONS[section];
  return (
    <>
      <Toolbar label="Balance" className={styles.toolbar}>
        <Segmented
          label="Show"
          value={section}
          options={SECTION_CHOICES}
          onChange={(next) => useBalance.setState({ section: next })}
        />
        {puzzles.length > 0 && (
          <Select
            aria-label="Puzzle"
            className={styles.puzzle}
            value={puzzle ?? ALL_PUZZLES}
            options={[{ value: ALL_PUZZLES, label: "All puzzles" }, ...choices]}
            onChange={(next) => useBalance.setState({ puzzle: next })}
          />
        )}
        <RoomButton />
      </Toolbar>
      <Body puzzle={puzzle} />
    </>
  );
}

export function BalanceView(): ReactNode {
  const hasTastes = useFiles(({ texts }) => texts.has(spellPath(texts, TASTES_FILE)));
  return <div className={styles.view}>{hasTastes ? <Sections /> : <NoTastes />}</div>;
}
