import { Tooltip as Radix } from "radix-ui";
import type { ReactElement, ReactNode } from "react";
import { overlayHost } from "./overlay-host.ts";
import styles from "./overlay.module.css";
import { Shortcut } from "./shortcut.tsx";

interface TooltipProps {
  label: ReactNode;
  shortcut?: string;
  children: ReactElement;
}

export function Tooltip({ label, shortcut, children }: TooltipProps): ReactNode {
  return (
    <Radix.Root>
      <Radix.Trigger asChild>{children}</Radix.Trigger>
      <Radix.Portal container={overlayHost()}>
        <Radix.Content className={styles.tooltip} sideOffset={6} collisionPadding={8}>
          {label}
          {shortcut && <Shortcut keys={shortcut} />}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
