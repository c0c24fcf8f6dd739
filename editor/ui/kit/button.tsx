import type { LucideIcon } from "lucide-react";
import { use, type ComponentProps, type ReactNode } from "react";
import styles from "./button.module.css";
import { classNames } from "./class-names.ts";
import { FieldsLocked } from "./field.tsx";
import { Tooltip } from "./tooltip.tsx";

export interface ButtonProps extends ComponentProps<"button"> {
  variant?: "default" | "primary" | "quiet" | "danger";
  size?: "normal" | "small";
  icon?: LucideIcon;
}

export function Button({ variant = "default", size, icon: Icon, children, ...rest }: ButtonProps): ReactNode {
  const isLocked = use(FieldsLocked);
  const className = classNames(
    styles.button,
    styles[variant],
    size === "small" && styles.small,
    rest.className,
  );
  return (
    <button type="button" {...rest} disabled={isLocked || rest.disabled} className={className}>
      {Icon && <Icon size={size === "small" ? 14 : 16} aria-hidden />}
      {children}
    </button>
  );
}

export interface IconButtonProps extends Omit<ButtonProps, "children"> {
  icon: LucideIcon;
  /** Its tooltip and its accessible name. */
  label: string;
  shortcut?: string;
  /** Makes it a toggle. */
  pressed?: boolean;
}

export function IconButton({ label, shortcut, pressed, className, ...rest }: IconButtonProps): ReactNode {
  return (
    <Tooltip label={label} shortcut={shortcut}>
      <Button
        variant="quiet"
        aria-label={label}
        aria-pressed={pressed}
        className={classNames(styles.square, className)}
        {...rest}
      />
    </Tooltip>
  );
}
