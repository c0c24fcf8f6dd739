import type { CSSProperties, ReactNode } from "react";
import { foldName, type Character } from "#schemas";
import { useAssetUrl } from "../../state/index.ts";
import styles from "./picture.module.css";

function spriteKey({ id, expressions }: Character, expression?: string): string {
  return foldName(`cast/${id}/${expression || expressions[0] || "neutral"}`);
}

export function Picture({ asset }: { asset: string }): ReactNode {
  const url = useAssetUrl(foldName(asset));
  return <span className={styles.picture}>{url && <img src={url} alt="" draggable={false} />}</span>;
}

/** A character's face, or their initial while they have no art. */
export function Portrait({
  character,
  expression,
}: {
  character: Character;
  expression?: string;
}): ReactNode {
  const url = useAssetUrl(spriteKey(character, expression));
  return (
    <span
      className={styles.portrait}
      style={{ "--own": character.color } as CSSProperties}
      data-initial={url ? undefined : Array.from(character.name)[0]}
      aria-hidden
    >
      {url && <img src={url} alt="" draggable={false} />}
    </span>
  );
}
