import type { ReactNode } from "react";
import {
  Area,
  Bar,
  CartesianGrid,
  ComposedChart,
  LabelList,
  Line,
  ReferenceLine,
  ResponsiveContainer,
  Tooltip,
  XAxis,
  YAxis,
} from "recharts";
import { formatNumber } from "../format.ts";
import styles from "./chart.module.css";
import { colorOf, type ChartProps } from "./types.ts";

interface PlotProps extends ChartProps {
  /** The index of a series to bring out. */
  singled?: number;
}

interface Row {
  point: string | number;
  index: number;
}

const TICK = { fill: "var(--text-muted)", fontSize: 11 };
/** Keeps a label readable where a line crosses it. */
const HALO = { stroke: "var(--surface)", strokeWidth: 3, paintOrder: "stroke" };
const AXIS = { tick: TICK, tickLine: false, axisLine: false };
/** Bands share this, because they mostly overlap. */
const BAND_OPACITY = 0.22;
const LONGEST_NAME = 24;

function shorten(name: string): string {
  const short = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
  // The axis would break a name at its spaces.
  return short.replaceAll(" ", "\u00a0");
}

function Readout({ chart, index }: { chart: ChartProps; index: number }): ReactNode {
  const { points, pointsTitle, series, format = formatNumber } = chart;
  return (
    <div className={styles.readout}>
      <strong>{pointsTitle ? `${pointsTitle}: ${points[index]}` : points[index]}</strong>
      {series.map((one, order) => {
        const [value, spread] = [one.values[index], one.spread?.[index]];
        if (typeof value !== "number") return null;
        return (
          <span key={order}>
            <i style={{ background: colorOf(one, order) }} />
            {one.name} <b>{format(value)}</b>
            {spread && `(${format(spread[0])} to ${format(spread[1])})`}
          </span>
        );
      })}
    </div>
  );
}

function drawSeries({ kind, series, stacked, singled, format = formatNumber }: PlotProps): ReactNode[] {
  // A bar of no length would get no label.
  const hasLabels = kind === "bars" && !stacked;
  return series.flatMap((one, order) => {
    const color = colorOf(one, order);
    const isFaded = singled !== undefined && singled !== order;
    const shared = {
      opacity: isFaded ? 0.2 : 1,
      dataKey: ({ index }: Row) => one.values[index],
      isAnimationActive: false,
    };
    if (kind !== "lines") {
      return (
        <Bar
          key={order}
          {...shared}
          fill={color}
          maxBarSize={40}
          minPointSize={hasLabels ? 1 : 0}
          stackId={stacked ? "all" : undefined}
        >
          {hasLabels && <LabelList position="right" {...TICK} formatter={(value) => format(Number(value))} />}
        </Bar>
      );
    }
    const band = { ...shared, dataKey: ({ index }: Row) => one.spread?.[index], activeDot: false };
    return [
      one.spread && !isFaded && (
        <Area
          key={`band ${order}`}
          {...band}
          stroke="none"
          fill={color}
          fillOpacity={singled === undefined ? BAND_OPACITY / series.length : BAND_OPACITY}
        />
      ),
      <Line key={order} {...shared} stroke={color} strokeWidth={2} dot={false} />,
    ];
  });
}

export function Plot(chart: PlotProps): ReactNode {
  const { kind, points, range, marks = [], format = formatNumber } = chart;
  const isSideways = kind === "bars";
  const rows = points.map((point, index): Row => ({ point, index }));
  const pointAxis = { ...AXIS, type: "category", dataKey: "point" } as const;
  const valueAxis = { ...AXIS, type: "number", domain: range, niceTicks: "snap125" } as const;
  return (
    <ResponsiveContainer>
      <ComposedChart
        data={rows}
        layout={isSideways ? "vertical" : "horizontal"}
        margin={{ top: isSideways ? 4 : 8, right: isSideways ? 52 : 12, bottom: 4, left: 0 }}
        barCategoryGap={isSideways ? 4 : "10%"}
        accessibilityLayer={false}
      >
        {!isSideways && <CartesianGrid vertical={false} stroke="var(--border)" />}
        {isSideways ? <XAxis {...valueAxis} hide /> : <XAxis {...pointAxis} height={20} minTickGap={24} />}
        {isSideways ? (
          <YAxis {...pointAxis} width="auto" interval={0} tickFormatter={(name) => shorten(String(name))} />
        ) : (
          <YAxis {...valueAxis} width={44} tickFormatter={(value: number) => format(value)} />
        )}
        {marks.map(({ label, value }) => (
          <ReferenceLine
            key={label}
            {...(isSideways ? { x: value } : { y: value })}
            stroke="var(--border-strong)"
            strokeDasharray="3 3"
            label={{ ...TICK, ...HALO, value: label, position: "insideBottomRight" }}
          />
        ))}
        {drawSeries(chart)}
        <Tooltip
          isAnimationActive={false}
          cursor={kind === "lines" && { stroke: "var(--border-strong)" }}
          wrapperStyle={{ zIndex: 1 }}
          content={({ active, activeIndex }) =>
            active && <Readout chart={chart} index={Number(activeIndex)} />
          }
        />
      </ComposedChart>
    </ResponsiveContainer>
  );
}
