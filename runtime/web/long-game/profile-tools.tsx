import { exportProgress, openProgress } from "#game";
import { download, useWords, type ProfileToolsProps } from "#player";
import type { ProfileData } from "#schemas";
import { useEffect, useMemo, type ReactNode } from "react";

/** Exports the profile, and asks before an imported one replaces it. */
export function ProfileTools({ player, file, icon, onDone }: ProfileToolsProps): ReactNode {
  const words = useWords();
  const { id, title } = player.story.program;
  const opened = useMemo(() => (file === undefined ? undefined : openProgress(file, id)), [file, id]);
  const data = opened && "data" in opened ? opened.data : undefined;
  useEffect(() => {
    if (!opened || "data" in opened) return;
    player.notify(opened.refusal);
    onDone();
  }, [player, opened, onDone]);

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
        {icon}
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
