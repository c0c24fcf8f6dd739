import { useState } from "react";
import type { ReactNode } from "react";
import { attempt } from "#ui";
import { INTERFACE_SLOTS, PORTRAIT_SLOTS, SKY_SLOTS, WOOD_SLOTS, toHex } from "../../pictures/color.ts";
import type { Color } from "../../pictures/color.ts";
import styles from "./palette.module.css";

const GROUPS = { Box: INTERFACE_SLOTS, Wood: WOOD_SLOTS, Sky: SKY_SLOTS, Portraits: PORTRAIT_SLOTS };
const SHIFTS = { Red: 6, Green: 3, Blue: 0 };

interface SwatchesProps {
  palette: readonly Color[];
  /** The colours that the chosen row sets itself. */
  own: readonly (Color | undefined)[];
  slot: number;
  onChange: (slot: number) => void;
}

export function Swatches({ palette, own, slot, onChange }: SwatchesProps): ReactNode {
  return (
    <div className={styles.swatches} role="radiogroup" aria-label="Slot">
      {Object.entries(GROUPS).map(([group, slots]) => (
        <div key={group}>
          <span>
            {group} {slots[0]}–{slots.at(-1)}
          </span>
          {slots.map((each) => (
            <input
              key={each}
              type="radio"
              name="palette-slot"
              aria-label={`${group}, slot ${each}`}
              data-own={own[each] === undefined ? undefined : ""}
              style={{ background: toHex(palette[each]!) }}
              checked={each === slot}
              onChange={() => onChange(each)}
            />
          ))}
        </div>
      ))}
    </div>
  );
}

interface ChannelsProps {
  color: Color;
  disabled: boolean;
  onChange: (color: Color) => Promise<void>;
}

/** Red, green and blue from 0 to 7, so that only the chip's 512 colours can be picked. */
export function Channels({ color: saved, disabled, onChange }: ChannelsProps): ReactNode {
  // A slider must not spring back while its edit is being compiled.
  const [draft, setDraft] = useState<Color>();
  const color = draft ?? saved;
  async function pick(next: Color): Promise<void> {
    setDraft(next);
    await onChange(next).finally(() => setDraft((latest) => (latest === next ? undefined : latest)));
  }
  return (
    <div className={styles.channels}>
      {Object.entries(SHIFTS).map(([name, shift]) => (
        <label key={name}>
          {name} <span aria-hidden>{(color >> shift) & 7}</span>
          <input
            type="range"
            min={0}
            max={7}
            disabled={disabled}
            value={(color >> shift) & 7}
            onChange={({ target }) =>
              attempt(() => pick((color & ~(7 << shift)) | (target.valueAsNumber << shift)))
            }
          />
        </label>
      ))}
    </div>
  );
}
