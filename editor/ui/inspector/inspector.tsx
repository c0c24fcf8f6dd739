import { ListTree, Plus } from "lucide-react";
import { useEffect, useLayoutEffect, useRef, type ReactNode } from "react";
import { useShallow } from "zustand/shallow";
import type { NodeKind } from "#schemas";
import { Button, Column, EmptyState, KindIcon, Menu, Segmented, Toolbar } from "../kit/index.ts";
import { registerCommands } from "../state/index.ts";
import { BeatList } from "./beats/beat-list.tsx";
import { addItems } from "./beats/menus.ts";
import { NewBeat } from "./beats/new-beat.tsx";
import { inspectorCommands } from "./commands.ts";
import { Details } from "./details.tsx";
import { CharContext } from "./fields/story-context.ts";
import styles from "./inspector.module.css";
import { follow } from "./state/follow.ts";
import { useProblems } from "./state/problems.ts";
import { partnerOf, useInspector } from "./state/store.ts";

const TABS = [
  { value: "beats", label: "Beats" },
  { value: "details", label: "Details" },
] as const;

function CurrentDetails(): ReactNode {
  const tree = useInspector(({ node }) => node?.tree);
  return tree?.head && <Details tree={tree} />;
}

function NodeView({ name, kind }: { name: string; kind: NodeKind }): ReactNode {
  const { tab, draft, partner, isEmpty, headerEnd } = useInspector(
    useShallow(({ tab, draft, node, beats }) => ({
      tab,
      draft,
      partner: partnerOf({ node }),
      isEmpty: beats.length === 0,
      headerEnd: node?.tree.header.at(-1)?.line ?? 0,
    })),
  );
  const problems = useProblems(name);
  const addButton = useRef<HTMLButtonElement>(null);
  const wantsFocus = useInspector((state) => isEmpty && state.focus !== undefined);
  useEffect(() => {
    if (!wantsFocus) return;
    useInspector.setState({ focus: undefined });
    addButton.current?.focus();
  }, [wantsFocus]);
  const firstBeat = (
    <Menu items={() => addItems({})}>
      <Button icon={Plus}>Add the first beat</Button>
    </Menu>
  );

  return (
    <CharContext value={partner}>
      <Toolbar label="Scene" className={styles.toolbar}>
        <KindIcon kind={kind} />
        <h2>{name}</h2>
        <Segmented
          label="Show"
          value={tab}
          options={TABS}
          onChange={(next) => useInspector.setState({ tab: next })}
        />
        <Menu align="end" items={() => addItems({})}>
          <Button
            ref={addButton}
            size="small"
            icon={Plus}
            aria-label="Add a beat"
            data-autofocus={isEmpty || tab === "details" || undefined}
          >
            Add
          </Button>
        </Menu>
      </Toolbar>
      {Array.from(
        problems,
        ([line, { severity, message }]) =>
          line <= headerEnd && (
            <p key={line} className={styles.problem} data-severity={severity}>
              {message}
            </p>
          ),
      )}
      {/* Above the beats, because a notice would hide it at the foot. */}
      {draft && <NewBeat key={draft.kind === "jump" ? "->" : draft.kind.name} {...draft} />}
      {tab === "details" && <CurrentDetails />}
      {tab === "beats" && !isEmpty && <BeatList problems={problems} />}
      {tab === "beats" && isEmpty && (
        <div className={styles.blank}>
          {!draft && (
            <EmptyState title="Nothing happens here yet" action={firstBeat}>
              Add dialogue, narration, options and stage directions, one beat at a time.
            </EmptyState>
          )}
        </div>
      )}
    </CharContext>
  );
}

export function Inspector(): ReactNode {
  useLayoutEffect(follow, []);
  useEffect(() => registerCommands(inspectorCommands()), []);
  const { name, kind, visit } = useInspector(
    useShallow(({ node, visit }) => ({
      name: node?.tree.head?.name.text,
      kind: node?.tree.head?.kind,
      visit,
    })),
  );
  if (!name || !kind) {
    return (
      <EmptyState icon={ListTree} title="No scene is selected">
        Pick one on the map or in the outline, and write it here with forms.
      </EmptyState>
    );
  }
  return (
    <Column>
      <NodeView key={visit} name={name} kind={kind} />
    </Column>
  );
}
