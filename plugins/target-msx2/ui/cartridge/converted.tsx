import { useCallback } from "react";
import type { ReactNode } from "react";
import { useFiles, useSnapshot } from "#ui";
import { DEFAULT_PALETTE } from "../../pictures/color.ts";
import type { Color } from "../../pictures/color.ts";
import { PICTURE_SIZES } from "../../pictures/convert.ts";
import type { PictureKind } from "../../pictures/convert.ts";
import { overlay } from "../../settings/palettes.ts";
import { Pixels } from "../pixels.tsx";
import { getFiles, getGallery, useProfile, useResult } from "../project.ts";

const FOLDERS: Record<PictureKind, RegExp> = { scene: /^(backgrounds|pictures)\//, portrait: /^cast\// };

/** The asset keys of the project's pictures of one kind. */
export function usePictureKeys(kind: PictureKind): string[] {
  return useSnapshot(({ program: { assets } }) =>
    Object.keys(assets)
      .filter((key) => FOLDERS[kind].test(key))
      .sort(),
  );
}

interface ConvertedProps {
  kind: PictureKind;
  assetKey: string;
  /** Without it, the palette that pictures are mapped to. */
  palette?: Color[];
}

/** A picture as the ROM holds it. */
export function Converted({ kind, assetKey, palette }: ConvertedProps): ReactNode {
  const profile = useProfile();
  const path = useSnapshot(({ program }) => program.assets[assetKey]);
  const version = useFiles(({ assets }) => path && assets.get(path));
  const { value: picture, failure } = useResult(
    useCallback(
      () =>
        getGallery().picture(
          kind,
          { path: version === undefined ? undefined : path, label: assetKey },
          getFiles(),
          profile,
        ),
      [kind, path, version, assetKey, profile],
    ),
  );
  if (picture?.fault === "too-large") return <p>This picture is too large to convert.</p>;
  if (failure || picture?.fault) return <p>{failure ?? "This file is no picture that can be read."}</p>;
  const colors = palette ?? profile.palettes.base ?? DEFAULT_PALETTE;
  const frame = picture && { pixels: picture.pixels, palette: overlay(colors, picture.colors) };
  return <Pixels frame={frame} {...PICTURE_SIZES[kind]} role="img" aria-label={`${assetKey} on the MSX2`} />;
}
