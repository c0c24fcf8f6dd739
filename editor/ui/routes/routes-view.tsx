import type { ReactNode } from "react";
import { Tabs } from "../kit/index.ts";
import { AuditBoard } from "./audit/audit-board.tsx";
import { EndingsBoard } from "./endings-board.tsx";
import { SimulationBoard } from "./simulation/simulation-board.tsx";
import { useRoutesTab, type RoutesTab } from "./state.ts";
import { TestsBoard } from "./tests/tests-board.tsx";

const TABS = [
  { id: "endings", title: "Endings", content: <EndingsBoard /> },
  { id: "simulation", title: "Simulation", content: <SimulationBoard /> },
  { id: "tests", title: "Tests", content: <TestsBoard /> },
  { id: "audit", title: "Audit", content: <AuditBoard /> },
];

export function RoutesView(): ReactNode {
  const tab = useRoutesTab((state) => state.tab);
  return (
    <Tabs
      label="Routes"
      tabs={TABS}
      value={tab}
      onChange={(id) => useRoutesTab.setState({ tab: id as RoutesTab })}
    />
  );
}
