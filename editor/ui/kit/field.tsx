import { createContext, use, useId, type ReactNode } from "react";
import styles from "./input.module.css";

interface FieldLinks {
  id?: string;
  "aria-describedby"?: string;
  "aria-invalid"?: boolean;
  disabled?: boolean;
}

const FieldContext = createContext<FieldLinks>({});

/** Where this is true, the kit's fields show their values and take no new ones, and its buttons are off. */
export const FieldsLocked = createContext(false);

/** The attributes that tie a control to the Field around it. The kit's controls use it themselves. */
export function useFieldLinks(): FieldLinks {
  const links = use(FieldContext);
  return use(FieldsLocked) ? { ...links, disabled: true } : links;
}

interface FieldProps {
  label: string;
  hint?: ReactNode;
  error?: ReactNode;
  /** One control. */
  children: ReactNode;
}

export function Field({ label, hint, error, children }: FieldProps): ReactNode {
  const id = useId();
  const note = error || hint;
  const noteId = note ? `${id}-note` : undefined;
  return (
    <div className={styles.field} data-labelled>
      <label htmlFor={id}>{label}</label>
      <FieldContext value={{ id, "aria-describedby": noteId, "aria-invalid": Boolean(error) }}>
        {children}
      </FieldContext>
      {note && (
        <p id={noteId} className={error ? styles.error : styles.hint} role={error ? "alert" : undefined}>
          {note}
        </p>
      )}
    </div>
  );
}
