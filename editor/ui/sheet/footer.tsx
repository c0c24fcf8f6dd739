import type { ReactNode } from "react";
import type { Diagnostic } from "#schemas";
import { Button, attempt, countOf, formatNumber } from "../kit/index.ts";
import { applyFix } from "../problems/actions.ts";
import { SeverityIcon } from "../problems/severity-icon.tsx";
import { canEdit } from "../state/index.ts";
import type { View } from "./blocks.ts";
import { headingProblem, problemAt } from "./cells.ts";
import type { GridSelection } from "./grid-types.ts";
import type { Marks } from "./marks.ts";
import styles from "./sheet.module.css";

/** Summing more cells than this on each step of a drag would be felt. */
const MOST_SUMMED = 100_000;

function ProblemNote({ problem }: { problem: Diagnostic }): ReactNode {
  const fix = problem.fixes.find(({ changes }) => changes.length > 0);
  return (
    <>
      <SeverityIcon severity={problem.severity} />
      <span className={styles.message} title={problem.message}>
        {problem.message}
      </span>
      {fix && canEdit() && (
        <Button size="small" onClick={() => attempt(() => applyFix(problem, fix))}>
          {fix.title}
        </Button>
      )}
    </>
  );
}

function describeRange({ model, rows, columns }: View, { xs, ys }: GridSelection): string {
  const filled = ys.flatMap((y) => rows[y] ?? []);
  const cells = countOf(xs.length * filled.length, "cell");
  if (xs.length * filled.length > MOST_SUMMED) return cells;
  const numbers = filled.flatMap((row) =>
    xs.flatMap((x) => (columns[x] && model.number(row, columns[x])) ?? []),
  );
  if (numbers.length === 0) return cells;
  const sum = numbers.reduce((total, number) => total + number, 0);
  return `${cells} · mean ${formatNumber(sum / numbers.length)} · sum ${formatNumber(sum)}`;
}

interface FooterProps {
  view: View;
  marks: Marks;
  selection?: GridSelection;
}

function SelectionNote({ view, marks, selection }: Required<FooterProps>): ReactNode {
  const { x, y, xs, ys } = selection;
  const row = view.rows[y];
  const column = view.columns[x];
  if (!column) return null;
  const problem = problemAt(view, marks, x, y) ?? headingProblem(view, marks, column.id);
  if (problem) return <ProblemNote problem={problem} />;
  if (xs.length * ys.length > 1) return <span>{describeRange(view, selection)}</span>;
  return (
    <>
      <strong>{row ? `${view.model.nameOf(row)} · ${column.title}` : column.title}</strong>
      <span className={styles.message} title={column.hint}>
        {column.hint}
      </span>
    </>
  );
}

/** The selected row's live values stay in sight however far the sheet is scrolled. */
export function Footer({ view, marks, selection }: FooterProps): ReactNode {
  const { model, rows } = view;
  const total = [...model.tables.values()].reduce((sum, table) => sum + table.rows.length, 0);
  const count = countOf(total, model.traits.rowName ?? "row");
  const row = selection && rows[selection.y];
  const live = model.columns.filter((column) => column.live && column.heat);
  return (
    <div className={styles.footer}>
      <div role="status" aria-label="Selected cell" className={styles.note}>
        {selection ? (
          <SelectionNote view={view} marks={marks} selection={selection} />
        ) : (
          canEdit() && "Select a cell, and type to change it."
        )}
      </div>
      <span>{rows.length < total ? `${formatNumber(rows.length)} of ${count}` : count}</span>
      {live.length > 0 && (
        <div role="group" aria-label={live[0]!.group} className={styles.live}>
          <span>{live[0]!.group}</span>
          {live.map((column) => (
            <span key={column.id}>
              {column.title} <strong>{(row && model.text(row, column)) || "–"}</strong>
            </span>
          ))}
        </div>
      )}
    </div>
  );
}
