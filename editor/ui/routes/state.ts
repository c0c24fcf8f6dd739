import { create } from "zustand";
import { routeTestsIn } from "#schemas";
import { getProject, showPanel } from "../state/index.ts";
import { Live } from "./live.ts";

export const ORIGIN = "routes";

export type RoutesTab = "endings" | "simulation" | "tests" | "audit";

export const useRoutesTab = create<{ tab: RoutesTab }>(() => ({ tab: "endings" }));

export function showRoutes(tab: RoutesTab): void {
  useRoutesTab.setState({ tab });
  showPanel("routes");
}

const testFiles = (): [string, string][] => routeTestsIn(getProject().workspace.files());

export const liveRoutes = new Live("routes", () => undefined);
export const liveTests = new Live("tests", testFiles, () => testFiles().flat());
