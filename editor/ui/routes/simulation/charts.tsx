import { useMemo, type ReactNode } from "react";
import { SECONDS_A_CHOICE, SECONDS_A_PUZZLE, WORDS_A_MINUTE, spreadOf, type Survey } from "#analysis";
import { foldName } from "#schemas";
import { Chart, Select, formatShare, type Series } from "../../kit/index.ts";
import { getSnapshot, useSnapshot } from "../../state/index.ts";
import styles from "../board.module.css";
import { Section } from "../board.tsx";
import { chosenStat, statsOf, useSettings } from "./settings.ts";

export const TIME_AXIS = "Choices made";
const MOST_BARS = 40;
const MOST_COLUMNS = 14;
/** In seconds. */
const ROUND_TIMES = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600];

export function titleOfNode(id: string): string {
  const node = getSnapshot().nodes.get(foldName(id));
  return node?.title ?? node?.name ?? id;
}

export function EndingOdds({ survey: { endings, unfinished, runs } }: { survey: Survey }): ReactNode {
  const sorted = endings.toSorted((a, b) => b[1] - a[1]);
  const rows = sorted.slice(0, MOST_BARS).map(([name, count]) => ({ name: titleOfNode(name), count }));
  const rest = sorted.slice(MOST_BARS);
  if (rest.length > 0)
    rows.push({ name: `${rest.length} others`, count: rest.reduce((sum, [, count]) => sum + count, 0) });
  if (unfinished > 0) rows.push({ name: "No ending", count: unfinished });
  const series = [
    { name: "Playthroughs", color: "var(--ending)", values: rows.map(({ count }) => count / runs) },
  ];
  return (
    <Section title="Ending odds" about="An ending that these players miss may still be reachable.">
      <div className={styles.card}>
        <Chart
          kind="bars"
          label="Ending odds"
          pointsTitle="Ending"
          points={rows.map(({ name }) => name)}
          series={series}
          format={formatShare}
        />
      </div>
    </Section>
  );
}

export function StatOverTime({ survey }: { survey: Survey }): ReactNode {
  const { variables, cast } = useSnapshot(({ program }) => ({
    variables: program.variables,
    cast: program.cast,
  }));
  const stats = useMemo(() => statsOf({ variables, cast }), [variables, cast]);
  const stat = useSettings((settings) => chosenStat(stats, settings.stat));
  if (stats.size === 0) return null;

  const series = survey.stats.map(({ name, spreads }): Series => {
    const owner = cast.find(({ id }) => name.startsWith(`${id}.`));
    return {
      name: owner?.name ?? name,
      color: owner?.color,
      values: spreads.map(([, median]) => median),
      spread: spreads.map(([low, , high]) => [low, high]),
    };
  });
  const marks = stats
    .get(stat)?.[0]
    ?.levels?.slice(1)
    .map(({ name, from }) => ({ label: name, value: from }));
  const options = [...stats.keys()].map((name) => ({ value: name, label: name }));
  const picker = (
    <Select
      aria-label="Stat"
      value={stat}
      options={options}
      onChange={(name) => useSettings.setState({ stat: name })}
    />
  );
  return (
    <Section
      title="Over time"
      about="The line is the median, and the band holds 8 in 10 playthroughs."
      tools={picker}
    >
      <div className={styles.card}>
        <Chart
          kind="lines"
          label={`${stat} over time`}
          pointsTitle={TIME_AXIS}
          points={survey.checkpoints}
          series={series}
          marks={marks}
          height={260}
        />
      </div>
    </Section>
  );
}

function formatSeconds(exact: number): string {
  const seconds = Math.round(exact);
  const parts = [
    [Math.floor(seconds / 3600), "h"],
    [Math.floor(seconds / 60) % 60, "min"],
    [seconds < 600 ? seconds % 60 : 0, "s"],
  ];
  return parts.flatMap((part) => (part[0] ? part.join(" ") : [])).join(" ") || "0 s";
}

export function PlayTime({ survey: { minutes } }: { survey: Survey }): ReactNode {
  const times = minutes.map((time) => time * 60);
  const span = times.at(-1)! - times[0]!;
  const width =
    ROUND_TIMES.find((round) => span / round < MOST_COLUMNS) ?? Math.ceil(span / MOST_COLUMNS / 3600) * 3600;
  const first = Math.floor(times[0]! / width);
  const counts = Array<number>(Math.floor(times.at(-1)! / width) - first + 1).fill(0);
  for (const time of times) counts[Math.floor(time / width) - first]!++;
  const [low, median, high] = spreadOf(times).map(formatSeconds);
  const spread = low === high ? "" : `, and 8 in 10 take ${low} to ${high}`;
  return (
    <Section title="Play time" about={`The median is ${median}${spread}.`}>
      <div className={styles.card}>
        <Chart
          kind="columns"
          label="Play time"
          pointsTitle={`At ${WORDS_A_MINUTE} words a minute, ${SECONDS_A_CHOICE} s a choice and ${SECONDS_A_PUZZLE} s a puzzle`}
          points={counts.map((_, index) => formatSeconds((first + index) * width))}
          series={[{ name: "Playthroughs", values: counts.map((count) => count / times.length) }]}
          format={formatShare}
        />
      </div>
    </Section>
  );
}
