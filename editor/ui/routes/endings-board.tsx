import { CircleCheck, CircleHelp, CircleX, Flag, FlaskConical, Play } from "lucide-react";
import type { ReactNode } from "react";
import { describeChain } from "#analysis";
import type { NodeVerdict } from "#analysis";
import { PROJECT_FILE, foldName } from "#schemas";
import { Badge, Button, EmptyState, IconButton, attempt, countOf, formatNumber } from "../kit/index.ts";
import { playFrom } from "../preview/preview-state.ts";
import { canEdit, getSnapshot, runCommand } from "../state/index.ts";
import { LiveBoard, Row, Rows, Section } from "./board.tsx";
import { useLive } from "./live.ts";
import { liveRoutes } from "./state.ts";
import { saveTest } from "./tests/route-files.ts";
import { WarningRow } from "./warning-row.tsx";

const LOOKS = {
  impossible: { icon: CircleX, tone: "error", label: "Impossible", rank: 0 },
  unknown: { icon: CircleHelp, tone: "warning", label: "Unknown", rank: 1 },
  reachable: { icon: CircleCheck, tone: "success", label: "Reachable", rank: 2 },
} as const;

function detailOf(node: NodeVerdict, isWorking: boolean): string {
  if (node.verdict === "reachable" && node.after) {
    const titles = node.after.map((name) => getSnapshot().nodes.get(foldName(name))?.title ?? name);
    return `On a later playthrough: New Game+ after ${describeChain(titles)}`;
  }
  if (node.verdict === "reachable") return `By a route of ${countOf(node.choose.length, "choice")}`;
  if (node.verdict === "unknown" && isWorking) return "Still searching";
  const reason = node.reason ?? "the search found no route, and no proof that there is none";
  return reason.replace(/^./, (first) => first.toUpperCase());
}

function VerdictRow({ node, isWorking }: { node: NodeVerdict; isWorking: boolean }): ReactNode {
  const { icon, tone, label } = LOOKS[node.verdict];
  const place = { node: foldName(node.id), at: 0 };
  // A recorded route names its ending by itself.
  const expectations = getSnapshot().nodes.get(place.node)?.kind === "date" ? [`visits(${node.id}) > 0`] : [];
  return (
    <Row icon={icon} tone={tone} title={node.title} detail={detailOf(node, isWorking)} to={place}>
      <Badge tone={tone}>{node.verdict === "reachable" && node.after ? "New Game+" : label}</Badge>
      {node.verdict === "reachable" && (
        <>
          <IconButton
            icon={Play}
            label={`Play the route to ${node.title}`}
            onClick={() => playFrom({ seed: node.seed, choose: node.choose, to: place })}
          />
          <IconButton
            icon={FlaskConical}
            disabled={!canEdit()}
            label={`Keep the route to ${node.title} as a test`}
            onClick={() =>
              attempt(() => saveTest(node.id, { seed: node.seed, choose: node.choose }, expectations))
            }
          />
        </>
      )}
    </Row>
  );
}

function reachableOf(nodes: readonly NodeVerdict[], noun: string): string {
  return `${formatNumber(nodes.filter(({ verdict }) => verdict === "reachable").length)} of ${countOf(nodes.length, noun)} reachable`;
}

export function EndingsBoard(): ReactNode {
  const { result, isStale, isWorking } = useLive(liveRoutes);
  const { endings = [], dates = [], findings = [] } = result ?? {};
  const list = (nodes: NodeVerdict[]): ReactNode => (
    <Rows
      items={nodes.toSorted((a, b) => LOOKS[a.verdict].rank - LOOKS[b.verdict].rank)}
      row={(node) => <VerdictRow node={node} isWorking={isWorking} />}
    />
  );
  if (!isStale && endings.length + dates.length + findings.length === 0) {
    return (
      <EmptyState
        icon={Flag}
        title="No endings yet"
        action={
          <Button disabled={!canEdit()} onClick={() => runCommand("map.add-ending")}>
            Add an ending
          </Button>
        }
      >
        Each ending and date is listed here with a route that leads to it, or with the reason why none can.
      </EmptyState>
    );
  }
  return (
    <LiveBoard
      live={liveRoutes}
      doing="Searching"
      progress={result?.progress}
      headline={reachableOf(endings, "ending")}
    >
      {endings.length > 0 && <Section title="Endings">{list(endings)}</Section>}
      {findings.length > 0 && (
        <Section title="Findings" about="Each is proved. There may be others that could not be.">
          <Rows items={findings} row={(finding) => <WarningRow {...finding} file={PROJECT_FILE} />} />
        </Section>
      )}
      {dates.length > 0 && (
        <Section title="Dates" about={reachableOf(dates, "date")}>
          {list(dates)}
        </Section>
      )}
    </LiveBoard>
  );
}
