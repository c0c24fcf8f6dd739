import { useEffect, useState } from "react";
import type { ReactNode } from "react";
import { Button, Chart, Progress, attempt, getProject } from "#ui";
import type { Challenges } from "../types.ts";
import styles from "./challenges.module.css";
import type { FloorFigures } from "./jobs.ts";

const SERIES = { needed: "Score to pass", casual: "A casual player", expert: "An expert" };
/** The chart is drawn again after so many floors. */
const BATCH = 10;

/** How hard each floor is: the score that it asks for, beside what two simulated players score there. */
export function Curve({ data, onPick }: { data: Challenges; onPick: (floor: number) => void }): ReactNode {
  const [floors, setFloors] = useState<FloorFigures[]>([]);
  const total = data.tower.length;
  useEffect(() => {
    let isWanted = true;
    attempt(async () => {
      const found: FloorFigures[] = [];
      while (found.length < data.tower.length) {
        const figures = await getProject().pipeline.ask("challengeFloor", { floor: found.length + 1 });
        if (!figures || !isWanted) return;
        found.push(figures);
        if (found.length % BATCH === 0 || found.length === data.tower.length) setFloors([...found]);
      }
    });
    return () => {
      isWanted = false;
    };
  }, [data]);

  const unsolved = floors.flatMap(({ isSolvable }, index) => (isSolvable ? [] : index + 1));
  const series = (["needed", "casual", "expert"] as const).map((key) => ({
    name: SERIES[key],
    values: data.tower.map((_, index) => (floors[index] ? Math.round(floors[index][key]) : null)),
  }));
  return (
    <section>
      <h2>Difficulty curve</h2>
      <Chart
        label="Scores by floor"
        kind="lines"
        points={data.tower.map((_, index) => index + 1)}
        pointsTitle="Floor"
        series={series}
        range={[0, 100]}
        height={220}
      />
      {floors.length < total && <Progress label="Playing the floors" value={floors.length / total} />}
      {floors.length >= total && unsolved.length === 0 && (
        <p className={styles.muted}>Every floor has an answer that reaches its goal in time.</p>
      )}
      {unsolved.map((floor) => (
        <Button key={floor} onClick={() => onPick(floor)}>
          Floor {floor} is not solvable
        </Button>
      ))}
    </section>
  );
}
