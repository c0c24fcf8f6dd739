import { expect, test } from "vitest";
import { compileProject, exampleProject } from "#compiler";
import { Game, saveGame } from "#game";
import { Story, plainText } from "#vm";
import { disguise } from "./disguise.ts";
import { glitchPlugin } from "./index.ts";

function gameAt(level, more = "") {
  const { program } = compileProject(
    exampleProject({
      "project.yaml": "format: 1\ntitle: T\nstart: start\nplayer: { glitch: { name: $& } }\n",
      "cast.yaml": "mara: { name: Mara, expressions: [calm, cross] }",
      "scenes/main.story": `== ending start\n@set glitch.level = ${level}\n@show mara (calm)\nmara: Mara ran a Marathon.\n${more}* One\n* Two\n* Three\n`,
    }),
    [glitchPlugin],
  );
  return Game.start(new Story(program));
}

test("a low level leaves the moment as it is", () => {
  const { moment } = gameAt("flicker");
  expect(disguise(moment)).toBe(moment);
});

test("the top level changes faces, names and the order of options, and no save", () => {
  const game = gameAt(10);
  const saved = saveGame(game.moment, 0);
  const { stage, backlog } = disguise(game.moment);
  expect(stage.actors[0].expression).toBe("cross");
  expect([backlog.entry.name, plainText(backlog.entry.spans)]).toEqual(["$&", "$& ran a Marathon."]);
  expect(saveGame(game.moment, 0)).toBe(saved);

  game.act({ type: "next" });
  const shown = disguise(game.moment).prompt.options.map(
    ({ spans, index }) => `${index} ${plainText(spans)}`,
  );
  expect(shown).not.toEqual(["0 One", "1 Two", "2 Three"]);
  expect(shown.toSorted()).toEqual(["0 One", "1 Two", "2 Three"]);
});

test("a wrong face does not come and go with every line", () => {
  const game = gameAt("distortion", "mara: Again.\n".repeat(80));
  const faces = Array.from({ length: 80 }, () => {
    game.act({ type: "next" });
    return disguise(game.moment).stage.actors[0].expression;
  });
  const changes = faces.filter((face, at) => at > 0 && face !== faces[at - 1]).length;
  expect(changes).toBeGreaterThan(0);
  expect(changes).toBeLessThanOrEqual(10);
});
