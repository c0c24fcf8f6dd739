import { CircleX, Flag, Flame, FlaskConical, X } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { routeTestsIn } from "#schemas";
import { Button, countOf, formatNumber } from "../kit/index.ts";
import { useSnapshot, getProject } from "../state/index.ts";
import { hideHeat, useHeat } from "./heat.ts";
import { useLive } from "./live.ts";
import { liveRoutes, liveTests, showRoutes } from "./state.ts";

/** The map and the preview come first. */
const FIRST_CHECK_AFTER_MS = 700;

function EndingsStatus(): ReactNode {
  const { result, isStale, isWorking } = useLive(liveRoutes, "totals");
  const endings = result?.endings ?? [];
  const tally = (wanted: string): number => endings.filter(({ verdict }) => verdict === wanted).length;
  let text = `${formatNumber(tally("reachable"))} of ${countOf(endings.length, "ending")} reachable`;
  if (tally("unknown") > 0) text += isWorking ? " so far…" : `, ${tally("unknown")} unknown`;
  if (endings.length === 0) text = "No endings yet";
  if (result?.findings.length) text += ` · ${countOf(result.findings.length, "finding")}`;
  if (isStale) text = isWorking ? "Checking endings…" : "Endings not checked";
  const color = !isStale && tally("impossible") > 0 ? "var(--warning)" : undefined;
  return (
    <Button variant="quiet" size="small" icon={Flag} style={{ color }} onClick={() => showRoutes("endings")}>
      {text}
    </Button>
  );
}

function TestsStatus(): ReactNode {
  const { result, isStale, isWorking } = useLive(liveTests);
  const results = isStale ? [] : (result?.results ?? []);
  const failed = results.filter(({ failure }) => failure).length;
  const verdict =
    failed > 0
      ? countOf(failed, "test fails", "tests fail")
      : countOf(results.length, "test passes", "tests pass");
  const waiting = isWorking ? "Running tests…" : "Tests not run";
  return (
    <Button
      variant="quiet"
      size="small"
      icon={failed > 0 ? CircleX : FlaskConical}
      style={{ color: failed > 0 ? "var(--error)" : undefined }}
      onClick={() => showRoutes("tests")}
    >
      {isStale ? waiting : verdict}
    </Button>
  );
}

export function RoutesStatus(): ReactNode {
  const [hasStarted, setStarted] = useState(false);
  const hasTests = useSnapshot(() => routeTestsIn(getProject().workspace.files()).length > 0);
  const heat = useHeat((state) => state.title);
  useEffect(() => {
    const timer = setTimeout(() => setStarted(true), FIRST_CHECK_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      {hasStarted && <EndingsStatus />}
      {hasStarted && hasTests && <TestsStatus />}
      {heat && (
        <Button
          variant="quiet"
          size="small"
          icon={Flame}
          aria-label={`Hide the heat map of ${heat}`}
          onClick={hideHeat}
        >
          Heat map: {heat} <X size={12} aria-hidden />
        </Button>
      )}
    </>
  );
}
