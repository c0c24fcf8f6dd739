import { memo, type CSSProperties, type ReactNode } from "react";
import { Chart, useSnapshot } from "#ui";
import { tasteCell } from "../../balance/gaps.ts";
import { TOO_ALIKE } from "../../balance/likeness.ts";
import type { Likeness } from "../../balance/likeness.ts";
import { FORM_TASTES } from "../../scoring/index.ts";
import type { Taste } from "../../scoring/index.ts";
import { useLexicon } from "../use-lexicon.ts";
import styles from "./balance.module.css";
import { goToCell } from "./go-to.ts";
import { WhyButton } from "./grades.tsx";
import { Page } from "./pieces.tsx";
import { useReport } from "./use-report.ts";

const SHOWN_PAIRS = 5;

function useNames(): (id: string) => string {
  const cast = useSnapshot(({ declarations }) => declarations.cast);
  return (id) => cast.get(id)?.name ?? id;
}

function usePairNames(): (likeness: Likeness) => string {
  const nameOf = useNames();
  return ({ pair }) => pair.map(nameOf).join(" and ");
}

function Weight({ taste, column, value }: { taste: Taste; column: string; value: number }): ReactNode {
  const bar = { "--size": `${Math.abs(value) * 100}%` } as CSSProperties;
  return (
    <td
      style={bar}
      data-negative={value < 0 || undefined}
      onClick={() => goToCell(tasteCell(taste.character, column))}
    >
      {value}
    </td>
  );
}

const Weights = memo(function Weights(props: {
  tastes: ReadonlyMap<string, Taste>;
  tags: readonly string[];
  puzzle?: string;
}): ReactNode {
  const nameOf = useNames();
  const tastes = [...props.tastes.values()];
  const forms = FORM_TASTES.filter((form) => tastes.some((taste) => taste.form[form]));
  const rowOf = (column: string, valueOf: (taste: Taste) => number | undefined): ReactNode => (
    <tr key={column}>
      <th scope="row" title={column}>
        {column}
      </th>
      {tastes.map((taste) => (
        <Weight key={taste.character} taste={taste} column={column} value={valueOf(taste) ?? 0} />
      ))}
    </tr>
  );
  return (
    <table className={styles.weights} aria-label="Tastes side by side">
      <thead>
        <tr>
          <th scope="col">Weight</th>
          {tastes.map(({ character }) => (
            <th key={character} scope="col">
              {nameOf(character)}
              <WhyButton id={character} name={nameOf(character)} puzzle={props.puzzle} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{props.tags.map((tag) => rowOf(tag, ({ weights }) => weights[tag]))}</tbody>
      <tbody>{forms.map((name) => rowOf(name, ({ form }) => form[name]))}</tbody>
    </table>
  );
});

function TooAlike({ pairs }: { pairs: readonly Likeness[] }): ReactNode {
  const namesOf = usePairNames();
  const alike = pairs.filter(({ value }) => value >= TOO_ALIKE).slice(0, SHOWN_PAIRS);
  if (alike.length === 0) return <p>No two tastes are too alike. The closest are {namesOf(pairs[0]!)}.</p>;
  return (
    <ul className={styles.cards} aria-label="Tastes that are too alike">
      {alike.map((likeness) => (
        <li key={likeness.pair.join()} className={styles.card}>
          <strong>{namesOf(likeness)} are too alike: a poem for one pleases the other.</strong>
          <p>
            {likeness.sharedLoves.length > 0
              ? `Both love ${likeness.sharedLoves.join(", ")}. Leave each of those to one of them.`
              : "Let one of them hate a category that the other loves, or pull their weights apart."}
          </p>
        </li>
      ))}
    </ul>
  );
}

export function Tastes({ puzzle }: { puzzle?: string }): ReactNode {
  const report = useReport("balanceLikeness", {});
  const { tastes, tags } = useLexicon();
  const namesOf = usePairNames();
  const closest = report?.pairs.slice(0, SHOWN_PAIRS) ?? [];
  return (
    <Page report={report}>
      {report && closest.length > 0 && <TooAlike pairs={report.pairs} />}
      <Weights tastes={tastes} tags={tags} puzzle={puzzle} />
      {closest.length > 0 && (
        <>
          <h2>How alike they rank the words</h2>
          <Chart
            kind="bars"
            label="The most alike tastes"
            points={closest.map(namesOf)}
            series={[{ name: "Likeness", values: closest.map(({ value }) => Math.round(value * 100)) }]}
            range={[0, 100]}
            marks={[{ label: "Too alike", value: TOO_ALIKE * 100 }]}
            format={(value) => `${value}%`}
          />
        </>
      )}
    </Page>
  );
}
