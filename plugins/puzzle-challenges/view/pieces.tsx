import { useEffect, useRef } from "react";
import type { ReactNode } from "react";

import type { Say } from "../strings.ts";
import type { Round } from "../types.ts";

export function Figures({ entries }: { entries: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="figures">
      {entries.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Rounds({ rounds, say }: { rounds: Round[]; say: Say }): ReactNode {
  return (
    <ol className="plates rounds">
      {rounds.map(({ type, difficulty, effects }, index) => {
        const seconds = effects.findLast(({ verb }) => verb === "time")?.amount;
        return (
          <li key={index}>
            {rounds.length > 1 && <small>{say("round", { number: index + 1 })}</small>}
            <b>{say(type)}</b>
            <span>
              <span role="img" aria-label={`${say("difficulty")} ${difficulty}`} className="pips">
                {"◆".repeat(difficulty).padEnd(5, "◇")}
              </span>
              {seconds !== undefined && say("secondsLeft", { seconds })}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

interface PillsProps<Value> {
  label: string;
  value: Value;
  options: [Value, string][];
  onChange: (value: Value) => void;
}

export function Pills<Value>({ label, value, options, onChange }: PillsProps<Value>): ReactNode {
  return (
    <div className="pills" role="group" aria-label={label}>
      {options.map(([option, text]) => (
        <button
          key={String(option)}
          type="button"
          className="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}

interface ButtonProps {
  isMain?: boolean;
  /** It takes the focus when it appears, as after a desk has closed. */
  takesFocus?: boolean;
  onClick: () => void;
  children: ReactNode;
}

export function Button({ isMain, takesFocus, onClick, children }: ButtonProps): ReactNode {
  const ref = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (takesFocus) ref.current?.focus();
  }, [takesFocus]);
  return (
    <button ref={ref} type="button" className={isMain ? "button primary" : "button"} onClick={onClick}>
      {children}
    </button>
  );
}
