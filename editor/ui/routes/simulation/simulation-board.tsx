import { Flame } from "lucide-react";
import type { ReactNode } from "react";
import type { PuzzleSkill, Survey } from "#analysis";
import { hasNewGamePlus } from "#schemas";
import type { MapOverlay } from "../../graph/overlay.ts";
import { Button, Select, Spacer, countOf, formatShare, type Choice } from "../../kit/index.ts";
import { getSnapshot, useSnapshot } from "../../state/index.ts";
import styles from "../board.module.css";
import { LiveBoard, Rows, Section } from "../board.tsx";
import { showHeat } from "../heat.ts";
import { useLive } from "../live.ts";
import { WarningRow } from "../warning-row.tsx";
import { Arrivals } from "./arrivals.tsx";
import { EndingOdds, PlayTime, StatOverTime } from "./charts.tsx";
import { liveSurvey, useSettings } from "./settings.ts";

const RUNS = [1000, 5000, 20_000].map((runs) => ({
  value: String(runs),
  label: countOf(runs, "playthrough"),
}));

const SKILLS: Choice<PuzzleSkill>[] = [
  { value: "random", label: "Any puzzle skill" },
  { value: "novice", label: "Novices at puzzles" },
  { value: "casual", label: "Casual at puzzles" },
  { value: "expert", label: "Experts at puzzles" },
];

const GAMES = [1, 2, 3, 5, 10].map((game) => ({
  value: String(game),
  label: game === 1 ? "First game" : `Game ${game} in a row`,
}));

function heatOf({ visits, runs }: Survey): MapOverlay["heat"] {
  const counts = new Map(visits);
  return new Map(
    [...getSnapshot().nodes.keys()].map((id) => {
      const share = (counts.get(id) ?? 0) / runs;
      return [id, { share, label: formatShare(share) }];
    }),
  );
}

function Tools(): ReactNode {
  const { runs, playthrough, pursue, skill } = useSettings();
  const cast = useSnapshot(({ program }) => program.cast.filter(({ player }) => !player));
  const hasPuzzles = useSnapshot(({ program }) => program.puzzles.length > 0);
  const isLong = useSnapshot(({ program }) => hasNewGamePlus(program));
  const players = [
    { value: "", label: "Choosing at random" },
    ...cast.map(({ id, name }) => ({ value: id, label: `Pursuing ${name}` })),
  ];
  return (
    <>
      <Select
        aria-label="Players"
        value={cast.some(({ id }) => id === pursue) ? pursue : ""}
        options={players}
        onChange={(id) => useSettings.setState({ pursue: id })}
      />
      {hasPuzzles && (
        <Select
          aria-label="Puzzle skill"
          value={skill}
          options={SKILLS}
          onChange={(level) => useSettings.setState({ skill: level })}
        />
      )}
      {isLong && (
        <Select
          aria-label="Which game"
          value={String(playthrough)}
          options={GAMES}
          onChange={(game) => useSettings.setState({ playthrough: Number(game) })}
        />
      )}
      <Select
        aria-label="Playthroughs"
        value={String(runs)}
        options={RUNS}
        onChange={(count) => useSettings.setState({ runs: Number(count) })}
      />
      <Spacer />
      <Button icon={Flame} onClick={() => showHeat("visits", liveSurvey, heatOf)}>
        Heat map
      </Button>
    </>
  );
}

function Stoppages({ survey: { errors } }: { survey: Survey }): ReactNode {
  if (errors.length === 0) return null;
  return (
    <Section title="Stopped by an error">
      <Rows
        items={errors}
        row={(error) => <WarningRow {...error} often={`in ${countOf(error.runs, "playthrough")}`} />}
      />
    </Section>
  );
}

export function SimulationBoard(): ReactNode {
  const { result } = useLive(liveSurvey);
  const wanted = useSettings(({ runs }) => runs);
  const runs = result?.runs ?? 0;
  return (
    <LiveBoard
      live={liveSurvey}
      doing="Playing"
      progress={runs / wanted}
      headline={`What happens in ${countOf(runs, "playthrough")}`}
      tools={<Tools />}
    >
      {result && <Stoppages survey={result} />}
      {result && (
        <div className={styles.pair}>
          <EndingOdds survey={result} />
          <StatOverTime survey={result} />
          <PlayTime survey={result} />
          <Arrivals survey={result} />
        </div>
      )}
    </LiveBoard>
  );
}
