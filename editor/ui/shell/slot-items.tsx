import { Suspense, type ReactNode } from "react";
import { getParts } from "../state/index.ts";
import { ErrorBoundary } from "./error-boundary.tsx";

export function SlotItems({ slot }: { slot: "statusItems" | "topBarItems" }): ReactNode {
  const items = getParts().flatMap((part) => part[slot] ?? []);
  return items.map((Item, index) => (
    <ErrorBoundary key={index}>
      <Suspense>
        <Item />
      </Suspense>
    </ErrorBoundary>
  ));
}
