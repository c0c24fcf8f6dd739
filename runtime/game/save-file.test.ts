import { Compiler, compileProject, exampleProject } from "#compiler";
import { applyChanges } from "#schemas";
import { Story, plainText, restoreRun, type Machine } from "#vm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { profileFile } from "../../schemas/formats/profile.ts";
import { saveFile } from "../../schemas/formats/save-file.ts";
import {
  Game,
  Profile,
  SaveSlots,
  Shelf,
  inputsAt,
  isFound,
  isOver,
  listBacklog,
  loadGame,
  memoryStorage,
  openOwnShelf,
  saveGame,
  type Moment,
} from "./index.ts";

const PROJECT = "format: 1\ntitle: Test\nstart: s0\nvariables:\n  n: 0\n  who: Ash\n";
const CAST = "ann: { expressions: [calm, sad] }\nbo: { expressions: [calm] }\n";

function filesOf(script: string, project = PROJECT, cast = CAST) {
  return exampleProject({ "project.yaml": project, "cast.yaml": cast, "scenes/main.story": script });
}

function storyOf(...parts: Parameters<typeof filesOf>) {
  const { program, diagnostics } = compileProject(filesOf(...parts));
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return new Story(program);
}

function load(story: Story, text: string) {
  const loaded = loadGame(story, text);
  if ("refusal" in loaded) throw new Error(loaded.refusal.key);
  return loaded;
}

function textOf({ prompt }: Moment) {
  if (prompt.type === "choice") return prompt.options.map(({ spans }) => plainText(spans)).join(" / ");
  return "spans" in prompt ? plainText(prompt.spans) : prompt.type;
}

/** Each takes a number that no other statement has, and the names of the scenes after its own. */
const STATEMENTS: ((id: number, later: string[]) => string)[] = [
  (id) => `Narration k${id}k goes on for a while.`,
  (id) => `ann (sad): Line k${id}k with {{n}} and {{random(1, 99)}}.`,
  (id) => `bo: Only once, k${id}k, {{who}}. @once`,
  (id) =>
    `* First k${id}k @once\n  @set n += random(1, 6)\n  Inside k${id}ak.\n* Second k${id}bk\n  @music m${id}`,
  (id) => `@if n % 2 == 0\n  Even k${id}k.\n@else\n  @set n += 1`,
  (id) => `@background b${id}\n@sound s${id}\n@effect rain`,
  (id) => `@show bo at left\n@wait ${id}\n@tint dusk`,
  (id) => `@ask who Question k${id}k?`,
  (id, later) => (later.length > 0 ? `@call ${later[id % later.length]}` : "@hide ann"),
  () => "@draw extras",
];

const plans = fc.array(fc.array(fc.nat(STATEMENTS.length - 1), { minLength: 2, maxLength: 7 }), {
  minLength: 2,
  maxLength: 4,
});
const picks = fc.array(fc.nat(), { minLength: 8, maxLength: 8 });

function scenesOf(plan: number[][]) {
  const names = plan.map((_, index) => `s${index}`);
  return plan.map((kinds, scene) =>
    kinds.map((kind, line) => STATEMENTS[kind](scene * 100 + line + 1, names.slice(scene + 1))),
  );
}

function scriptOf(scenes: string[][]) {
  const nodes = scenes.map(
    (body, index) =>
      `== scene s${index}\n${body.join("\n---\n").replace(/\n---(?!\n\*)/g, "")}\n${index === 0 ? "-> last" : ""}`,
  );
  const extras = ["x", "y"].map((name) => `== scene ${name}\n@pool extras\nDrawn k${name}k.`);
  return [...nodes, ...extras, "== ending last\nClosing klastk."].join("\n");
}

function playOn(game: Game, choices: number[], from = 0) {
  const moments = [game.moment];
  for (let decided = from; !isOver(game.moment); moments.push(game.moment)) {
    const inputs = inputsAt(game.moment);
    const isChoice = game.moment.prompt.type === "choice";
    game.act(
      game.moment.prompt.type === "ask"
        ? { type: "answer", text: textOf(game.moment) }
        : inputs[isChoice ? choices[decided++ % 8] % inputs.length : 0],
    );
  }
  return moments;
}

