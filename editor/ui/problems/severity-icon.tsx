import { CircleAlert, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Severity } from "#schemas";

const ICONS = { error: CircleAlert, warning: TriangleAlert, info: Info };

export function SeverityIcon({ severity }: { severity: Severity }): ReactNode {
  const Icon = ICONS[severity];
  const color = severity === "info" ? "var(--text-muted)" : `var(--${severity})`;
  return <Icon size={14} style={{ color }} role="img" aria-label={severity} />;
}
