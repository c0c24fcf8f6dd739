import { useRef, useState } from "react";
import type { ReactNode } from "react";
import { downloadFile } from "#player";
import type { Puzzle } from "#schemas";
import type { Recipe } from "../format.ts";
import { makePuzzle } from "../generate/make.ts";
import { changeRecord } from "../records/records.ts";
import { LARGEST_FILE, puzzleOf, readShared, shareText } from "../records/shared-puzzle.ts";
import type { PoemType } from "../types.ts";
import { Button } from "./pieces.tsx";
import { RecipeForm } from "./recipe-form.tsx";
import { SideDesk } from "./side-desk.tsx";
import { useChallenges } from "./use-challenges.ts";
import type { ScreenProps } from "./use-challenges.ts";

const ANY_LENGTH = { min_lines: 1, max_lines: 60, min_words: 1, max_words: 500 };

export function Workshop({ player }: ScreenProps): ReactNode {
  const { data, say, progress } = useChallenges(player);
  const [open, setOpen] = useState<Puzzle>();
  const [isBack, setBack] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const [removed, setRemoved] = useState<Recipe>();
  const chooser = useRef<HTMLInputElement>(null);
  function close(): void {
    setOpen(undefined);
    setBack(true);
  }
  if (open)
    return (
      <SideDesk
        player={player}
        name={`workshop ${open.id}`}
        puzzle={open}
        keepsWork
        onFinish={close}
        onLeave={close}
      />
    );

  function place(recipe: Recipe, isKept: boolean): void {
    changeRecord(player, "challenges", ({ puzzles }) => ({
      puzzles: [
        ...(isKept ? [recipe] : []),
        ...puzzles.filter((one) => shareText(one) !== shareText(recipe)),
      ],
    }));
    setRemoved(isKept ? undefined : recipe);
  }
  async function take(file: File): Promise<void> {
    const read =
      file.size > LARGEST_FILE ? { refusal: say("puzzleTooLarge") } : readShared(data, await file.text());
    setRefusal("refusal" in read ? read.refusal : undefined);
    if ("recipe" in read) place(read.recipe, true);
  }
  function write(): void {
    const file = {
      title: say("blankPage"),
      prompt: say("blankPrompt"),
      difficulty: 1,
      seed: 0,
      ...ANY_LENGTH,
    };
    setOpen(makePuzzle(data, { type: "freeform", ...file }).puzzle);
  }
  return (
    <>
      <div className="pills">
        <Button isMain takesFocus={isBack} onClick={write}>
          {say("freeWriting")}
        </Button>
        <Button onClick={() => chooser.current?.click()}>{say("import")}</Button>
        {removed && (
          <Button onClick={() => place(removed, true)}>{say("undoRemove", { title: removed.title })}</Button>
        )}
        <input
          ref={chooser}
          hidden
          type="file"
          accept=".json"
          onChange={({ target }) => {
            for (const file of target.files ?? []) take(file).catch(() => setRefusal(say("notAPuzzle")));
            target.value = "";
          }}
        />
      </div>
      {refusal && <p role="alert">{refusal}</p>}
      <section>
        <h3>{say("shelf")}</h3>
        {progress.puzzles.length === 0 && <p className="aside">{say("emptyShelf")}</p>}
        <ul className="rows">
          {progress.puzzles.map((recipe) => (
            <li key={shareText(recipe)}>
              <p>
                <b>{recipe.title}</b>
                <span className="aside">{say(recipe.type as PoemType)}</span>
              </p>
              <div className="pills">
                <Button onClick={() => setOpen(puzzleOf(data, recipe))}>{say("play")}</Button>
                <Button
                  onClick={() => downloadFile(`${recipe.title}.puzzle.json`, new Blob([shareText(recipe)]))}
                >
                  {say("share")}
                </Button>
                <Button onClick={() => place(recipe, false)}>{say("remove")}</Button>
              </div>
            </li>
          ))}
        </ul>
      </section>
      <RecipeForm player={player} onMade={(recipe) => place(recipe, true)} />
    </>
  );
}
