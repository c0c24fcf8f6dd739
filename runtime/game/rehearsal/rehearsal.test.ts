import { Compiler, exampleProject } from "#compiler";
import type { PreviewStart, Program, ProgramPatch } from "#schemas";
import { Story, plainText } from "#vm";
import { expect, test } from "vitest";
import {
  Rehearsal,
  diffPrograms,
  toJsonProgram,
  patchProgram,
  startAt,
  startOf,
  type Game,
} from "../index.ts";

const SCRIPT = `== scene start
@set n = 1
Opening.
* Stay
  -> home
* Pay
  @set n += 2
  Paid.
-> deck
== scene deck
Before.
Same.
You have {{n}}.
Same.
@if n > 50
  Rich.
After.
-> home
== ending home
Home.
`;

function textOf({ moment: { prompt } }: Game) {
  return "spans" in prompt ? plainText(prompt.spans) : prompt.type;
}

/** A preview as the editor feeds it: through patches, one for each edit. */
function open(start: PreviewStart = { choose: [2], to: { node: "deck", at: 3 } }) {
  const compiler = new Compiler();
  const rehearsal = new Rehearsal();
  let script = SCRIPT;
  let sent: Program | undefined;
  let received: Program | undefined;
  const compile = () => {
    const project = "format: 1\ntitle: T\nstart: start\nvariables: { n: 0 }";
    const { program } = compiler.compile(
      exampleProject({ "project.yaml": project, "scenes/main.story": script }),
    );
    const patch = diffPrograms(sent && toJsonProgram(sent), toJsonProgram(program))!;
    [sent, received] = [program, patchProgram(received, structuredClone(patch))];
    expect(received).toEqual(program);
    return { patch, story: new Story(received) };
  };
  const preview = {
    game: rehearsal.start(compile().story, start),
    sentNodes: [] as ProgramPatch["nodes"],
    state: () => [textOf(preview.game), rehearsal.standingOf(preview.game)],
    edit(from: string, to: string) {
      expect(script).toContain(from);
      script = script.replace(from, to);
      const { patch, story } = compile();
      preview.sentNodes = patch.nodes;
      preview.game = rehearsal.follow(preview.game, story);
      return preview.state();
    },
  };
  return preview;
}

test("it stays on a line that is reworded, and replays earlier edits into it", () => {
  const preview = open();
  expect(preview.state()).toEqual(["You have 3.", "exact"]);
  expect(preview.edit("You have", "Quite different:")).toEqual(["Quite different: 3.", "exact"]);
  expect(preview.sentNodes).toMatchObject([{ id: "deck" }]);
  expect(preview.edit("Before.", "Same.\nNew.\nBefore.")).toEqual(["Quite different: 3.", "exact"]);
  expect(preview.edit("n = 1", "n = 10")).toEqual(["Quite different: 12.", "exact"]);
  expect(preview.edit("* Pay", "* Wait\n* Pay")).toEqual(["Quite different: 12.", "exact"]);
  expect(preview.edit("* Pay", "* Hand over the fare")).toEqual(["Quite different: 12.", "exact"]);
  expect(preview.game.rollBack()).toBe(true);
  expect(textOf(preview.game)).toBe("Same.");
});

test("of a long scene it is sent only the piece that changed, and follows when the scene grows or shrinks", () => {
  const preview = open();
  const lines = Array.from({ length: 900 }, (_, index) => `Line ${index}.\n`).join("");
  preview.edit("Before.", `${lines}Before.`);
  expect(preview.edit("Line 600.", "Reworded.")).toEqual(["You have 3.", "exact"]);
  expect(preview.sentNodes[0].pieces).toEqual([null, null, expect.stringContaining("Reworded."), null]);
  expect(preview.edit("Line 300.", "More.\nLine 300.")).toEqual(["You have 3.", "exact"]);
  expect(preview.edit(lines.slice(lines.indexOf("Line 700.")), "")).toEqual(["You have 3.", "exact"]);
});

test("it tells a line from its twin", () => {
  const preview = open({ choose: [2], to: { node: "deck", at: 4 } });
  preview.edit("Before.", "Same.\nBefore.");
  preview.game.act({ type: "next" });
  expect(textOf(preview.game)).toBe("After.");
});

test("a line that is deleted and typed anew is found again", () => {
  const preview = open();
  expect(preview.edit("You have {{n}}.", "")).toEqual(["Same.", "nearby"]);
  expect(preview.edit("Same.\n\n", "Same.\nZ\n")).toEqual(["Z", "exact"]);
});

test("when the route is cut it keeps its old state and says so, until the route is mended", () => {
  const preview = open();
  expect(preview.edit("-> deck", "-> dec")).toEqual(["You have 3.", "detached"]);
  expect(preview.edit("You have", "Still")).toEqual(["Still 3.", "detached"]);
  expect(preview.edit("n = 1", "n = 5")).toEqual(["Still 3.", "detached"]);
  expect(preview.edit("-> dec\n", "-> deck\n")).toEqual(["Still 7.", "exact"]);
  expect(preview.edit("* Pay", "* Pay @if n > 9")).toEqual(["Still 7.", "detached"]);
  expect(preview.edit(" @if n > 9", "")).toEqual(["Still 7.", "exact"]);
  expect(preview.edit("scene deck", "scene decks")).toEqual(["Still 7.", "detached"]);
  expect(preview.edit("-> deck", "-> decks")).toEqual(["Still 7.", "exact"]);
});

test("a value that the writer set outlasts edits", () => {
  const preview = open();
  preview.game.act({ type: "set", values: { n: 60 } });
  expect(textOf(preview.game)).toBe("You have 60.");
  preview.game.act({ type: "next" });
  preview.game.act({ type: "next" });
  expect(preview.edit("Rich.", "Very rich.")).toEqual(["Very rich.", "exact"]);
});

test("playing from a line takes the options that lead to it, or goes straight there and says so", () => {
  const paid = open({ node: "start", to: { node: "start", at: 7 } });
  expect([...paid.state(), paid.game.moment.run.get("n")]).toEqual(["Paid.", "exact", 3]);
  const rich = open({ node: "deck", to: { node: "deck", at: 6 } });
  expect(rich.state()).toEqual(["Rich.", "forced"]);
  expect(rich.edit("Rich.", "Loaded.")).toEqual(["Loaded.", "forced"]);
});

test("another preview can take over at the same line", () => {
  const { game } = open();
  expect(startOf(game)).toEqual({ choose: [2], to: { node: "deck", at: 3 } });
  expect(textOf(startAt(game.moment.story, startOf(game)).game)).toBe("You have 3.");
});

test("at the end of the story it shows the next line that is written", () => {
  const preview = open({ choose: [1] });
  preview.game.act({ type: "next" });
  expect(preview.edit("Opening.", "Begin.")).toEqual(["ending", "exact"]);
  expect(preview.edit("Home.", "Home.\nMore.")).toEqual(["More.", "exact"]);
  expect(preview.edit("Home.\nMore.", "")).toEqual(["More.", "detached"]);
  expect(preview.edit("ending home\n", "ending home\nAnew.\nAnd again.")).toEqual(["And again.", "exact"]);
});
