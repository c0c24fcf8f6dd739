import { onTestFinished } from "vitest";
import { ServedProject } from "./served-project.ts";
import type { ProjectSource } from "./served-project.ts";

/** A folder for one unit test, deleted when the test ends. */
export function makeFolder(source: ProjectSource): ServedProject {
  const project = new ServedProject(source);
  onTestFinished(() => project.dispose());
  return project;
}
