import isEqual from "fast-deep-equal";
import { Puzzle, TriangleAlert } from "lucide-react";
import { memo, type ReactNode } from "react";
import { GRADES } from "#schemas";
import { Button, EmptyState } from "#ui";
import type { GradeRow, GradesReport } from "../../balance/reports.ts";
import { PLAYERS, POEMS } from "../../balance/trial.ts";
import styles from "./balance.module.css";
import { GradeMark, PLAYER_NAMES, Page, TallyBar, capitalise } from "./pieces.tsx";
import { askWhy, useBalance } from "./store.ts";
import { useReport } from "./use-report.ts";

export function WhyButton({ id, name, puzzle }: { id: string; name: string; puzzle?: string }): ReactNode {
  return (
    <Button
      size="small"
      variant="quiet"
      className={styles.why}
      aria-label={`Why does ${name} give these grades?`}
      onClick={() => askWhy(id, puzzle)}
    >
      Why?
    </Button>
  );
}

function Row({ row, puzzle }: { row: GradeRow; puzzle: string }): ReactNode {
  const { id, name, tallies, best, worst, problem } = row;
  return (
    <tr>
      <th scope="row">{capitalise(name)}</th>
      {PLAYERS.map((player) => (
        <td key={player}>
          <TallyBar tally={tallies[player]} />
        </td>
      ))}
      <td className={styles.note} title={problem?.message}>
        {problem && (
          <TriangleAlert size={12} className={styles.alert} role="img" aria-label={problem.message} />
        )}
        {best !== undefined && `${worst}–${best}`}
      </td>
      <td>
        <WhyButton id={id} name={name} puzzle={puzzle} />
      </td>
    </tr>
  );
}

type PuzzleGrades = GradesReport["puzzles"][number];

function Table({ id, title, rows, isNamed }: PuzzleGrades & { isNamed: boolean }): ReactNode {
  return (
    <table className={styles.grades} aria-label={`Grades in ${title}`}>
      {isNamed && <caption>{title}</caption>}
      <thead>
        <tr>
          <th scope="col">For</th>
          {PLAYERS.map((player) => (
            <th key={player} scope="col">
              {PLAYER_NAMES[player]}
            </th>
          ))}
          <th scope="col" colSpan={2} title="The scores of the worst and the best poem that were found">
            Range
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <Row key={row.id} row={row} puzzle={id} />
        ))}
      </tbody>
    </table>
  );
}

/** Each report is a fresh copy, and an edit changes few of its puzzles. */
const KeptTable = memo(Table, isEqual);

function NoPuzzles(): ReactNode {
  const action = (
    <Button onClick={() => useBalance.setState({ section: "tastes" })}>Compare the tastes</Button>
  );
  return (
    <EmptyState icon={Puzzle} title="No poem puzzles yet" action={action}>
      Once the project has one, you see here which grades its players get from each character.
    </EmptyState>
  );
}

export function Grades({ puzzle }: { puzzle?: string }): ReactNode {
  const report = useReport("balanceGrades", { puzzle });
  if (!report) return <Page report={report} />;
  if (report.puzzles.length === 0) return <NoPuzzles />;
  return (
    <Page report={report}>
      {report.puzzles.map((grades) => (
        <KeptTable key={grades.id} {...grades} isNamed={puzzle === undefined} />
      ))}
      <p className={styles.note}>
        {GRADES.map((grade) => (
          <GradeMark key={grade} grade={grade} />
        ))}{" "}
        The grades of {POEMS} poems. Arrows show what your last change did.
      </p>
    </Page>
  );
}
