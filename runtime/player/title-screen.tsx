import { type ReactNode } from "react";
import { useFocus, usePlayer, usePlayerState, useSaving, useWords } from "./context.ts";
import { longGamePart } from "./extensions.ts";
import { screensFor } from "./menus/screens.ts";

export function TitleScreen(): ReactNode {
  const player = usePlayer();
  const saving = useSaving();
  const state = usePlayerState((all) => all);
  const words = useWords();
  const first = useFocus<HTMLButtonElement>();
  const started = saving.slots.newest() !== undefined;
  const { title, author, player: settings } = state.program;
  return (
    <div className="title-screen" data-plain={settings.title_background ? undefined : ""}>
      <header dir="auto">
        <h1 data-long={title.length > 28 ? "" : undefined}>{title}</h1>
        {settings.subtitle !== undefined && <p className="subtitle">{settings.subtitle}</p>}
      </header>
      <nav aria-label={words("menu")}>
        <button ref={first} type="button" onClick={() => player.newGame()}>
          {words("newGame")}
        </button>
        {longGamePart && player.longGame.offersPlus && (
          <button type="button" onClick={() => player.newGame(true)}>
            {words("newGamePlus")}
          </button>
        )}
        {started && (
          <button type="button" onClick={() => saving.loadNewest()}>
            {words("continue")}
          </button>
        )}
        {screensFor(state).map((screen) => (
          <button key={screen.id} type="button" onClick={() => player.openMenu(screen.id)}>
            {screen.label(state)}
          </button>
        ))}
      </nav>
      {author && <p className="author">{words("byAuthor", { author })}</p>}
    </div>
  );
}
