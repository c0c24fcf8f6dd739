import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { Fragment, useEffect, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { create } from "zustand";
import { Button } from "./button.tsx";
import styles from "./dialog.module.css";

export interface DialogProps {
  title: string;
  description?: ReactNode;
  onClose: () => void;
  /** Buttons, the main one last. */
  footer?: ReactNode;
  width?: number;
  /** Leaves out the heading and the padding. */
  bare?: boolean;
  children?: ReactNode;
}

function restoreFocus(opener: Element | null): void {
  const wasTaken = document.activeElement !== document.body;
  if (!wasTaken && opener instanceof HTMLElement) opener.focus();
}

/** It is open for as long as it is rendered. */
export function Dialog({
  title,
  description,
  onClose,
  footer,
  width = 440,
  bare,
  children,
}: DialogProps): ReactNode {
  const [opener] = useState(document.activeElement);
  // Radix would hand the focus back a task later, and a key pressed meanwhile would go nowhere.
  useEffect(() => () => restoreFocus(opener), [opener]);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className={styles.scrim} />
        <Radix.Content
          className={styles.dialog}
          style={{ width }}
          data-bare={bare}
          onCloseAutoFocus={(event) => event.preventDefault()}
          {...(!description && { "aria-describedby": undefined })}
        >
          <Radix.Title className={styles.title} hidden={bare}>
            {title}
          </Radix.Title>
          {description && (
            <Radix.Description asChild>
              <div className={styles.description}>{description}</div>
            </Radix.Description>
          )}
          {children}
          {footer && <div className={styles.footer}>{footer}</div>}
          {!bare && (
            <Button variant="quiet" icon={X} aria-label="Close" className={styles.close} onClick={onClose} />
          )}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

const useOpenDialogs = create<{ id: number; content: ReactNode }[]>(() => []);
let lastId = 0;

/** Shows a dialog from plain code, and gives what it was closed with. */
export function showDialog<Result = void>(
  render: (close: (result?: Result) => void) => ReactNode,
): Promise<Result | undefined> {
  const id = ++lastId;
  return new Promise((resolve) => {
    const content = render((result) => {
      // At once, so that the dialog has let go of the focus before its answer is acted on.
      flushSync(() => useOpenDialogs.setState((open) => open.filter((dialog) => dialog.id !== id), true));
      resolve(result);
    });
    useOpenDialogs.setState((open) => [...open, { id, content }], true);
  });
}

export function OpenDialogs(): ReactNode {
  return useOpenDialogs().map(({ id, content }) => <Fragment key={id}>{content}</Fragment>);
}
