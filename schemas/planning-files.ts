import { comparePaths, type ProjectFiles } from "./project-files.ts";

export const PLAN_FILE = "plan.yaml";
export const ROUTES_FOLDER = "routes/";
/** A bookmark is a route that is not run as a test. */
export const BOOKMARKS_FOLDER = "routes/bookmarks/";

/** The newest formats that this version reads. */
export const PLAN_FORMAT = 1;
export const ROUTE_FORMAT = 1;

export function isRouteFile(path: string): boolean {
  return /^routes\/.+\.ya?ml$/i.test(path);
}

export function isBookmarkFile(path: string): boolean {
  return isRouteFile(path) && path.toLowerCase().startsWith(BOOKMARKS_FOLDER);
}

/** The path and the text of each route test, in written order. */
export function routeTestsIn({ texts }: ProjectFiles): [string, string][] {
  return [...texts]
    .filter(([path]) => isRouteFile(path) && !isBookmarkFile(path))
    .sort(([a], [b]) => comparePaths(a, b));
}
