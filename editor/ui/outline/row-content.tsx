import { ChevronDown, ChevronRight } from "lucide-react";
import { memo, type ReactNode } from "react";
import { chapterName } from "#edits";
import { foldName } from "#schemas";
import { Badge, KindIcon, formatNumber } from "../kit/index.ts";
import { SeverityIcon } from "../problems/severity-icon.tsx";
import { tallyOf } from "../problems/tally.ts";
import { useSnapshot } from "../state/index.ts";
import styles from "./outline.module.css";
import type { Row } from "./rows.ts";

export const ChapterContent = memo(function ChapterContent({ row }: { row: Row }): ReactNode {
  const severity = useSnapshot((snapshot) => tallyOf(snapshot.diagnostics).byFile.get(row.file));
  const Chevron = row.isOpen ? ChevronDown : ChevronRight;
  return (
    <>
      <Chevron size={14} aria-hidden />
      <span className={styles.name}>{chapterName(row.file)}</span>
      {severity && !row.isOpen && <SeverityIcon severity={severity} />}
      <span className={styles.count}>{formatNumber(row.size ?? 0)}</span>
    </>
  );
});

export const NodeContent = memo(function NodeContent({ id }: { id: string }): ReactNode {
  const { name, title, kind, severity, isStart } = useSnapshot(({ nodes, diagnostics, declarations }) => ({
    name: nodes.get(id)?.name,
    title: nodes.get(id)?.title,
    kind: nodes.get(id)?.kind,
    severity: tallyOf(diagnostics).byNode.get(id),
    isStart: foldName(declarations.settings.start) === id,
  }));
  return (
    <>
      {kind && <KindIcon kind={kind} />}
      <span className={styles.name} title={name} aria-label={title && `${title}, ${name}`}>
        {title || name}
      </span>
      {isStart && <Badge>start</Badge>}
      {severity && <SeverityIcon severity={severity} />}
    </>
  );
});
