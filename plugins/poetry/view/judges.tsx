import type { CSSProperties, ReactNode } from "react";
import { useLikeness } from "#player";
import { DESK_TEXTS, FACES } from "../puzzles/index.ts";
import { useSay } from "./use-say.ts";

export type Mood = keyof typeof FACES;

/** A character's face in a ring of their colour, or their initial if they have no sprite. */
export function Portrait({ id, mood = "calm" }: { id: string; mood?: Mood }): ReactNode {
  const { name, color, url } = useLikeness(id, FACES[mood]);
  return (
    <span className="poem-portrait" style={{ "--tone": color } as CSSProperties} title={name}>
      {url ? (
        <img src={url} alt={name} draggable={false} />
      ) : (
        <span role="img" aria-label={name}>
          {Array.from(name.replace(/^the /i, ""))[0]}
        </span>
      )}
    </span>
  );
}

export interface Opinion {
  id: string;
  /** From 0 to 1, of the word in view. */
  liking?: number;
  isPleased: boolean;
  isReader: boolean;
}

function Judge({ id, liking = 0.5, isPleased, isReader }: Opinion): ReactNode {
  const [likes, dislikes] = [liking >= 0.7, liking <= 0.15];
  const mood = isPleased ? "pleased" : "calm";
  return (
    <li data-judge={id} data-reader={isReader || undefined}>
      <Portrait id={id} mood={dislikes ? "pained" : mood} />
      {likes && <b data-likes>♥</b>}
      {dislikes && <b>×</b>}
    </li>
  );
}

export function Judges({ opinions }: { opinions: Opinion[] }): ReactNode {
  const say = useSay();
  return (
    <ul className="poem-judges" aria-label={say(DESK_TEXTS.listening)}>
      {opinions.map((opinion) => (
        <Judge key={opinion.id} {...opinion} />
      ))}
    </ul>
  );
}
