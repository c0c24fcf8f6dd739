import { CircleCheck, Wrench } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import type { Diagnostic, Severity } from "#schemas";
import { Button, Column, EmptyState, Menu, VirtualList, attempt } from "../kit/index.ts";
import { canEdit, useSnapshot } from "../state/index.ts";
import { applyFix, revealProblem } from "./actions.ts";
import styles from "./problems.module.css";
import { SeverityIcon } from "./severity-icon.tsx";

const RANK: Record<Severity, number> = { error: 0, warning: 1, info: 2 };

function ProblemCells({ problem, isActive }: { problem: Diagnostic; isActive: boolean }): ReactNode {
  const advice = problem.fixes
    .filter((fix) => fix.changes.length === 0)
    .map((fix) => `${fix.title}.`)
    .join(" ");
  const [first, ...others] = problem.fixes
    .filter((fix) => fix.changes.length > 0 && canEdit())
    .map((fix) => ({ label: fix.title, run: () => attempt(() => applyFix(problem, fix)) }));
  const tabIndex = isActive ? 0 : -1;
  return (
    <>
      <span role="gridcell" className={styles.about} title={`${problem.message} ${advice}`}>
        <SeverityIcon severity={problem.severity} />
        <span className={styles.message}>
          <span>{problem.message}</span>{" "}
          <span className={styles.place}>
            {problem.file}:{problem.line}
            {advice && ` · ${advice}`}
          </span>
        </span>
      </span>
      <span role="gridcell" className={styles.fixes}>
        {first && (
          <Button size="small" icon={Wrench} tabIndex={tabIndex} title={first.label} onClick={first.run}>
            <span className={styles.fixTitle}>{first.label}</span>
          </Button>
        )}
        {others.length > 0 && (
          <Menu items={others} align="end">
            <Button size="small" variant="quiet" tabIndex={tabIndex}>
              Other fixes
            </Button>
          </Menu>
        )}
      </span>
    </>
  );
}

export function Problems(): ReactNode {
  const diagnostics = useSnapshot((snapshot) => snapshot.diagnostics);
  const problems = useMemo(
    () => diagnostics.toSorted((a, b) => RANK[a.severity] - RANK[b.severity]),
    [diagnostics],
  );
  const [chosen, setChosen] = useState(-1);
  const active = Math.min(chosen, problems.length - 1);

  if (problems.length === 0) {
    return (
      <EmptyState icon={CircleCheck} title="No problems">
        Broken jumps, unknown names and missing art are listed here as you write.
      </EmptyState>
    );
  }
  return (
    <Column>
      <VirtualList
        role="grid"
        label="Problems"
        data-autofocus
        count={problems.length}
        rowHeight={44}
        active={active}
        onActive={(index) => {
          setChosen(index);
          revealProblem(problems[index]!);
        }}
        onOpen={(index, by) => revealProblem(problems[index]!, by === "keyboard")}
        row={(index) => ({
          children: <ProblemCells problem={problems[index]!} isActive={index === active} />,
        })}
      />
    </Column>
  );
}
