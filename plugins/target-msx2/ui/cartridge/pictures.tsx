import { Image } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import type { ReactNode } from "react";
import { EmptyState, useAssetUrl } from "#ui";
import type { PictureKind } from "../../pictures/convert.ts";
import { Converted, usePictureKeys } from "./converted.tsx";
import styles from "./pictures.module.css";

function Pair({ kind, assetKey }: { kind: PictureKind; assetKey: string }): ReactNode {
  const figure = useRef<HTMLElement>(null);
  // Converting takes a while, so it waits until the picture is scrolled to.
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setDue(true),
    );
    observer.observe(figure.current!);
    return () => observer.disconnect();
  }, []);
  const url = useAssetUrl(isDue ? assetKey : undefined);
  return (
    <figure ref={figure} className={styles[kind]}>
      <figcaption>{assetKey}</figcaption>
      {url ? <img src={url} alt={`The original of ${assetKey}`} /> : <span />}
      {isDue && <Converted kind={kind} assetKey={assetKey} />}
    </figure>
  );
}

export function Pictures(): ReactNode {
  const scenes = usePictureKeys("scene");
  const portraits = usePictureKeys("portrait");
  if (scenes.length + portraits.length === 0)
    return (
      <EmptyState icon={Image} title="No pictures yet">
        Backgrounds and sprites that you add under Assets are converted for the MSX2, and shown here.
      </EmptyState>
    );
  return (
    <section className={styles.pictures} aria-label="Converted pictures" tabIndex={0}>
      <p>Each original is on the left, and what the MSX2 shows is on the right.</p>
      {scenes.map((key) => (
        <Pair key={key} kind="scene" assetKey={key} />
      ))}
      {portraits.map((key) => (
        <Pair key={key} kind="portrait" assetKey={key} />
      ))}
    </section>
  );
}
