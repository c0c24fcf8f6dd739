import { useEffect, type ReactNode } from "react";
import { usePlayerState, useWords, type Player } from "#player";
import { labelsOf, type Achievement } from "./achievement.ts";
import { achievementsOf, earn, standingOf } from "./earning.ts";
import type { Standing } from "./format.ts";

/** Watches the store and not its own renders, because skipping passes moments that are never drawn. */
export function Watcher({ player }: { player: Player }): ReactNode {
  useEffect(() => {
    const check = (): void => {
      const titles = earn(player.longGame).flatMap((one) => labelsOf(player.state.program, one).title ?? []);
      if (titles.length === 0) return;
      // One that is still on show has not been read yet.
      const { notice } = player.state;
      const shown = notice?.key === "achievementEarned" ? String(notice.values?.title).split(" · ") : [];
      const title = [...shown.slice(-1), ...titles].join(" · ");
      player.notify({ key: "achievementEarned", values: { title } });
    };
    check();
    return player.store.subscribe((state, before) => {
      if (state.moment !== before.moment || state.profileVersion !== before.profileVersion)
        queueMicrotask(check);
    });
  }, [player]);
  return null;
}

function Card({ achievement, standing }: { achievement: Achievement; standing: Standing }): ReactNode {
  const words = useWords();
  const { progress, secret } = achievement;
  const { title, description } = labelsOf(
    usePlayerState((state) => state.program),
    achievement,
  );
  const isHidden = secret && !standing.earned;
  const best = Math.min(standing.best, progress?.goal ?? 0);
  return (
    <li className="keepsake achievement" data-locked={standing.earned ? undefined : ""}>
      <svg viewBox="0 0 24 24" role="img" aria-label={words(standing.earned ? "earned" : "notEarned")}>
        <path d="m12 2.5 2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6-4.8-4.6 6.6-.9z" />
      </svg>
      <div dir="auto">
        <strong>{isHidden ? words("secretAchievement") : title}</strong>
        {!isHidden && description && <small>{description}</small>}
        {!isHidden && !standing.earned && progress && (
          <small className="achievement-progress">
            <progress aria-label={title} value={best} max={progress.goal} />
            {`${Math.floor(best)} / ${progress.goal}`}
          </small>
        )}
      </div>
    </li>
  );
}

export function Achievements({ player: { longGame } }: { player: Player }): ReactNode {
  usePlayerState((state) => state.profileVersion);
  const words = useWords();
  const program = usePlayerState((state) => state.program);
  const listed = achievementsOf(longGame)
    .filter((achievement) => labelsOf(program, achievement).title !== undefined)
    .map((achievement) => ({ achievement, standing: standingOf(longGame, achievement) }));
  const found = listed.filter(({ standing }) => standing.earned).length;
  return (
    <>
      <p className="quiet">{words("achievementsEarned", { found, total: listed.length })}</p>
      <ul className="cards achievements" tabIndex={0} aria-label={words("achievements")}>
        {listed.map((entry) => (
          <Card key={entry.achievement.id} {...entry} />
        ))}
      </ul>
    </>
  );
}
