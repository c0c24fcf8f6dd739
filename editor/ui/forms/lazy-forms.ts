import { lazy } from "react";

// For plugins' panels. The forms' code loads when one is first shown.

export const YamlForm = lazy(async () => ({ default: (await import("./schema/yaml-form.tsx")).YamlForm }));
export const YamlGuard = lazy(async () => ({ default: (await import("./schema/yaml-form.tsx")).YamlGuard }));
export const FormPage = lazy(async () => ({ default: (await import("./schema/yaml-form.tsx")).FormPage }));
