import { useEffect, useRef } from "react";
import type { CSSProperties, FocusEvent, ReactNode } from "react";
import { DESK_TEXTS } from "../puzzles/index.ts";
import type { Word } from "../scoring/index.ts";
import type { Feel } from "./types.ts";
import { useSay } from "./use-say.ts";

function setTabStop(group: Element, stop: Element | null): void {
  for (const button of group.querySelectorAll("button")) button.tabIndex = button === stop ? 0 : -1;
}

/** A group of buttons that is one stop for Tab. The arrow keys move within it. */
export function Tiles({
  label,
  className,
  children,
}: {
  label: string;
  className: string;
  children: ReactNode;
}): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const group = ref.current!;
    setTabStop(group, group.querySelector("button[tabindex='0']") ?? group.querySelector("button"));
  });
  const onFocus = ({ currentTarget, target }: FocusEvent): void => setTabStop(currentTarget, target);
  return (
    <div ref={ref} className={className} role="group" aria-label={label} onFocus={onFocus}>
      {children}
    </div>
  );
}

interface TileProps {
  word: Word;
  isUsed: boolean;
  feel: Feel;
  onPress: (tile: Element) => void;
  children?: ReactNode;
}

function Tile({ word, isUsed, feel, onPress, children }: TileProps): ReactNode {
  const { isTinted, isMarked, isGarbled } = feel.lookOf(word);
  const tone = isUsed || isTinted ? feel.colorOf(word) : undefined;
  return (
    <button
      type="button"
      className="poem-tile"
      aria-pressed={isUsed}
      data-tinted={(isTinted && tone) || undefined}
      data-marked={isMarked || undefined}
      style={{ "--tone": tone } as CSSProperties}
      onClick={({ currentTarget }) => onPress(currentTarget)}
      onPointerEnter={() => feel.consider(word)}
      onPointerLeave={() => feel.consider(undefined)}
      onFocus={() => feel.consider(word)}
      onBlur={() => feel.consider(undefined)}
    >
      {isGarbled && !isUsed ? word.text.replaceAll(/(\p{L})\p{L}/gu, "$1▒") : word.text}
      {children}
    </button>
  );
}

interface WordBankProps {
  label?: string;
  words: readonly Word[];
  used: readonly (Word | undefined)[];
  feel: Feel;
  onPress: (word: Word, tile: Element) => void;
  /** What a tile shows besides its word. */
  detailOf?: (word: Word) => ReactNode;
}

/** The words that a board offers. */
export function WordBank({ label, words, used, feel, onPress, detailOf }: WordBankProps): ReactNode {
  const say = useSay();
  return (
    <Tiles label={label ?? say(DESK_TEXTS.words)} className="poem-tray poem-tiles">
      {words.map((word) => (
        <Tile
          key={word.text}
          word={word}
          isUsed={used.includes(word)}
          feel={feel}
          onPress={(tile) => onPress(word, tile)}
        >
          {detailOf?.(word)}
        </Tile>
      ))}
    </Tiles>
  );
}
