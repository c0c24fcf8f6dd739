import type { ReactNode } from "react";
import { Button, Logo, Progress, attempt } from "../kit/index.ts";
import styles from "./screens.module.css";

export function Opening(): ReactNode {
  return (
    <main className={styles.screen}>
      <div className={styles.opening}>
        <Progress label="Opening the project" />
      </div>
    </main>
  );
}

interface CannotOpenProps {
  title: string;
  cause: string;
  /** The first is the main one. */
  choices: { label: string; run: () => unknown }[];
}

/** Stands in for the editor when a project is too new, gone or out of reach. */
export function CannotOpen({ title, cause, choices }: CannotOpenProps): ReactNode {
  return (
    <main className={styles.screen}>
      <Logo size={36} />
      <h1>{title}</h1>
      <p role="alert">{cause}</p>
      <div className={styles.choices}>
        {choices.map(({ label, run }, index) => (
          <Button key={label} variant={index === 0 ? "primary" : "default"} onClick={() => attempt(run)}>
            {label}
          </Button>
        ))}
      </div>
    </main>
  );
}