test("saving and loading at any line changes nothing that follows", () => {
  const seen = (moments: Moment[]) =>
    moments
      .filter(({ prompt }) => prompt.type !== "wait")
      .map((moment) => saveGame(moment, 0) + textOf(moment));
  const property = fc.property(plans, picks, fc.nat(), (plan, choices, seed) => {
    const script = scriptOf(scenesOf(plan));
    const moments = playOn(Game.start(storyOf(script), { seed }), choices);
    const [again, whole] = [storyOf(script), seen(moments)];
    for (const [index, moment] of moments.slice(0, 30).entries()) {
      const { game, exact } = load(again, saveGame(moment, 0));
      expect([exact, game.moment.cues]).toEqual([true, []]);
      const earlier = moments.slice(0, index);
      const followed = playOn(game, choices, earlier.filter(({ prompt }) => prompt.type === "choice").length);
      expect(seen(followed)).toEqual(
        whole.slice(earlier.filter(({ prompt }) => prompt.type !== "wait").length),
      );
    }
  });
  fc.assert(property, { seed: 4, numRuns: 40 });
});

test("after random edits a save resumes at its own line, or says that it starts the scene again", () => {
  const edits = fc.array(
    fc.tuple(fc.constantFrom("insert", "remove", "reword", "move"), fc.nat(), fc.nat()),
    { minLength: 1, maxLength: 3 },
  );
  const keysIn = (moment: Moment) => textOf(moment).match(/k\w+k/g) ?? [textOf(moment)];
  const outcomes = { exact: 0, restarted: 0 };
  const property = fc.property(plans, picks, edits, (plan, choices, changes) => {
    const scenes = scenesOf(plan);
    // Each edit is compiled and its ids recorded, as the editor does.
    const compiler = new Compiler([], { remembersIds: true });
    let files = filesOf("");
    const compile = () => {
      files = { ...files, texts: new Map([...files.texts, ["scenes/main.story", scriptOf(scenes)]]) };
      compiler.compile(files);
      files = { ...files, texts: applyChanges(files.texts, compiler.recordIds()) };
      return new Story(compileProject(files).program);
    };
    let story = compile();
    const moments = playOn(Game.start(story), choices).filter(
      (moment) => moment.prompt.type !== "wait" && !isOver(moment),
    );
    for (const [count, [kind, where, to]] of changes.entries()) {
      const body = scenes[where % scenes.length];
      const line = to % Math.max(1, body.length);
      if (kind === "insert") body.splice(line, 0, `Something altogether new, k${900 + count}k!`);
      if (kind === "remove") body.splice(line, 1);
      if (kind === "reword" && body[line]) body[line] = body[line].replace(/k\w+k/, "$& indeed");
      if (kind === "move") body.splice(where % (body.length || 1), 0, ...body.splice(line, 1));
      story = compile();
    }
    for (const moment of moments.slice(0, 30)) {
      const text = saveGame(moment, 0);
      const { game, exact } = load(story, text);
      outcomes[exact ? "exact" : "restarted"]++;
      if (exact) {
        expect(keysIn(game.moment)).toEqual(keysIn(moment));
        expect(game.moment.run.get("n")).toBe(moment.run.get("n"));
        // A background, a tune or an expression may have left the story with a statement.
        if (changes.every(([kind]) => kind !== "remove")) expect(game.moment.stage).toEqual(moment.stage);
      } else {
        // It is a scene that was under way, from its start, with the state that it had there.
        const { frames } = JSON.parse(text).data.run;
        const restored = restoreRun(story, JSON.parse(text).data.run);
        if (restored.resumed !== "at-node-start") throw new Error("It did not start a scene again.");
        let frame: Pick<Machine, "entry" | "caller"> = moment.run.machine;
        for (let depth = frames.length - 1; depth > restored.depth; depth--) frame = frame.caller!;
        expect([restored.node, restored.run.machine.pc]).toEqual([frames[restored.depth].node, 0]);
        expect(restored.run.get("n")).toBe(frame.entry!.values[0]);
        expect(changes.some(([kind]) => kind === "remove")).toBe(true);
      }
    }
  });
  fc.assert(property, { seed: 4, numRuns: 80 });
  expect(outcomes.restarted).toBeGreaterThan(5);
  expect(outcomes.exact).toBeGreaterThan(outcomes.restarted);
});

