import { useLayoutEffect, useRef } from "react";
import type { ComponentProps, ReactNode } from "react";
import { toRgba } from "../screen/render.ts";
import type { Frame } from "../screen/render.ts";

interface PixelsProps extends ComponentProps<"canvas"> {
  frame: Frame | undefined;
  width: number;
  height: number;
}

/** One canvas pixel for each of the MSX2's. */
export function Pixels({ frame, style, ...rest }: PixelsProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (frame) canvas.current!.getContext("2d")!.putImageData(new ImageData(toRgba(frame), rest.width), 0, 0);
  }, [frame, rest.width]);
  return <canvas ref={canvas} style={{ imageRendering: "pixelated", ...style }} {...rest} />;
}
