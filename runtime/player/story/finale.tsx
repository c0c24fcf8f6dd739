import { endingsOf, humanize, type Prompt } from "#game";
import { plainText, type Span } from "#vm";
import type { ReactNode } from "react";
import { useFocus, usePlayer, useWords } from "../context.ts";
import { longGamePart } from "../extensions.ts";
import { Spans } from "./spans.tsx";

function titleOf(name: string, title: Span[]): ReactNode {
  return plainText(title) === name ? humanize(name) : <Spans spans={title} />;
}

/** The card that closes a game: its ending, a plain end, or the fault that stopped it. */
export function Finale({
  prompt,
}: {
  prompt: Extract<Prompt, { type: "ending" | "end" | "error" }>;
}): ReactNode {
  const player = usePlayer();
  const words = useWords();
  const first = useFocus<HTMLButtonElement>();
  const endings = endingsOf(player.story, player.profile);
  const found = endings.filter((ending) => ending.found).length;
  const isPlus = longGamePart !== undefined && player.longGame.offersPlus;
  return (
    <section className="finale" aria-labelledby="finale-title">
      {prompt.type === "ending" && <p className="eyebrow">{words("theEnd")}</p>}
      <h2 id="finale-title" dir="auto">
        {prompt.type === "ending"
          ? titleOf(prompt.name, prompt.title)
          : words(prompt.type === "end" ? "theEnd" : "storyStopped")}
      </h2>
      {prompt.type === "error" && <p role="alert">{prompt.message}</p>}
      {prompt.type === "ending" && endings.length > 1 && (
        <p>{words("endingsFound", { found, total: endings.length })}</p>
      )}
      <div className="actions">
        <button ref={first} type="button" className="button primary" onClick={() => player.showTitle()}>
          {words("titleScreen")}
        </button>
        <button type="button" className="button" onClick={() => player.newGame(isPlus)}>
          {words(isPlus ? "newGamePlus" : "playAgain")}
        </button>
      </div>
    </section>
  );
}
