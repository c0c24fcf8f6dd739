import { useState } from "react";
import type { FormEvent, ReactNode } from "react";
import type { Recipe } from "../format.ts";
import { LONGEST, flawOf } from "../records/shared-puzzle.ts";
import { POEM_TYPES } from "../types.ts";
import type { PoemType } from "../types.ts";
import { Pills } from "./pieces.tsx";
import { useChallenges } from "./use-challenges.ts";
import type { ScreenProps } from "./use-challenges.ts";

const BLANK: Recipe = { type: "word_select", title: "", prompt: "", difficulty: 2, seed: 1, text: "" };

export function RecipeForm({
  player,
  onMade,
}: ScreenProps & { onMade: (recipe: Recipe) => void }): ReactNode {
  const { data, say } = useChallenges(player);
  const [recipe, setRecipe] = useState(BLANK);
  const [flaw, setFlaw] = useState<string>();
  const type = recipe.type as PoemType;
  const change = (changes: Partial<Recipe>): void => setRecipe({ ...recipe, ...changes });

  function submit(event: FormEvent): void {
    event.preventDefault();
    const made = {
      ...recipe,
      title: recipe.title.trim() || say(type),
      seed: Math.floor(Math.random() * 1e9),
    };
    const found = flawOf(data, made);
    setFlaw(found);
    if (!found) onMade(made);
  }
  return (
    <form className="recipe" onSubmit={submit}>
      <h3>{say("make")}</h3>
      <Pills
        label={say("type")}
        value={type}
        options={POEM_TYPES.map((one) => [one, say(one)])}
        onChange={(one) => change({ type: one })}
      />
      <div>
        <span aria-hidden="true">{say("difficulty")}</span>
        <Pills
          label={say("difficulty")}
          value={recipe.difficulty}
          options={[1, 2, 3, 4, 5].map((one) => [one, String(one)])}
          onChange={(difficulty) => change({ difficulty })}
        />
      </div>
      {(["title", "prompt"] as const).map((key) => (
        <label key={key}>
          {say(key)}
          <input
            className="entry"
            maxLength={LONGEST[key]}
            value={recipe[key]}
            onChange={({ target }) => change({ [key]: target.value })}
          />
        </label>
      ))}
      {type !== "meter_match" && type !== "rhyme_chain" && (
        <label>
          {say(`source_${type}`)}
          <textarea
            className="entry"
            rows={4}
            maxLength={LONGEST.text}
            value={recipe.text}
            onChange={({ target }) => change({ text: target.value })}
          />
        </label>
      )}
      {flaw && <p role="alert">{flaw}</p>}
      <button type="submit" className="button">
        {say("shelve")}
      </button>
    </form>
  );
}
