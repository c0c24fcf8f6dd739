import type { Artwork, Scene } from "#game";
import type { CSSProperties, ReactNode } from "react";
import { useAssetUrl } from "../context.ts";

interface ArtProps {
  art: Artwork;
  className?: string;
  style?: CSSProperties;
  alt?: string;
}

export function Art({ art, alt = "", ...rest }: ArtProps): ReactNode {
  const url = useAssetUrl(art.path);
  return url ? <img src={url} alt={alt} loading="lazy" draggable={false} {...rest} /> : null;
}

/** A save's thumbnail. It is drawn from the saved stage, so a save holds no pixels and follows the art pack. */
export function Miniature({ scene }: { scene: Scene }): ReactNode {
  return (
    <span className="miniature" data-tint={scene.tint}>
      {scene.background && <Art art={scene.background} className="cover" />}
      {scene.figures.map(({ id, art, x }) => (
        <Art key={id} art={art} className="figure" style={{ left: `${x * 100}%` }} />
      ))}
      {scene.picture && <Art art={scene.picture} className="cover" />}
    </span>
  );
}
