import { readCondition, visitedScene, type Condition } from "#edits";

export const OPERATOR_WORDS: Record<string, string> = {
  "==": "is",
  "!=": "is not",
  ">=": "is at least",
  ">": "is above",
  "<=": "is at most",
  "<": "is below",
};

function describe(condition: Condition, isInner: boolean): string {
  if (condition.kind === "formula") return condition.text;
  if (condition.kind === "group") {
    const words = condition.items.map((item) => describe(item, true)).join(` ${condition.join} `);
    return isInner ? `(${words})` : words;
  }
  const { subject, operator, value } = condition;
  if (operator === "==" && value === "true") return subject;
  if (operator === "==" && value === "false") return `not ${subject}`;
  const scene = visitedScene(subject);
  return `${scene ? `visits to ${scene}` : subject} ${OPERATOR_WORDS[operator]} ${value}`;
}

/** "mara.trust >= 2" reads "mara.trust is at least 2". */
export function conditionInWords(text: string): string {
  return describe(readCondition(text), false);
}
