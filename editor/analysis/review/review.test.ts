import { expect, test } from "vitest";
import { compileProject } from "#compiler";
import { describeLine, describeScene, reviewChanges, reviewReach } from "../index.ts";

const PROJECT = "format: 1\ntitle: T\nstart: quay\nvariables:\n  coins: { start: 0, min: 0, max: 9 }\n";
const STORY = `== scene quay
The ferry is late again.
Gulls argue over a crust.
A bell rings twice.
Nobody looks up.
* Pay the fare
  @set coins += 2
* Wait @if coins == 0
-> deck

== scene deck
Salt on the rail.
-> ending

== ending rich
@when coins >= 2
Gold.

== ending poor
Nothing.
`;

function version(story = STORY, others = {}) {
  const texts = new Map(Object.entries({ "project.yaml": PROJECT, "scenes/a.story": story, ...others }));
  return compileProject({ texts, assets: new Map() });
}

function told(story) {
  return reviewChanges(version(), version(story)).scenes.flatMap((scene) =>
    [...describeScene(scene), ...scene.lines.map(describeLine)].map(
      (words) => `${(scene.after ?? scene.before).name}: ${words}`,
    ),
  );
}

test.each([
  [STORY, []],
  [STORY.replace("late again", "late once more"), ["quay: line reworded"]],
  [STORY.replace("Nobody looks up.\n", ""), ["quay: line removed"]],
  [STORY.replace("-> deck", "* Swim\n-> deck"), ["quay: option added"]],
  [STORY.replace("coins == 0", "coins > 5"), ["quay: condition changed"]],
  [STORY.replace("A bell rings twice.", "$& @if coins > 1"), ["quay: condition changed"]],
  [STORY.replace(">= 2", ">= 3"), ["rich: condition changed"]],
  [STORY.replace("+= 2", "+= 1"), ["quay: effect changed"]],
  [STORY.replace("  @set", "@set"), ["quay: effect moved"]],
  [STORY.replace(/(The ferry.*\n)([^*]*)/, "$2$1"), ["quay: line moved"]],
  [STORY.replace(/(Gulls.*\n)([^]*)(Salt)/, "$2$1$3"), ["deck: line moved from quay"]],
  [STORY.replaceAll("deck", "aboard"), ["aboard: renamed from deck"]],
  [STORY.replace("== ending poor\nNothing.\n", ""), ["poor: removed", "poor: line removed"]],
])("change %# is told in the story's terms", (story, expected) => {
  expect(told(story)).toEqual(expected);
});

test("variables are compared by name, and other files by line", () => {
  const after = version(STORY, {
    "project.yaml": `${PROJECT.replace("max: 9", "max: 5")}  brave: false\n`,
    "notes.txt": "Ask about tides\n",
  });
  expect(reviewChanges(version(), after)).toEqual({
    declarations: [
      { subject: "variable", change: "changed", name: "coins", before: "{ max: 9 }", after: "{ max: 5 }" },
      { subject: "variable", change: "added", name: "brave", after: "false" },
    ],
    scenes: [],
    files: [{ file: "notes.txt", change: "added", added: ["Ask about tides"], removed: [] }],
  });
});

test("an ending that an edit elsewhere cut off is reported, also under a new name", () => {
  const after = version(STORY.replace("+= 2", "+= 1").replace("ending rich", "ending wealthy"));
  expect(reviewReach(version(), after).changes).toMatchObject([
    { id: "wealthy", before: "reachable", after: "impossible" },
  ]);
  expect(reviewReach(version(), version()).changes).toEqual([]);
  expect(reviewReach(version(), version(STORY.replace("-> deck", "-> dek")))).toEqual({
    changes: [],
    skipped: expect.stringContaining("second version has errors"),
  });
});
