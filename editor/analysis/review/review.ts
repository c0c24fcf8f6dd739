import { align } from "#compiler";
import type { CompiledProject, Entry } from "#compiler";
import { CAST_FILE, COMMENTS_FILE, LAYOUT_FILE, PROJECT_FILE, STRINGS_FILE, comparePaths } from "#schemas";
import { beatsOf } from "./beats.ts";
import { declarationChanges } from "./declarations.ts";
import { lineChanges } from "./line-changes.ts";
import { matchScenes, scenesOf } from "./match-scenes.ts";
import type { FileChange, SceneChange, SceneIdentity, StoryChanges } from "./types.ts";

function identityOf(entry: Entry | undefined): SceneIdentity | undefined {
  if (!entry) return undefined;
  const { id, name, kind } = entry.compiled.node;
  return { id, name, kind, file: entry.file, line: entry.line };
}

function sceneChanges(before: CompiledProject, after: CompiledProject): SceneChange[] {
  const ancestry = matchScenes(before, after);
  const kept = new Set(ancestry.values());
  const newNames = new Map<string, string>();
  const pairs: { old?: Entry; now?: Entry }[] = [];
  for (const [id, now] of scenesOf(after)) {
    const old = ancestry.get(id);
    if (old && old.compiled.node.id !== id) newNames.set(old.compiled.node.id, now.compiled.node.name);
    if (old?.tree.source !== now.tree.source || old.file !== now.file) pairs.push({ old, now });
  }
  for (const old of scenesOf(before).values()) if (!kept.has(old)) pairs.push({ old });

  const lines = lineChanges(
    pairs.map(({ old, now }) => ({
      name: old?.compiled.node.name ?? "",
      before: old ? beatsOf(old, newNames) : [],
      after: now ? beatsOf(now) : [],
    })),
  );
  return pairs
    .map(({ old, now }, index) => ({ before: identityOf(old), after: identityOf(now), lines: lines[index]! }))
    .filter(
      (scene) =>
        scene.lines.length > 0 ||
        (["name", "kind", "file"] as const).some((key) => scene.before?.[key] !== scene.after?.[key]),
    );
}

function fileChange(file: string, before: string | undefined, after: string | undefined): FileChange {
  const rowsOf = (text = ""): { id: string; text: string }[] =>
    (file === LAYOUT_FILE ? [] : text.split("\n")).filter(Boolean).map((row) => ({ id: "", text: row }));
  const rows = rowsOf(after);
  const { hunks } = align(rowsOf(before), rows);
  const change = after === undefined ? "removed" : "changed";
  return {
    file,
    change: before === undefined ? "added" : change,
    added: hunks.flatMap(({ added }) => added.map((index) => rows[index]!.text)),
    removed: hunks.flatMap(({ removed }) => removed.map(({ text }) => text)),
  };
}

/** What changed from one version of a story to another, in the story's terms. */
export function reviewChanges(before: CompiledProject, after: CompiledProject): StoryChanges {
  const declarations = declarationChanges(before, after);
  const scenes = sceneChanges(before, after);
  const explained = new Set([STRINGS_FILE, COMMENTS_FILE]);
  for (const scene of scenes) explained.add(scene.before?.file ?? "").add(scene.after?.file ?? "");
  for (const { subject } of declarations) explained.add(subject === "character" ? CAST_FILE : PROJECT_FILE);
  if (after.program.renames.length !== before.program.renames.length) explained.add(PROJECT_FILE);

  const [earlier, later] = [before.files.texts, after.files.texts];
  const files = [...new Set([...earlier.keys(), ...later.keys()])]
    .filter((file) => !explained.has(file) && earlier.get(file) !== later.get(file))
    .sort(comparePaths)
    .map((file) => fileChange(file, earlier.get(file), later.get(file)));
  return { declarations, scenes, files };
}
