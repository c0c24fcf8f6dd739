import { CircleAlert, CircleCheck, Info, X } from "lucide-react";
import { Toast } from "radix-ui";
import type { ReactNode } from "react";
import { create } from "zustand";
import { messageOf } from "#schemas";
import { Button } from "./button.tsx";
import styles from "./overlay.module.css";

interface ToastOptions {
  /** An error stays until it is dismissed. */
  tone?: "info" | "success" | "error";
  action?: { label: string; run: () => unknown };
}

const ICONS = { info: Info, success: CircleCheck, error: CircleAlert };
const MOST_SHOWN = 4;

const useToasts = create<(ToastOptions & { message: string })[]>(() => []);

function dismiss(message: string): void {
  useToasts.setState((shown) => shown.filter((other) => other.message !== message), true);
}

export function toast(message: string, options: ToastOptions = {}): void {
  dismiss(message);
  useToasts.setState((shown) => [...shown, { message, ...options }].slice(-MOST_SHOWN), true);
}

/** Starts work that nothing waits for, and shows the cause if it fails. */
export function attempt(work: () => unknown): void {
  new Promise((resolve) => resolve(work())).catch((error) => toast(messageOf(error), { tone: "error" }));
}

export function Toasts(): ReactNode {
  return (
    <Toast.Provider>
      {useToasts().map(({ message, tone = "info", action }) => {
        const Icon = ICONS[tone];
        return (
          <Toast.Root
            key={message}
            className={styles.toast}
            data-tone={tone}
            duration={tone === "error" ? Infinity : 6000}
            onOpenChange={() => dismiss(message)}
          >
            <Icon size={16} aria-hidden />
            <Toast.Description>{message}</Toast.Description>
            {action && (
              <Toast.Action asChild altText={action.label} onClick={() => attempt(action.run)}>
                <Button size="small">{action.label}</Button>
              </Toast.Action>
            )}
            <Toast.Close asChild>
              <Button variant="quiet" size="small" icon={X} aria-label="Dismiss" />
            </Toast.Close>
          </Toast.Root>
        );
      })}
      <Toast.Viewport className={styles.toasts} hotkey={["altKey", "KeyN"]} label="Notices (Alt+N)" />
    </Toast.Provider>
  );
}
