import { useMemo, useState } from "react";
import type { ReactNode } from "react";
import { useLikeness } from "#player";
import { useSay } from "#poetry/view";
import type { JournalPoem } from "../format.ts";
import { linesOf } from "../generate/files.ts";
import { mostUsed } from "../records/figures.ts";
import { journalOf } from "../records/journal.ts";
import { translated } from "../table-texts.ts";
import { Button, Figures, Pills } from "./pieces.tsx";
import { saveCard, saveText } from "./poem-files.ts";
import { useChallenges } from "./use-challenges.ts";
import type { ScreenProps } from "./use-challenges.ts";

/** How many poems show at first, and how many more each time. */
const PAGE = 24;

function Mark({ id, grade }: { id: string; grade: string }): ReactNode {
  return <span>{`${useLikeness(id, []).name} ${grade}`}</span>;
}

function PoemCard({ player, poem }: ScreenProps & { poem: JournalPoem }): ReactNode {
  const { say } = useChallenges(player);
  const sayOfPoem = useSay();
  const { title, lines, grade, score, grades, combos, isFavourite = false } = poem;
  const { program } = player.state;
  const date = new Date(poem.at).toLocaleDateString(program.language, { dateStyle: "medium" });
  const printed = { title, lines, note: `${grade} ${score} · ${date}` };
  const toggle = (): void => journalOf(player).put({ ...poem, isFavourite: !isFavourite });
  return (
    <li className="leaf">
      <h3>
        {title} <small>{printed.note}</small>
      </h3>
      <p className="verse">{lines.join("\n")}</p>
      <p className="marks">
        {Object.entries(grades).map(([id, own]) => (
          <Mark key={id} id={id} grade={own} />
        ))}
        {combos.map((name) => (
          <span key={name}>✦ {sayOfPoem(name)}</span>
        ))}
      </p>
      <p className="leaf-tools">
        <button type="button" aria-pressed={isFavourite} onClick={toggle}>
          {isFavourite ? "★" : "☆"} {say("favourite")}
        </button>
        <button type="button" onClick={() => saveText(printed)}>
          {say("asText")}
        </button>
        <button
          type="button"
          onClick={({ currentTarget }) => saveCard(printed, program.title, currentTarget)}
        >
          {say("asCard")}
        </button>
      </p>
    </li>
  );
}

function Poems({ player, onlyFavourites }: ScreenProps & { onlyFavourites: boolean }): ReactNode {
  const { say, poems } = useChallenges(player);
  const [count, setCount] = useState(PAGE);
  const [search, setSearch] = useState("");
  const wanted = search.trim().toLowerCase();
  const matches = ({ title, lines }: JournalPoem): boolean =>
    !wanted || [title, ...lines].join(" ").toLowerCase().includes(wanted);
  const found = [...poems.entries()]
    .filter(([, poem]) => (poem.isFavourite || !onlyFavourites) && matches(poem))
    .reverse();
  return (
    <>
      <input
        className="entry"
        type="search"
        aria-label={say("search")}
        placeholder={say("search")}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {found.length === 0 && <p className="aside">{say("noPoems")}</p>}
      <ul className="plates leaves poem-colours">
        {found.slice(0, count).map(([place, poem]) => (
          <PoemCard key={place} {...{ player, poem }} />
        ))}
      </ul>
      {found.length > count && <Button onClick={() => setCount(count + PAGE)}>{say("more")}</Button>}
    </>
  );
}

function Combos({ player }: ScreenProps): ReactNode {
  const { data, say, poems } = useChallenges(player);
  const sayOfPoem = useSay();
  const earned = poems.flatMap(({ combos }) => combos);
  return (
    <ul className="plates">
      {[...new Set(data.combos.map(({ name }) => name))].map((name) => {
        const times = earned.filter((one) => one === name).length;
        return (
          <li key={name}>
            <b>{times > 0 ? `✦ ${sayOfPoem(name)} × ${times}` : say("unknown")}</b>
            <span className="aside">
              {sayOfPoem(data.combos.find((combo) => combo.name === name && combo.hint)?.hint ?? "")}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

function Collection({ player, name }: ScreenProps & { name: string }): ReactNode {
  const { data, say, progress } = useChallenges(player);
  const cards = data.collections
    .filter(({ collection }) => collection === name)
    .map(({ title, author, lines }) =>
      progress.found.includes(title) ? (
        <li key={title} className="leaf">
          <h3>
            {translated(data, title)} <small>{author}</small>
          </h3>
          <p className="verse">{linesOf(translated(data, lines.join(" / "))).join("\n")}</p>
        </li>
      ) : (
        <li key={title} className="aside">
          {say("unknown")}
        </li>
      ),
    );
  return <ul className="plates leaves poem-colours">{cards}</ul>;
}

export function Journal({ player }: ScreenProps): ReactNode {
  const { data, say, poems } = useChallenges(player);
  /** The journal's own three pages are numbers, and a collection's is its name. */
  const [page, setPage] = useState<number | string>(0);
  const words = useMemo(() => mostUsed(poems).slice(0, 3).join(", "), [poems]);
  const own = (["poems", "favourites", "combos"] as const).map((key, index): [number, string] => [
    index,
    say(key),
  ]);
  const collections = [...new Set(data.collections.map(({ collection }) => collection))].map(
    (name): [string, string] => [name, translated(data, name)],
  );
  return (
    <>
      <Figures
        entries={[
          [say("poems"), poems.length],
          [
            say("identity"),
            translated(data, String(player.longGame.get("poem.identity"))).replaceAll("_", " ") || "–",
          ],
          [say("mostUsed"), words || "–"],
        ]}
      />
      <Pills<number | string>
        label={say("journal")}
        value={page}
        options={[...own, ...collections]}
        onChange={setPage}
      />
      {(page === 0 || page === 1) && <Poems key={page} player={player} onlyFavourites={page === 1} />}
      {page === 2 && <Combos player={player} />}
      {typeof page === "string" && <Collection player={player} name={page} />}
    </>
  );
}
