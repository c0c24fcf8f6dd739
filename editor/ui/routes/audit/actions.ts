import type { AuditItem, Status } from "#analysis";
import { readPlanFile } from "#compiler";
import { editYamlFile, freeName, scriptNode, setHeader, type YamlEdit } from "#edits";
import { toName } from "#language";
import { PLAN_FILE, PLAN_FORMAT, foldName, type Change, type ProjectFiles } from "#schemas";
import { applyGesture } from "../../state/index.ts";

function planChanges(files: ProjectFiles, edits: YamlEdit[]): Change[] {
  const text = files.texts.get(PLAN_FILE);
  const [problem] = readPlanFile(text).diagnostics;
  if (problem)
    throw new Error(`Line ${problem.line} of ${PLAN_FILE} has to be corrected first. ${problem.message}`);
  return editYamlFile(
    files,
    PLAN_FILE,
    text === undefined ? [{ path: ["format"], value: PLAN_FORMAT }, ...edits] : edits,
  );
}

export function editPlan(...edits: YamlEdit[]): Promise<void> {
  return applyGesture(({ files }) => planChanges(files, edits));
}

export function setStatus({ id, key = id, isScene }: AuditItem, status: Status): Promise<void> {
  if (!isScene) return editPlan({ path: ["items", key, "status"], value: status });
  return applyGesture((current) => setHeader(scriptNode(current, id), "status", status));
}

export interface ItemDetails {
  title: string;
  words?: number;
  after: string[];
}

/** Changes an item or, without one, adds one. A new item with a scene's name or title is that scene. */
export function saveItem({ title, words, after }: ItemDetails, item?: AuditItem): Promise<void> {
  return applyGesture(({ files, snapshot }) => {
    const { items = {} } = readPlanFile(files.texts.get(PLAN_FILE)).value;
    const taken = Object.keys(items).map(foldName);
    const scene = item
      ? undefined
      : [...snapshot.nodes.values()].find((node) =>
          [node.name, node.title].some((name) => name && foldName(name) === foldName(title)),
        );
    const key =
      item?.key ??
      item?.id ??
      scene?.name ??
      freeName(toName(title.toLowerCase()), (id) => taken.includes(id) || snapshot.nodes.has(id));
    if (scene && taken.includes(foldName(key))) throw new Error(`"${title}" is in the plan already.`);
    const before = items[key];
    const details = {
      ...before,
      title: scene || (item?.isScene && title === item.title) ? before?.title : title,
      words,
      after: after.length > 0 ? after : undefined,
    };
    const value = Object.fromEntries(
      Object.entries(details).flatMap(([name, detail]) => (detail === undefined ? [] : [[name, detail]])),
    );
    return planChanges(files, [{ path: ["items", key], value }]);
  });
}
