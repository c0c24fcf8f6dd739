import type { Span } from "#vm";
import { useId, useState, type ReactNode } from "react";
import { useFocus, usePlayer, useWords } from "../context.ts";
import { Spans } from "./spans.tsx";

interface QuestionProps {
  spans: Span[];
  value: string;
  maxLength: number | undefined;
}

/** Not a form, because the preview's sandbox would not let one be sent. */
export function Question({ spans, value, maxLength }: QuestionProps): ReactNode {
  const player = usePlayer();
  const words = useWords();
  const id = useId();
  const input = useFocus<HTMLInputElement>();
  const [text, setText] = useState(value);
  const answer = (): void => player.act({ type: "answer", text: text.trim() || value });
  return (
    <div className="panel question">
      <label htmlFor={id} dir="auto">
        <Spans spans={spans} />
      </label>
      <div>
        <input
          ref={input}
          id={id}
          dir="auto"
          value={text}
          maxLength={maxLength}
          autoComplete="off"
          spellCheck={false}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.repeat || event.nativeEvent.isComposing) return;
            // The same key would otherwise press whatever takes the focus next.
            event.preventDefault();
            answer();
          }}
        />
        <button type="button" className="button primary" onClick={answer}>
          {words("confirm")}
        </button>
      </div>
    </div>
  );
}
