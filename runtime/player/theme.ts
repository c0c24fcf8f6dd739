import { ArtCatalogue } from "#game";
import { settingKey } from "#schemas";
import type { Program } from "#schemas";
import { colord, extend } from "colord";
import a11y from "colord/plugins/a11y";
import { useEffect, type CSSProperties } from "react";
import { useAssetUrl } from "./context.ts";

extend([a11y]);

/** Black or white, whichever reads better on a colour. */
function inkOn(color: string): string {
  return colord(color).contrast("#000") > colord(color).contrast("#fff") ? "#000" : "#fff";
}

/** Custom properties for a plate in a character's colour. */
export function plateStyle(color: string | undefined): CSSProperties {
  return (color ? { "--plate": color, "--on-plate": inkOn(color) } : {}) as CSSProperties;
}

/** The CSS family for a font setting. A font file in the project is loaded under that name. */
function useFont(program: Program, name: string | undefined): string | undefined {
  const key = settingKey("fonts", name);
  const url = useAssetUrl(key ? ArtCatalogue.of(program).path(key) : undefined);
  const family = name?.replace(/["\\\n]/g, "");
  useEffect(() => {
    if (!family || !url) return undefined;
    const face = new FontFace(family, `url(${JSON.stringify(url)})`);
    document.fonts.add(face);
    return () => void document.fonts.delete(face);
  }, [family, url]);
  if (!family) return undefined;
  return /^(serif|sans-serif|monospace|cursive|system-ui)$/.test(family)
    ? family
    : `"${family}", Literata, serif`;
}

/** The project's colours and fonts, as custom properties. */
export function useProjectTheme(program: Program): CSSProperties {
  const { accent, box_color: box, text_color: text } = program.player;
  const lightBox = box !== undefined && inkOn(box) === "#000";
  return {
    "--project-box": box,
    "--project-text": text ?? (lightBox ? "#211b26" : undefined),
    "--project-accent": accent ?? (lightBox ? "#7a3b52" : undefined),
    "--project-on-accent": accent ? inkOn(accent) : lightBox && "#fff",
    "--project-font": useFont(program, program.player.font),
    "--project-title-font": useFont(program, program.player.title_font),
  } as CSSProperties;
}
