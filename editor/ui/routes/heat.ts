import { create } from "zustand";
import type { TaskResult, Tasks } from "#analysis";
import { useMapOverlay, type MapOverlay } from "../graph/overlay.ts";
import { showPanel } from "../state/index.ts";
import type { Live } from "./live.ts";

export const useHeat = create<{ title?: string; stop?: () => void }>(() => ({}));

export function hideHeat(): void {
  useHeat.getState().stop?.();
  useHeat.setState({}, true);
  useMapOverlay.setState({ heat: undefined });
}

/** Colours the map by a result, and again after each edit. While the result is stale the map shows none. */
export function showHeat<Name extends keyof Tasks>(
  title: string,
  live: Live<Name>,
  heatOf: (result: TaskResult<Name>) => MapOverlay["heat"],
): void {
  hideHeat();
  const paint = (): void => {
    const { result, isStale } = live.use.getState();
    useMapOverlay.setState({ heat: result && !isStale ? heatOf(result) : undefined });
  };
  const stops = [live.watch(), live.use.subscribe(paint)];
  useHeat.setState({ title, stop: () => stops.forEach((stop) => stop()) });
  paint();
  showPanel("map");
}
