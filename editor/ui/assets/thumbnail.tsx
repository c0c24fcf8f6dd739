import { FileQuestion, ImageOff, Music, Type } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useAssetFileUrl } from "../state/index.ts";
import styles from "./assets.module.css";
import type { Asset } from "./catalogue.ts";

export function Thumbnail({ asset }: { asset: Asset }): ReactNode {
  const url = useAssetFileUrl(asset.medium === "image" ? asset.file : undefined);
  const [broken, setBroken] = useState<string>();
  const icons = { audio: Music, font: Type, image: url && url === broken ? ImageOff : undefined };
  const Icon = asset.file ? icons[asset.medium] : FileQuestion;
  return (
    <div className={styles.thumbnail} data-missing={!asset.file || undefined}>
      {Icon && <Icon size={24} aria-hidden />}
      {url && !Icon && (
        <img src={url} alt="" decoding="async" draggable={false} onError={() => setBroken(url)} />
      )}
    </div>
  );
}