describe("a save", () => {
  const script =
    "== scene s0\n@music calm\nann: Hi.\n-> s1\n== scene s1\nFirst.\n@set n += 5\n@music storm\n@background sea\nann: The wave breaks.\nAfter.\n@end";
  const game = Game.start(storyOf(script));
  game.act({ type: "next" });
  game.act({ type: "next" });
  const text = saveGame(game.moment, 1);

  test("fits its schema, and loads after an editor has re-indented it", () => {
    expect(saveFile.safeParse(JSON.parse(text)).error).toBeUndefined();
    const retyped = `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`;
    expect(textOf(load(game.moment.story, retyped).game.moment)).toBe("The wave breaks.");
  });

  test("whose line is gone starts the scene again, with the variables, stage and music that it had there", () => {
    const { game: resumed, exact } = load(storyOf(script.replace("ann: The wave breaks.\n", "")), text);
    expect([exact, textOf(resumed.moment), resumed.moment.run.get("n")]).toEqual([false, "First.", 0]);
    expect(resumed.moment.stage).toMatchObject({
      music: "music/calm",
      background: null,
      actors: [{ id: "ann" }],
    });
  });

  test("follows a renamed variable and character", () => {
    const project = `${PROJECT.replace("n: 0", "m: 0\n  added: 7")}renamed: { variables: { n: m }, characters: { ann: eve } }`;
    const compiler = new Compiler([], { remembersIds: true });
    compiler.compile(filesOf(script));
    const files = filesOf(
      script.replace("@set n", "@set m").replaceAll("ann:", "eve:"),
      project,
      CAST.replace("ann", "eve"),
    );
    const story = new Story(
      compileProject({ ...files, texts: applyChanges(files.texts, compiler.recordIds()) }).program,
    );
    const { moment } = load(story, text).game;
    expect([moment.run.get("m"), moment.run.get("added"), moment.stage.actors.map(({ id }) => id)]).toEqual([
      5,
      7,
      ["eve"],
    ]);
    expect(listBacklog(moment.backlog)[0].entry.speaker).toBe("eve");
  });

  test("and the gallery follow art and music that were renamed in the editor, whatever else the script names", () => {
    const project = `${PROJECT}renamed: { assets: { backgrounds/sea: backgrounds/Bay, music/storm: music/gale } }`;
    const updated = storyOf(`${script}\n== scene s2\n@background bay\n@music gale\n@end`, project);
    expect(load(updated, text).game.moment.stage).toMatchObject({
      background: "backgrounds/bay",
      music: "music/gale",
    });
    const profile = new Profile(new Shelf(memoryStorage(), "a"));
    profile.discover(game.moment);
    const heard = ["music/gale", "music/calm"].filter((key) =>
      isFound(updated.program, profile, "asset", key),
    );
    expect(heard).toEqual(["music/gale"]);
  });

  test("shows what the script now has in place of art and music that were renamed or removed", () => {
    const before = `== scene s0
@ambience gulls
@call dress
-> s1
== scene dress
@background quay
@music waltz
== scene s1
ann (sad): Well?
* Leave
  @background road
  @music march
  ann (calm): Goodbye.
  @end
* Stay
  @picture kiss
  bo: Here we are.
  @end`;
    const played = Game.start(storyOf(before));
    played.act({ type: "next" });
    played.act({ type: "choose", index: 1 });
    const after = before.replace("@ambience gulls\n", "").replace(/quay|waltz|kiss|sad/g, "new_$&");
    const updated = storyOf(after, PROJECT, CAST.replace("sad", "new_sad"));
    expect(load(updated, saveGame(played.moment, 1)).game.moment.stage).toMatchObject({
      background: "backgrounds/new_quay",
      picture: "pictures/new_kiss",
      music: "music/new_waltz",
      ambience: null,
      actors: [{ id: "ann", expression: "new_sad" }, { id: "bo" }],
    });
  });

  test.each([
    ["saveDamaged", text.replace('["n",5]', '["n",9]'), script, PROJECT],
    ["saveDamaged", text.slice(0, -20), script, PROJECT],
    ["saveDamaged", "null", script, PROJECT],
    ["saveDamaged", text.replace('"data":{', `$&"x":${"[".repeat(1e5)}${"]".repeat(1e5)},`), script, PROJECT],
    ["saveTooNew", text.replace('"format":2', '"format":3'), script, PROJECT],
    ["saveOtherGame", text, script, PROJECT.replace("Test", "Other")],
    ["saveSceneGone", text, "== scene s0\nAlone.\n@end", PROJECT],
  ])("is refused with %s, and no autosave goes over it", (key, stored, changed, project) => {
    const story = storyOf(changed, project);
    expect(loadGame(story, stored)).toMatchObject({ refusal: { key } });
    const shelf = new Shelf(memoryStorage(), "game");
    shelf.write("save/auto", stored);
    const slots = new SaveSlots(shelf, (candidate) => "game" in loadGame(story, candidate));
    for (const time of [5, 6]) slots.writeAutomatic("auto", saveGame(Game.start(story).moment, time));
    expect(slots.read("auto").text).toBe(stored);
    expect(slots.newest("auto")).toMatchObject({ name: "auto-2", save: { savedAt: 6 } });
  });
});

