import {
  CircleCheck,
  CircleDashed,
  CircleDot,
  CircleX,
  FlaskConical,
  Flame,
  Play,
  Trash2,
} from "lucide-react";
import type { ReactNode } from "react";
import type { CoverageReport, TestResult, TestsReport } from "#analysis";
import type { MapOverlay } from "../../graph/overlay.ts";
import { Button, EmptyState, IconButton, attempt, countOf } from "../../kit/index.ts";
import { playFromPlace } from "../../preview/play-from-here.ts";
import { playFrom } from "../../preview/preview-state.ts";
import { canEdit, getSnapshot, reveal, runCommand } from "../../state/index.ts";
import styles from "../board.module.css";
import { LiveBoard, Row, Rows, Section } from "../board.tsx";
import { showHeat } from "../heat.ts";
import { useLive } from "../live.ts";
import { Meter } from "../meter.tsx";
import { ORIGIN, liveTests } from "../state.ts";
import { deleteRoute, routeName } from "./route-files.ts";

const KINDS = { scene: "Scene", option: "Option", line: "Line" };

function TestRow({ test: { file, start, ending, failure } }: { test: TestResult }): ReactNode {
  const name = routeName(file);
  const passed = ending === undefined ? "Passes" : `Passes, and reaches the ending "${ending}"`;
  const place = failure?.place;
  return (
    <Row
      icon={failure ? CircleX : CircleCheck}
      tone={failure ? "error" : "success"}
      title={name}
      detail={failure ? `Line ${failure.line}: ${failure.message}` : passed}
      to={{ file, line: failure?.line }}
    >
      {place && (
        <Button size="small" onClick={() => reveal(place, ORIGIN)}>
          Where it left the path
        </Button>
      )}
      <IconButton icon={Play} label={`Play ${name}`} onClick={() => playFrom(start)} />
      <IconButton
        icon={Trash2}
        disabled={!canEdit()}
        label={`Delete ${name}`}
        onClick={() => attempt(() => deleteRoute(file))}
      />
    </Row>
  );
}

function heatOf({ coverage }: TestsReport): MapOverlay["heat"] {
  return new Map(
    coverage.uncovered.map(({ kind, place }) => [
      place.node,
      kind === "scene" ? { share: 1, label: "Untested" } : { share: 0.35, label: "Partly tested" },
    ]),
  );
}

function Coverage({
  coverage: { scenes, options, lines, uncovered },
}: {
  coverage: CoverageReport;
}): ReactNode {
  const onMap = (
    <Button size="small" icon={Flame} onClick={() => showHeat("what is untested", liveTests, heatOf)}>
      Show on the map
    </Button>
  );
  return (
    <>
      <Section title="Coverage" tools={uncovered.length > 0 && onMap}>
        <div className={`${styles.card} ${styles.meters}`}>
          <Meter count={scenes[0]} total={scenes[1]} noun="scene" />
          <Meter count={options[0]} total={options[1]} noun="option" />
          <Meter count={lines[0]} total={lines[1]} noun="line" />
        </div>
      </Section>
      {uncovered.length > 0 && (
        <Section title="What no test covers">
          <Rows
            items={uncovered}
            row={({ kind, text, place }) => (
              <Row
                icon={CircleDashed}
                title={text}
                detail={
                  kind === "scene"
                    ? KINDS[kind]
                    : `${KINDS[kind]} in ${getSnapshot().nodes.get(place.node)?.name}`
                }
                to={place}
              >
                <IconButton
                  icon={Play}
                  label="Play from here"
                  onClick={() => attempt(() => playFromPlace(place))}
                />
              </Row>
            )}
          />
        </Section>
      )}
    </>
  );
}

export function TestsBoard(): ReactNode {
  const { result } = useLive(liveTests);
  const results = result?.results ?? [];
  const failed = results.filter(({ failure }) => failure);
  const record = (
    <Button size="small" icon={CircleDot} disabled={!canEdit()} onClick={() => runCommand("routes.record")}>
      Record what the preview has played
    </Button>
  );
  if (result && results.length === 0) {
    return (
      <EmptyState icon={FlaskConical} title="No route tests yet" action={record}>
        Play a route in the preview, then record it. It is played again after each edit, and tells you when it
        no longer gets there.
      </EmptyState>
    );
  }
  return (
    <LiveBoard
      live={liveTests}
      doing="Running"
      headline={`${results.length - failed.length} of ${countOf(results.length, "route test")} passing`}
    >
      <Section title="Tests" tools={record}>
        <Rows
          items={[...failed, ...results.filter(({ failure }) => !failure)]}
          row={(test) => <TestRow test={test} />}
        />
      </Section>
      {result && <Coverage coverage={result.coverage} />}
    </LiveBoard>
  );
}
