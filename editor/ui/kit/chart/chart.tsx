import { VisuallyHidden } from "radix-ui";
import { Suspense, lazy, useState, type ReactNode } from "react";
import { formatNumber } from "../format.ts";
import styles from "./chart.module.css";
import { colorOf, type ChartProps } from "./types.ts";

const Plot = lazy(async () => ({ default: (await import("./plot.tsx")).Plot }));

const BAR_ROW_HEIGHT = 26;
const USUAL_HEIGHT = 200;

function Figures({ label, points, pointsTitle, series, format = formatNumber }: ChartProps): ReactNode {
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          <th scope="col">{pointsTitle ?? "Name"}</th>
          {series.map(({ name }, column) => (
            <th key={column} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {points.map((point, row) => (
          <tr key={row}>
            <th scope="row">{point}</th>
            {series.map(({ values, spread }, column) => (
              <td key={column}>
                {typeof values[row] === "number" && format(values[row])}
                {spread?.[row] && ` (${spread[row].map((edge) => format(edge)).join(" to ")})`}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Fills its parent's width. A screen reader gets the same figures as a table. */
export function Chart(props: ChartProps): ReactNode {
  const { kind, points, pointsTitle, series, stacked } = props;
  const [singled, setSingled] = useState<number>();
  const rows = points.length * (stacked ? 1 : Math.max(1, series.length * 0.6));
  const height = props.height ?? (kind === "bars" ? rows * BAR_ROW_HEIGHT + 8 : USUAL_HEIGHT);
  return (
    <div className={styles.chart}>
      <div aria-hidden>
        <div style={{ height }}>
          <Suspense>
            <Plot {...props} singled={singled} />
          </Suspense>
        </div>
        {kind !== "bars" && pointsTitle && <div className={styles.axisTitle}>{pointsTitle}</div>}
        {series.length > 1 && (
          <div className={styles.legend}>
            {series.map((one, index) => (
              <span
                key={index}
                onPointerEnter={() => setSingled(index)}
                onPointerLeave={() => setSingled(undefined)}
              >
                <i style={{ background: colorOf(one, index) }} />
                {one.name}
              </span>
            ))}
          </div>
        )}
      </div>
      <VisuallyHidden.Root asChild>
        <div>
          <Figures {...props} />
        </div>
      </VisuallyHidden.Root>
    </div>
  );
}
