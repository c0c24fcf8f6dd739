import { schema } from "#language";
import { byCharacter } from "#poetry/building";
import type { Building } from "#poetry/building";
import type { LineArrangeFile } from "./format.ts";
import type { Line, LineArrangeConfig } from "./rules.ts";

export function configure(file: LineArrangeFile, building: Building): LineArrangeConfig {
  const { base, report } = building;
  const count = file.lines.length;
  const indexes = (numbers: number[] = [], ...path: (string | number)[]): number[] =>
    numbers.flatMap((number, at) => {
      if (number <= count) return number - 1;
      report(schema(`There is no line ${number}: this puzzle has ${count}.`), ...path, at);
      return [];
    });
  const others = (file.orders ?? []).flatMap((numbers, at) => {
    const order = indexes(numbers, "orders", at);
    if (numbers.length === count && new Set(order).size === count) return [order];
    report(schema(`An order names each of the ${count} lines once.`), "orders", at);
    return [];
  });
  const orders = [[...file.lines.keys()], ...others];

  const lines = file.lines.map((entry, index): Line => {
    const line = typeof entry === "string" ? { text: entry } : entry;
    const before = orders.flatMap((order) => order[order.indexOf(index) - 1] ?? []);
    return {
      text: String(line.text),
      after: [...before, ...indexes(line.after, "lines", index, "after")],
      clashes: indexes(line.clashes, "lines", index, "clashes"),
      opener: line.opener ?? orders.some((order) => order[0] === index),
      closer: line.closer ?? orders.some((order) => order.at(-1) === index),
      intensity: line.intensity ?? index / (count - 1),
      tone: line.tone ?? 0,
    };
  });
  for (const [index, { text }] of lines.entries())
    if (lines.findIndex((line) => line.text === text) < index)
      report(schema("Two lines are the same, so a player could not tell them apart."), "lines", index);
  const arcs = byCharacter(building, "arcs", file.arcs, (arc) => arc);
  return {
    ...base,
    hints: file.hints ?? base.difficulty < 5,
    lines,
    orders,
    mode: file.mode ?? "flow",
    arcs,
  };
}
