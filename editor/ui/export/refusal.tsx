import type { ReactNode } from "react";
import type { Diagnostic } from "#schemas";
import { Button, Dialog, countOf, formatNumber, showDialog } from "../kit/index.ts";
import { revealProblem } from "../problems/actions.ts";
import { SeverityIcon } from "../problems/severity-icon.tsx";
import { showPanel } from "../state/index.ts";
import styles from "./export.module.css";

const MOST_LISTED = 6;

function Refusal({ errors, close }: { errors: Diagnostic[]; close: (goTo?: Diagnostic) => void }): ReactNode {
  const footer = (
    <Button variant="primary" autoFocus onClick={() => close(errors[0])}>
      Go to the {errors.length > 1 && "first "}error
    </Button>
  );
  const description = "A player would run into a broken story, so nothing was exported.";
  return (
    <Dialog
      title={`Fix ${countOf(errors.length, "error")} before you export`}
      description={description}
      width={560}
      footer={footer}
      onClose={() => close()}
    >
      <ul className={styles.errors}>
        {errors.slice(0, MOST_LISTED).map((error, index) => (
          <li key={index}>
            <SeverityIcon severity="error" />
            <p>
              {error.message}
              <small>
                {error.file}:{error.line}
              </small>
            </p>
          </li>
        ))}
      </ul>
      {errors.length > MOST_LISTED && <p>And {formatNumber(errors.length - MOST_LISTED)} more.</p>}
    </Dialog>
  );
}

export async function showRefusal(errors: Diagnostic[]): Promise<void> {
  const error = await showDialog<Diagnostic>((close) => <Refusal errors={errors} close={close} />);
  if (!error) return;
  showPanel("problems");
  revealProblem(error, true);
}
