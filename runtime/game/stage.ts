import { foldName } from "#schemas";
import type { Actor, DirectionArgs, StageState } from "#schemas";

export interface Direction {
  name: string;
  args: DirectionArgs;
}

export const EMPTY_STAGE: StageState = {
  background: null,
  picture: null,
  music: null,
  ambience: null,
  tint: "day",
  weather: null,
  actors: [],
};

const WEATHERS = new Set(["rain", "snow", "petals"]);

/** With more than this on stage, a new speaker takes the place of whoever has been silent longest. */
const CROWD = 3;

export function wordArgument(direction: Direction, name: string): string | undefined {
  const value = direction.args[name];
  return typeof value === "string" ? value : undefined;
}

function withActor(stage: StageState, id: string, changes: Partial<Actor>): StageState {
  const present = stage.actors.find((actor) => actor.id === id);
  const actor: Actor = {
    id,
    expression: changes.expression ?? present?.expression,
    position: changes.position ?? present?.position,
    shown: changes.shown ?? present?.shown ?? false,
    turn: Math.max(0, ...stage.actors.map((other) => (other === present ? 0 : other.turn))) + 1,
  };
  // A position holds one character, so whoever stood there finds another.
  const others = stage.actors.map((other) =>
    changes.position && other.position === changes.position ? { ...other, position: undefined } : other,
  );
  const actors = present ? others.map((other) => (other.id === id ? actor : other)) : [...others, actor];
  return { ...stage, actors };
}

function withoutActor(stage: StageState, id: string | undefined): StageState {
  return { ...stage, actors: id === undefined ? [] : stage.actors.filter((actor) => actor.id !== id) };
}

/** The folded id of the character that a direction names. */
export function characterArgument(direction: Direction): string | undefined {
  const id = wordArgument(direction, "character");
  return id && foldName(id);
}

/** The stage after a direction. Sounds and passing effects leave it as it was. */
export function direct(stage: StageState, direction: Direction): StageState {
  const word = (name: string): string | undefined => wordArgument(direction, name);
  switch (direction.name) {
    case "background":
      return { ...stage, background: word("asset") ?? null, picture: null, weather: null, actors: [] };
    case "picture":
    case "music":
    case "ambience":
      return { ...stage, [direction.name]: word("asset") ?? null };
    case "tint":
      return { ...stage, tint: word("tint") ?? "day" };
    case "show": {
      const changes = { expression: word("expression"), position: word("position"), shown: true };
      const id = characterArgument(direction);
      return id === undefined ? stage : withActor(stage, id, changes);
    }
    case "hide":
      return withoutActor(stage, characterArgument(direction));
    case "effect": {
      const effect = word("effect") ?? "none";
      if (effect === "none") return { ...stage, weather: null };
      return WEATHERS.has(effect) ? { ...stage, weather: effect } : stage;
    }
    default:
      return stage;
  }
}

/** The stage as a character speaks. One who has sprites comes on without being shown. */
export function speak(
  stage: StageState,
  id: string,
  expression: string | undefined,
  enters: boolean,
): StageState {
  if (stage.actors.some((actor) => actor.id === id)) return withActor(stage, id, { expression });
  if (!enters) return stage;

  const entered = withActor(stage, id, { expression });
  const quietest = stage.actors.filter((actor) => !actor.shown).toSorted((a, b) => a.turn - b.turn)[0];
  if (stage.actors.length < CROWD || !quietest) return entered;
  const newcomer = entered.actors.at(-1)!;
  return { ...stage, actors: stage.actors.map((actor) => (actor === quietest ? newcomer : actor)) };
}
