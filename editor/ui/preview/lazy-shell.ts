import { lazy } from "react";

export const PreviewShell = lazy(async () => ({
  default: (await import("./preview-shell.tsx")).PreviewShell,
}));
