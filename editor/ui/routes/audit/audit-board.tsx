import { CircleCheck, CircleDashed, Lightbulb, Lock, Pencil, Plus, Target } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import { auditStory, type AuditItem, type Status } from "#analysis";
import { PLAN_FILE } from "#schemas";
import {
  Button,
  IconButton,
  Select,
  Spacer,
  attempt,
  countOf,
  prompt,
  type Choice,
} from "../../kit/index.ts";
import { canEdit, getProject, getSnapshot, useSnapshot } from "../../state/index.ts";
import styles from "../board.module.css";
import { Notice, Row, Rows, Section } from "../board.tsx";
import { Meter } from "../meter.tsx";
import { editPlan, setStatus } from "./actions.ts";
import { editItem } from "./item-dialog.tsx";
import { PacingSection } from "./pacing-section.tsx";

const STATUSES: Choice<Status>[] = [
  { value: "idea", label: "Idea" },
  { value: "draft", label: "Draft" },
  { value: "done", label: "Done" },
];
const ICONS = { idea: Lightbulb, draft: CircleDashed, done: CircleCheck };

function ItemRow({ item, items }: { item: AuditItem; items: readonly AuditItem[] }): ReactNode {
  const { id, title, status, remark, waitsFor } = item;
  const isBlocked = status !== "done" && waitsFor.length > 0;
  const detail = (remark ?? isBlocked) && (
    <>
      {isBlocked && `Waits for: ${waitsFor.join(", ")}`}
      {remark && <span className={styles.remark}>{remark}</span>}
    </>
  );
  return (
    <Row
      icon={isBlocked ? Lock : ICONS[status]}
      tone={status === "done" ? "success" : undefined}
      title={title}
      detail={detail}
      to={item.isScene ? { node: id } : { file: PLAN_FILE }}
    >
      {(item.words > 0 || item.target !== undefined) && (
        <Meter count={item.words} total={item.target} noun="word" />
      )}
      <Select
        disabled={!canEdit()}
        aria-label={`Status of ${title}`}
        value={item.marked}
        options={STATUSES}
        onChange={(marked) => attempt(() => setStatus(item, marked))}
      />
      <IconButton
        icon={Pencil}
        disabled={!canEdit()}
        label={`Change the plan for ${title}`}
        onClick={() => attempt(() => editItem(items, item))}
      />
    </Row>
  );
}

async function askForTarget(target: number | undefined): Promise<void> {
  const read = (answer: string): number => Number(answer.replaceAll(/[\s,]/g, ""));
  const answer = await prompt({
    title: "Set a target for the whole story",
    label: "Words",
    action: "Set",
    value: target?.toString(),
    validate: (typed) =>
      Number.isSafeInteger(read(typed)) && read(typed) > 0
        ? undefined
        : "Give a whole number, such as 40000.",
  });
  if (answer) await editPlan({ path: ["words"], value: read(answer) });
}

export function AuditBoard(): ReactNode {
  const { snapshot } = useSnapshot(() => ({ snapshot: getSnapshot() }));
  const audit = useMemo(() => auditStory(snapshot, getProject().workspace.files().texts), [snapshot]);
  const { items, next } = audit;
  const done = items.filter(({ status }) => status === "done").length;
  const withStatus = (status: Status): AuditItem[] =>
    items.filter((item) => item.status === status && item !== next);
  const groups: [string, AuditItem[]][] = [
    ["Next", next ? [next] : []],
    ["Drafts", withStatus("draft")],
    ["Ideas", withStatus("idea")],
    ["Done", withStatus("done")],
  ];
  return (
    <div className={styles.board}>
      <div className={styles.head}>
        <h2>
          {items.length > 0 ? `${done} of ${countOf(items.length, "item")} done` : "Nothing is planned yet"}
        </h2>
        <Spacer />
        <Meter count={audit.words} total={audit.target} noun="word" />
        <IconButton
          icon={Target}
          disabled={!canEdit()}
          label="Set a target for the whole story"
          onClick={() => attempt(() => askForTarget(audit.target))}
        />
        <Button icon={Plus} disabled={!canEdit()} onClick={() => attempt(() => editItem(items))}>
          Plan an item
        </Button>
      </div>
      {audit.untracked > 0 && (
        <p className={styles.lead}>
          {countOf(audit.untracked, "scene is", "scenes are")} not in the plan. Give a scene a @status, or
          plan it here, to follow its progress.
        </p>
      )}
      {audit.problem && <Notice>{audit.problem}</Notice>}
      {groups.map(
        ([title, members]) =>
          members.length > 0 && (
            <Section key={title} title={title}>
              <Rows
                items={members.toSorted((a, b) => Number(!a.remark) - Number(!b.remark))}
                row={(item) => <ItemRow item={item} items={items} />}
              />
            </Section>
          ),
      )}
      <PacingSection rules={audit.pacing} />
    </div>
  );
}
