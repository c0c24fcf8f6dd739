import { useLayoutEffect, useRef, type ReactNode } from "react";

interface ModalProps {
  className: string;
  label: string;
  onClose: () => void;
  children: ReactNode;
}

/** The browser's own dialog, which holds the focus and closes on Escape. */
export function Modal({ className, label, onClose, children }: ModalProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    dialog.querySelector<HTMLElement>("[aria-current='page']")?.focus();
  }, []);
  return (
    <dialog
      ref={ref}
      className={className}
      aria-label={label}
      onClose={(event) => event.target === ref.current && onClose()}
    >
      {children}
    </dialog>
  );
}
