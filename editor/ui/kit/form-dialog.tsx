import { useId, type ReactNode } from "react";
import { Button } from "./button.tsx";
import styles from "./dialog.module.css";
import { Dialog, type DialogProps } from "./dialog.tsx";
import { Spacer } from "./display.tsx";

interface FormDialogProps extends Omit<DialogProps, "footer" | "bare"> {
  /** The main button's verb, such as "Save". */
  action: string;
  onSubmit: () => void;
  canSubmit?: boolean;
  /** A button that stands apart, at the start of the footer. */
  aside?: ReactNode;
}

/** A dialog of fields, which Enter or the main button submits. */
export function FormDialog(props: FormDialogProps): ReactNode {
  const { action, onSubmit, canSubmit = true, aside, children, ...dialog } = props;
  const form = useId();
  const footer = (
    <>
      {aside}
      <Spacer />
      <Button onClick={() => dialog.onClose()}>Cancel</Button>
      <Button variant="primary" type="submit" form={form} disabled={!canSubmit}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} footer={footer}>
      <form
        id={form}
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}
