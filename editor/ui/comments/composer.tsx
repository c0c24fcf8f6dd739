import { useState, type ReactNode } from "react";
import { LONGEST_COMMENT } from "#schemas";
import { Button, TextArea, attempt } from "../kit/index.ts";
import { useDrafts } from "./actions.ts";
import styles from "./comments.module.css";

interface ComposerProps {
  /** The key of its draft. */
  draft: string;
  action: "Comment" | "Reply" | "Save";
  /** Gives whether it was sent. Until it is, the text stays. */
  send: (text: string) => Promise<boolean>;
  onCancel?: () => void;
}

export function Composer({ draft, action, send, onCancel }: ComposerProps): ReactNode {
  const text = useDrafts((drafts) => (Object.hasOwn(drafts, draft) ? drafts[draft]! : ""));
  const [isSending, setSending] = useState(false);
  const setText = (typed: string): void => useDrafts.setState({ [draft]: typed });
  const label = action === "Save" ? "Comment" : action;
  const isReady = text.trim() !== "" && !isSending;

  async function submit(): Promise<void> {
    if (!isReady) return;
    if (text.length > LONGEST_COMMENT)
      throw new Error(`A comment may have at most ${LONGEST_COMMENT} characters.`);
    setSending(true);
    if (await send(text.trim()).finally(() => setSending(false))) setText("");
  }

  return (
    <div className={styles.composer}>
      <TextArea
        aria-label={label}
        placeholder={`${label}…`}
        value={text}
        data-autofocus={onCancel && true}
        autoFocus={action === "Save"}
        onChange={setText}
        onKeyDown={({ key, shiftKey, nativeEvent }) => {
          if (nativeEvent.isComposing) return;
          if (key === "Escape") onCancel?.();
          if (key !== "Enter" || shiftKey) return;
          nativeEvent.preventDefault();
          attempt(submit);
        }}
      />
      {(onCancel || text !== "") && (
        <div>
          {onCancel && (
            <Button size="small" onClick={onCancel}>
              Cancel
            </Button>
          )}
          <Button size="small" variant="primary" disabled={!isReady} onClick={() => attempt(submit)}>
            {action}
          </Button>
        </div>
      )}
    </div>
  );
}
