export interface Series {
  name: string;
  /** A CSS colour. Without one, the series takes the next of the theme's. */
  color?: string;
  /** One for each of the chart's `points`. Null leaves a gap. */
  values: readonly (number | null)[];
  /** For lines: the low and high edge of a band around each value. */
  spread?: readonly (readonly [number, number] | null)[];
}

export interface ChartProps {
  /** What it shows, for those who cannot see it. */
  label: string;
  /** "bars" lie on their side with a row for each point, which suits names. */
  kind: "bars" | "columns" | "lines";
  points: readonly (string | number)[];
  series: readonly Series[];
  /** What the points are, such as "Choices made". */
  pointsTitle?: string;
  stacked?: boolean;
  /** The ends of the value axis. Without them it fits the values. */
  range?: [number, number];
  /** Named values, each drawn as a dashed line. */
  marks?: readonly { label: string; value: number }[];
  format?: (value: number) => string;
  /** In pixels. Bars take what their rows need. */
  height?: number;
}

const PALETTE = ["accent", "ending", "date", "warning", "scene", "error", "text-muted"];

export function colorOf({ color }: Series, index: number): string {
  return color ?? `var(--${PALETTE[index % PALETTE.length]})`;
}
