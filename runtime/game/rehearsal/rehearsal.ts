import type { PreviewPosition, PreviewStart, Standing } from "#schemas";
import type { Story } from "#vm";
import { Game } from "../game.ts";
import type { Moment } from "../moment.ts";
import { movesOf } from "./moves-made.ts";
import { startAt, startOf, transplant } from "./placing.ts";
import { relocate } from "./relocate.ts";
import { replay, routeOf, type PuzzleJudge, type Route } from "./route.ts";

/** Carries a game from one version of a story to the next, while the story is being written. */
export class Rehearsal {
  /** Where the writer was before an edit cut the way there. Each later edit tries to get back to it. */
  #lost: { route: Route; shown: Moment } | undefined;
  #outcome: { game: Game; standing: Standing } | undefined;
  readonly #judge: PuzzleJudge | undefined;

  constructor(judge?: PuzzleJudge) {
    this.#judge = judge;
  }

  start(story: Story, start: PreviewStart): Game {
    const { game, forced } = startAt(story, start);
    return this.#record(game, forced ? "forced" : "exact");
  }

  standingOf(game: Game): Standing {
    if (this.#outcome?.game !== game) return "exact";
    const { standing } = this.#outcome;
    return standing === "nearby" && this.#lost?.shown !== game.moment ? "exact" : standing;
  }

  positionOf(game: Game): PreviewPosition {
    const { story, run, prompt } = game.moment;
    return {
      place: prompt.place,
      start: startOf(game),
      moves: movesOf(game),
      values: Object.fromEntries(
        story.program.variables.map(({ name, start }) => [name, run.get(name) ?? start]),
      ),
      standing: this.standingOf(game),
      canGoBack: game.canRollBack,
    };
  }

  follow(game: Game, story: Story): Game {
    const route = this.#lost?.shown === game.moment ? this.#lost.route : routeOf(game.moment);
    const replayed = replay(game.origin, route, story, this.#judge);
    replayed?.game.keepDraft(game.moment.draft);
    if (replayed && !replayed.nearby) {
      // A half-typed jump stops the story with an error. Once it is mended, play goes on from before it.
      if (replayed.game.moment.prompt.type === "error") return this.#record(replayed.game, "exact", route);
      return this.#record(replayed.game, this.standingOf(game) === "forced" ? "forced" : "exact");
    }
    if (replayed) return this.#record(replayed.game, "nearby", route);

    const wanted = route.at(-1)?.stop;
    const stop = wanted && relocate(wanted, story);
    const moment = stop && transplant(game.moment, story, stop);
    if (!moment) return this.#record(game, "detached", route);
    return this.#record(
      new Game(game.origin, moment),
      "detached",
      stop.gone ? route : [...route.slice(0, -1), { ...route.at(-1)!, stop }],
    );
  }

  #record(game: Game, standing: Standing, lost?: Route): Game {
    this.#outcome = { game, standing };
    this.#lost = lost && { route: lost, shown: game.moment };
    return game;
  }
}
