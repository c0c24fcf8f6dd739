import { Tooltip } from "radix-ui";
import type { ReactNode } from "react";
import "./base.css";
import { OpenDialogs } from "./dialog.tsx";
import { Toasts } from "./toast.tsx";

/** Goes once around the whole page. */
export function KitProvider({ children }: { children: ReactNode }): ReactNode {
  return (
    <Tooltip.Provider delayDuration={500} disableHoverableContent>
      {children}
      <OpenDialogs />
      <Toasts />
    </Tooltip.Provider>
  );
}
