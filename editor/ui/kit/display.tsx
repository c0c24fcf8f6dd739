import { Clapperboard, Flag, Heart, type LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import type { NodeKind } from "#schemas";
import { Button } from "./button.tsx";
import { classNames } from "./class-names.ts";
import styles from "./display.module.css";

export type Tone = "neutral" | "accent" | "error" | "warning" | "success" | NodeKind;

export function Badge({
  tone = "neutral",
  className,
  ...rest
}: ComponentProps<"span"> & { tone?: Tone }): ReactNode {
  const colors = tone === "neutral" ? {} : { color: `var(--${tone})`, background: `var(--${tone}-soft)` };
  return <span className={classNames(styles.badge, className)} style={colors} {...rest} />;
}

export const KIND_ICONS: Record<NodeKind, LucideIcon> = { scene: Clapperboard, date: Heart, ending: Flag };

export function KindIcon({ kind, size = 14 }: { kind: NodeKind; size?: number }): ReactNode {
  const Icon = KIND_ICONS[kind];
  return <Icon size={size} style={{ color: `var(--${kind})` }} role="img" aria-label={kind} />;
}

/** Fills a panel with its children, one above another. */
export function Column({ className, ...rest }: ComponentProps<"div">): ReactNode {
  return <div className={classNames(styles.column, className)} {...rest} />;
}

/** A quiet line that explains what is beside it. */
export function Hint({ className, ...rest }: ComponentProps<"p">): ReactNode {
  return <p className={classNames(styles.hint, className)} {...rest} />;
}

/** The bar along the top of a panel. */
export function Toolbar({ label, className, ...rest }: ComponentProps<"div"> & { label: string }): ReactNode {
  return <div role="group" aria-label={label} className={classNames(styles.toolbar, className)} {...rest} />;
}

/** Pushes what follows it to the far end of a row. */
export function Spacer(): ReactNode {
  return <span className={styles.spacer} />;
}

export function ToolbarSeparator(): ReactNode {
  return <span className={styles.separator} />;
}

interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  /** What the panel is for. */
  children?: ReactNode;
  /** A button for the first step. */
  action?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children, action }: EmptyStateProps): ReactNode {
  return (
    <div className={styles.empty}>
      {Icon && <Icon size={24} aria-hidden />}
      <strong>{title}</strong>
      {children && <p>{children}</p>}
      {action && <div className={styles.actions}>{action}</div>}
    </div>
  );
}

interface ProgressProps {
  label: string;
  /** From 0 to 1. Leave it out when the end is not known. */
  value?: number;
  onCancel?: () => void;
}

export function Progress({ label, value, onCancel }: ProgressProps): ReactNode {
  const percent = value === undefined ? undefined : Math.round(value * 100);
  return (
    <div className={styles.progress}>
      <span>{label}</span>
      <div role="progressbar" aria-label={label} aria-valuenow={percent} className={styles.track}>
        <div style={{ width: `${percent ?? 30}%` }} />
      </div>
      {onCancel && (
        <Button size="small" onClick={onCancel}>
          Cancel
        </Button>
      )}
    </div>
  );
}
