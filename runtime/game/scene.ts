import { foldName, type Character, type Program, type StageState } from "#schemas";
import { ArtCatalogue, type Artwork } from "./art.ts";
import { blockActors } from "./blocking.ts";

export interface SceneFigure {
  id: string;
  art: Artwork;
  color?: string;
  /** From 0 at the left to 1 at the right. */
  x: number;
  /** Higher stands in front. */
  turn: number;
  /** Someone else on stage is speaking. */
  listening: boolean;
}

/** A stage with its files found and its characters placed. */
export interface Scene {
  background?: Artwork;
  picture?: Artwork;
  tint: string;
  weather: string | null;
  figures: SceneFigure[];
}

/** The player's choices that decide which files are drawn. */
export interface Look {
  pack: string;
  presentationOf(character: Character): string | undefined;
}

export function findCharacter(program: Program, id: string): Character | undefined {
  const folded = foldName(id);
  return program.cast.find((character) => foldName(character.id) === folded);
}

export function sceneOf(program: Program, stage: StageState, look: Look, speaker?: string): Scene {
  const catalogue = ArtCatalogue.of(program);
  const actors = stage.actors.filter((actor) => findCharacter(program, actor.id));
  const places = blockActors(actors);
  const speakerOnStage = actors.some((actor) => actor.id === speaker);
  const figures = actors.map(({ id, expression, turn }, index): SceneFigure => {
    const character = findCharacter(program, id)!;
    const art = catalogue.sprite(character, look.presentationOf(character), expression, look.pack);
    const listening = speakerOnStage && id !== speaker;
    return { id, art, color: character.color, x: places[index]!, turn, listening };
  });
  return {
    background: stage.background ? catalogue.picture(stage.background, look.pack) : undefined,
    picture: stage.picture ? catalogue.picture(stage.picture, look.pack) : undefined,
    // A picture is lit as its artist drew it.
    tint: stage.picture ? "day" : stage.tint,
    weather: stage.weather,
    figures,
  };
}
