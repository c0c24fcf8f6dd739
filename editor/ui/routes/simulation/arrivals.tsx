import { useState, type ReactNode } from "react";
import type { Survey } from "#analysis";
import { foldName } from "#schemas";
import { Chart, Select, type Series } from "../../kit/index.ts";
import { getSnapshot } from "../../state/index.ts";
import styles from "../board.module.css";
import { Section } from "../board.tsx";
import { TIME_AXIS, titleOfNode } from "./charts.tsx";

const MOST_SERIES = 7;

function total({ values }: Series): number {
  return values.reduce<number>((sum, value) => sum + (value ?? 0), 0);
}

function added(values: Series["values"], more: Series["values"] = []): number[] {
  return values.map((value, index) => (value ?? 0) + (more[index] ?? 0));
}

function partnerOf(node: string): { name: string; color?: string } | undefined {
  const { nodes, declarations } = getSnapshot();
  return declarations.cast.get(foldName(nodes.get(node)?.partner ?? ""));
}

/** A series for each character, and for each scene that is about nobody. The rarest are put together. */
export function seriesByPerson(draws: readonly { node: string; values: Series["values"] }[]): Series[] {
  const byName = new Map<string, Series>();
  for (const { node, values } of draws) {
    const { name = titleOfNode(node), color } = partnerOf(node) ?? {};
    byName.set(name, {
      name,
      color,
      values: added(values, byName.get(name)?.values),
    });
  }
  const all = [...byName.values()].sort((a, b) => total(b) - total(a));
  if (all.length <= MOST_SERIES) return all;
  const rest = all.splice(MOST_SERIES - 1).map(({ values }) => values);
  return [
    ...all,
    {
      name: "Others",
      color: "var(--border-strong)",
      values: rest.reduce((sum, values) => added(sum, values)),
    },
  ];
}

function seriesOf({ arrivals, runs }: Survey, pool: string): Series[] {
  const own = arrivals.filter((arrival) => arrival.pool === pool);
  return seriesByPerson(
    own.map(({ node, counts }) => ({ node, values: counts.map((count) => count / runs) })),
  );
}

export function Arrivals({ survey }: { survey: Survey }): ReactNode {
  const [wanted, setPool] = useState("");
  const withPeopleFirst = survey.arrivals.toSorted(
    (a, b) => Number(!partnerOf(a.node)) - Number(!partnerOf(b.node)),
  );
  const pools = [...new Set(withPeopleFirst.map(({ pool }) => pool))];
  const pool = pools.includes(wanted) ? wanted : pools[0];
  if (pool === undefined) return null;
  const picker = (
    <Select
      aria-label="Pool"
      value={pool}
      options={pools.map((id) => ({ value: id, label: id }))}
      onChange={setPool}
    />
  );
  return (
    <Section title="Who arrives when" about="Draws from the pool in an average playthrough." tools={picker}>
      <div className={styles.card}>
        <Chart
          kind="columns"
          stacked
          label={`Draws from ${pool}`}
          pointsTitle={TIME_AXIS}
          points={survey.checkpoints}
          series={seriesOf(survey, pool)}
          format={(draws) => String(Number(draws.toFixed(2)))}
        />
      </div>
    </Section>
  );
}
