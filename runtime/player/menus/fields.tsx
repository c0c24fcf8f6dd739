import { useId, type CSSProperties, type ReactNode } from "react";

interface SliderProps {
  label: string;
  value: number;
  range: [min: number, max: number, step: number];
  /** The value in words. */
  shown: string;
  onChange: (value: number) => void;
}

export function Slider({ label, value, range: [min, max, step], shown, onChange }: SliderProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        step={step}
        value={value}
        aria-valuetext={shown}
        style={{ "--filled": `${((value - min) / (max - min)) * 100}%` } as CSSProperties}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
      <span className="field-value" aria-hidden="true">
        {shown}
      </span>
    </div>
  );
}

export function Switch({
  label,
  on,
  onChange,
}: {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}): ReactNode {
  return (
    <button
      type="button"
      role="switch"
      className="field switch"
      aria-checked={on}
      onClick={() => onChange(!on)}
    >
      {label}
    </button>
  );
}

export interface Pill {
  label: ReactNode;
  chosen?: boolean;
  choose: () => void;
}

export function Pills({ label, pills }: { label: string; pills: readonly Pill[] }): ReactNode {
  return (
    <div className="pills" role="group" aria-label={label}>
      {pills.map((pill, index) => (
        <button key={index} type="button" className="button" aria-pressed={pill.chosen} onClick={pill.choose}>
          {pill.label}
        </button>
      ))}
    </div>
  );
}
