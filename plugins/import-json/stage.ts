import { directive, stemOf, tidyName } from "#importing";
import type { Step } from "#importing";
import type { Data } from "./data.ts";

const TINTS = new Map(
  Object.entries({
    morning: "day",
    day: "day",
    noon: "day",
    afternoon: "day",
    dawn: "dawn",
    sunrise: "dawn",
    evening: "dusk",
    sunset: "dusk",
    dusk: "dusk",
    night: "night",
    midnight: "night",
  }),
);
const TRANSITIONS = new Map(
  Object.entries({
    fade: "fade",
    crossfade: "fade",
    dissolve: "fade",
    cut: "cut",
    none: "cut",
    black: "black",
    fade_to_black: "black",
    cut_to_black: "black",
    fade_black: "black",
    wipe: "wipe",
  }),
);
const PLACES = new Set(["far_left", "left", "center", "right", "far_right"]);

/** Turns fields into stage directions, and finds the files that they name among those that came along. */
export class Stage {
  readonly assets = new Map<string, string>();
  private readonly media: Map<string, string>;

  constructor(media: string[]) {
    this.media = new Map(media.map((path) => [tidyName(stemOf(path)), path]));
  }

  /** Gives the asset's name in the project. */
  asset(folder: string, written: string, name = tidyName(stemOf(written))): string {
    const file = this.media.get(tidyName(stemOf(written)));
    if (file) this.assets.set(`assets/${folder}/${name}${file.slice(file.lastIndexOf("."))}`, file);
    return name;
  }

  directions(data: Data, speaker?: string): Step[] {
    const steps: Step[] = [];
    const add = (name: string, ...parts: Parameters<typeof directive>[1][]): number =>
      steps.push(directive(name, ...parts));
    const background = data.text("background");
    const transition =
      background && data.take("transition", ({ value }) => TRANSITIONS.get(tidyName(String(value))));
    if (background)
      add("background", this.asset("backgrounds", background), ...(transition ? ["with", transition] : []));
    const tint = data.take("timeOfDay", ({ value }) => TINTS.get(tidyName(String(value))));
    if (tint) add("tint", tint);
    const music = data.text("bgm music");
    if (music) add("music", this.asset("music", music));
    const present = data.take("characters", ({ items }) => items);
    if (present && !background) add("hide");
    for (const character of present ?? []) steps.push(...this.entrance(character));

    const pause = data.number("delay");
    if (pause) add("wait", String(Math.round(pause)));
    const sound = data.text("sfx sound");
    if (sound) add("sound", this.asset("sounds", sound));
    if (data.take("shake", ({ value }) => value)) add("effect", "shake");
    const movement = speaker && data.take("animation", ({ value }) => movementOf(speaker, String(value)));
    return movement ? [...steps, movement] : steps;
  }

  private entrance(data: Data): Step[] {
    if (data.value !== undefined) return [directive("show", { character: String(data.value) })];
    const character = data.text("id name character");
    if (!character) return [data.unconverted];
    const place = data.take("position", ({ value }) =>
      PLACES.has(String(value)) ? String(value) : undefined,
    );
    return [
      directive("show", { character, expression: data.text("expression") }, ...(place ? ["at", place] : [])),
      ...data.leftOver(),
    ];
  }
}

function movementOf(character: string, animation: string): Step | undefined {
  const [verb, ...rest] = tidyName(animation).split("_");
  const place = rest.join("_");
  if (verb === "exit") return directive("hide", { character }, "with", "slide");
  if (verb === "fade" && (place === "in" || place === "out"))
    return directive(place === "in" ? "show" : "hide", { character }, "with", "fade");
  if (verb !== "enter") return undefined;
  return directive("show", { character }, ...(PLACES.has(place) ? ["at", place] : []), "with", "slide");
}
