import { Pencil } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Thread } from "#workspace";
import { IconButton, formatTime } from "../kit/index.ts";
import { usePreferences } from "../state/index.ts";
import { Avatar } from "../team/avatar.tsx";
import { canComment, post, useDrafts } from "./actions.ts";
import styles from "./comments.module.css";
import { Composer } from "./composer.tsx";

/** A comment or a reply, which its author can reword. */
export function Remark({ thread, remark }: { thread: string; remark: Thread["remarks"][number] }): ReactNode {
  const { id, author, time, text, edited } = remark;
  const isOwn = usePreferences(({ name }) => name === author) && canComment();
  const draft = `edit ${id}`;
  const [isEditing, setEditing] = useState(() => Boolean(useDrafts.getState()[draft]));
  function edit(isOn: boolean): void {
    useDrafts.setState({ [draft]: isOn ? text : "" });
    setEditing(isOn);
  }
  async function send(reworded: string): Promise<boolean> {
    const isSent = reworded === text || (await post({ kind: "edit", thread, remark: id, text: reworded }));
    if (isSent) setEditing(false);
    return isSent;
  }
  return (
    <div className={styles.remark}>
      <Avatar name={author} />
      <div>
        <strong>{author}</strong> <time dateTime={time}>{formatTime(Date.parse(time))}</time>
        {edited && <small title={formatTime(Date.parse(edited))}> · edited</small>}
        {isEditing ? (
          <Composer draft={draft} action="Save" send={send} onCancel={() => edit(false)} />
        ) : (
          <p>{text}</p>
        )}
      </div>
      {isOwn && !isEditing && (
        <IconButton icon={Pencil} size="small" label="Edit" onClick={() => edit(true)} />
      )}
    </div>
  );
}
