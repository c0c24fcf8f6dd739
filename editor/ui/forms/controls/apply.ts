import type { Change } from "#schemas";
import { messageOf, toast } from "../../kit/index.ts";
import { getProject } from "../../state/index.ts";

/** The `source` of every change that a form makes. */
const FROM_A_FORM = Symbol("form");

let gathered: Change[] | undefined;
let isTyping = false;

/**
 * Plans changes against the text as it is now and applies them at once, so that a field never waits for a
 * compile. If the changes are refused, the writer is told why.
 */
export function applyNow(plan: () => readonly Change[]): boolean {
  try {
    const changes = plan();
    if (gathered) gathered.push(...changes);
    else getProject().workspace.apply(changes, { typing: isTyping, source: FROM_A_FORM });
    return true;
  } catch (error) {
    toast(messageOf(error), { tone: "error" });
    return false;
  }
}

/** Makes one undo step of all that `work` applies. Each plan sees the text as it was before the step. */
export function inOneStep(work: () => void): void {
  const changes: Change[] = [];
  gathered = changes;
  try {
    work();
  } finally {
    gathered = undefined;
  }
  applyNow(() => changes);
}

/** What `work` applies joins the undo step of the keys typed just before it. */
export function asTyping(work: () => void): void {
  isTyping = true;
  try {
    work();
  } finally {
    isTyping = false;
  }
}
