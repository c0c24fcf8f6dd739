import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { PACING_RUNS, type TaskArgs } from "#analysis";
import { readPlanFile } from "#compiler";
import type { YamlValue } from "#edits";
import { PLAN_FILE, type PacingRules } from "#schemas";
import { Checkbox, attempt } from "../../kit/index.ts";
import { canEdit, getProject, getSnapshot } from "../../state/index.ts";
import styles from "../board.module.css";
import { Notice, Row, Rows, Section } from "../board.tsx";
import { Live, useLive } from "../live.ts";
import { WarningRow } from "../warning-row.tsx";
import { editPlan } from "./actions.ts";

const RULES: { key: keyof PacingRules; label: string; usual: YamlValue }[] = [
  { key: "distinct_puzzles", label: "No identical puzzles", usual: true },
  { key: "puzzles_in_a_row", label: "Story between puzzles", usual: 3 },
  { key: "rotate_puzzles", label: "Puzzle types rotate", usual: true },
  {
    key: "droughts",
    label: "No long wait for a date or a new puzzle",
    usual: { new_puzzle_type: 5, character_scene: 2, top_grade: 3 },
  },
];

const planText = (): string | undefined => getProject().workspace.text(PLAN_FILE);

function pacingArgs(): TaskArgs<"pacing"> {
  return {
    rules: readPlanFile(planText()).value.pacing ?? {},
    chapters: getSnapshot().chapters.map(({ nodes }) => ({ nodes })),
  };
}

const livePacing = new Live("pacing", pacingArgs, () => [planText(), getSnapshot().chapters]);

function Breaches(): ReactNode {
  const { result, isStale, error } = useLive(livePacing);
  if (error) return <Notice>{error}</Notice>;
  if (isStale || !result) return <p role="status">Checking…</p>;
  if (result.length === 0)
    return (
      <Rows
        items={[`No breach in ${PACING_RUNS} random playthroughs`]}
        row={(title) => <Row icon={CircleCheck} tone="success" title={title} />}
      />
    );
  return (
    <Rows
      items={result}
      row={({ runs, ...breach }) => (
        <WarningRow
          {...breach}
          file={PLAN_FILE}
          often={runs ? `in ${runs} of ${PACING_RUNS} random playthroughs` : undefined}
        />
      )}
    />
  );
}

export function PacingSection({ rules }: { rules: PacingRules }): ReactNode {
  return (
    <Section
      title="Pacing"
      about={`Turn on the rules that this story keeps. Their numbers are in ${PLAN_FILE}.`}
    >
      <div className={styles.rules}>
        {RULES.map(({ key, label, usual }) => (
          <Checkbox
            key={key}
            label={label}
            disabled={!canEdit()}
            checked={Boolean(rules[key])}
            onChange={(isOn) =>
              attempt(() => editPlan({ path: ["pacing", key], value: isOn ? usual : undefined }))
            }
          />
        ))}
      </div>
      {RULES.some(({ key }) => rules[key]) && <Breaches />}
    </Section>
  );
}
