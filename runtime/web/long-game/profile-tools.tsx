import { exportProgress, openProfile, type Message } from "#game";
import { download, useWords, type ProfileToolsProps } from "#player";
import type { ProfileData } from "#schemas";
import { useEffect, useMemo, type ReactNode } from "react";

function readFile(text: string, game: string): { data?: ProfileData; refusal?: Message } {
  const opened = openProfile(text);
  if ("problem" in opened)
    return { refusal: { key: opened.problem === "too-new" ? "saveTooNew" : "saveDamaged" } };
  const { data } = opened;
  return data.game === game
    ? { data }
    : { refusal: { key: "saveOtherGame", values: { title: data.game ?? "" } } };
}

/** Exports the profile, and asks before an imported one replaces it. */
export function ProfileTools({ player, file, onDone }: ProfileToolsProps): ReactNode {
  const words = useWords();
  const { id, title } = player.story.program;
  const { data, refusal } = useMemo(() => (file === undefined ? {} : readFile(file, id)), [file, id]);
  useEffect(() => {
    if (!refusal) return;
    player.notify(refusal);
    onDone();
  }, [player, refusal, onDone]);

  const replace = (offered: ProfileData): void => {
    player.longGame.replace(offered);
    player.notify({ key: "profileReplaced" });
    onDone();
  };
  return (
    <>
      <button
        type="button"
        className="button"
        onClick={() => download(title, exportProgress(player.profile, id), "profile")}
      >
        {words("exportProfile")}
      </button>
      {data && (
        <div className="file-actions profile-offer" role="group" aria-labelledby="profile-offer">
          <p id="profile-offer">{words("profileOffered")}</p>
          <button type="button" className="button primary" onClick={() => replace(data)}>
            {words("confirmProfile")}
          </button>
          <button type="button" className="button" autoFocus onClick={onDone}>
            {words("cancel")}
          </button>
        </div>
      )}
    </>
  );
}