describe("the profile", () => {
  test("joins what two tabs have seen, and is not shared with another game", () => {
    const storage = memoryStorage();
    const [one, two] = [1, 2].map(() => new Profile(new Shelf(storage, "a")));
    one.add("endings", "good");
    one.prefer({ music: 0.1 });
    two.add("endings", "bad");
    expect([one.flush(), two.flush()]).toEqual([true, true]);
    const later = new Profile(new Shelf(storage, "a"));
    expect([later.has("endings", "good"), later.has("endings", "bad"), later.preferences]).toEqual([
      true,
      true,
      { music: 0.1 },
    ]);
    expect(new Profile(new Shelf(storage, "b")).has("endings", "good")).toBe(false);
    expect(profileFile.safeParse(JSON.parse(new Shelf(storage, "a").read("profile")!)).error).toBeUndefined();
  });

  test("of a game with no id is kept apart from another with its title, and follows an update", () => {
    const storage = memoryStorage();
    const first = storyOf("== scene s0\nOne.\nTwo.\n@end");
    new Shelf(storage, "Test").write("save/1", saveGame(Game.start(first).moment, 1));
    const shelfAt = (address: string, script: string, project = PROJECT) => {
      const story = storyOf(`== scene s0\n${script}\n@end`, project);
      const { shelf, profile } = openOwnShelf(storage, story.program, address);
      shelf.write("save/auto", saveGame(Game.start(story).moment, 2));
      profile.flush();
      return shelf.id;
    };
    expect(shelfAt("/other", "Else.")).toBe("Test #2");
    expect(shelfAt("/moved", "New.\nOne.")).toBe("Test");
    expect(shelfAt("/moved", "All rewritten.")).toBe("Test");
    expect(shelfAt("/other/2", "Else.")).toBe("Test #2");
    expect(shelfAt("/other/2", "Else.\nOne.")).toBe("Test #2");
    expect(shelfAt("/third", "Unlike.", `${PROJECT}id: own`)).toBe("own");
  });

  test("of a game with no id follows an update at a new address that keeps its scenes and none of its lines", () => {
    const storage = memoryStorage();
    const game = Game.start(storyOf("== scene s0\n-> pier\n== scene pier\nOld words.\n@end"));
    new Shelf(storage, "Test").write("save/1", saveGame(game.moment, 1));
    const shelfOf = (scene: string, project = PROJECT) => {
      const { program } = storyOf(`== scene s0\n-> ${scene}\n== scene ${scene}\nRewritten.\n@end`, project);
      return openOwnShelf(storage, program, "/upload-2").shelf.id;
    };
    expect(shelfOf("pier")).toBe("Test");
    expect(shelfOf("dock", `${PROJECT}renamed: { scenes: { pier: dock } }`)).toBe("Test");
    expect(shelfOf("moon")).toBe("Test #2");
  });

  test("leaves a newer one untouched, and is kept beside it", () => {
    const shelf = new Shelf(memoryStorage(), "a");
    const newer = '{"kind":"scenewright-profile","format":2}';
    shelf.write("profile", newer);
    const profile = new Profile(shelf);
    profile.add("lines", "x");
    profile.flush();
    expect([profile.replacesUnreadable, shelf.read("profile"), new Profile(shelf).has("lines", "x")]).toEqual(
      [true, newer, true],
    );
  });
});
