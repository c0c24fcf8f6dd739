import { Bold, Braces, Italic, Timer } from "lucide-react";
import { useId, useRef, type KeyboardEvent, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { fromFieldText, toFieldText } from "#edits";
import { PRONOUN_FORMS } from "#schemas";
import { asTyping } from "../../forms/controls/apply.ts";
import { useDraft } from "../../forms/controls/use-draft.ts";
import { IconButton, Menu, TextArea, matchesShortcut, type MenuItem } from "../../kit/index.ts";
import styles from "./fields.module.css";
import { isNumber, useStory, type Story } from "./story-context.ts";

function valueItems({ declarations }: Story, insert: (text: string) => void): MenuItem[] {
  const item = (label: string, code: string): MenuItem => ({ label, run: () => insert(`{{${code}}}`) });
  const variablesOf = (character?: string): MenuItem[] =>
    [...declarations.variables.values()]
      .filter((variable) => variable.character === character && !variable.setByPlayer)
      .flatMap((variable) => [
        item(variable.name, variable.name),
        ...(isNumber(variable) && variable.levels
          ? [item(`${variable.name}, as a level`, `${variable.name}|level`)]
          : []),
      ]);
  const characters = Array.from(declarations.cast.values(), ({ id, name }) => ({
    label: name,
    items: () => [
      item("Name", id),
      ...PRONOUN_FORMS.map((form) => item(`Pronoun: ${form}`, `${id}.pronoun.${form}`)),
      item("“She is”, “They are”", `${id}.pronoun.subject|cap|verb is`),
      ...variablesOf(id),
    ],
  }));
  const items = [...characters, ...variablesOf()];
  return items.length > 0 ? items : [{ label: "There are no characters or variables yet", disabled: true }];
}

interface ProseFieldProps {
  label: string;
  /** Script text. */
  value: string;
  onChange: (script: string) => void;
  onEnter?: () => void;
  placeholder?: string;
  /** Leaves out the buttons for markup. */
  plain?: boolean;
}

/** Text for the player. What is typed stays words, apart from a whole {{value}} and markup such as [i]. */
export function ProseField({
  label,
  value,
  onChange,
  onEnter,
  placeholder,
  plain,
}: ProseFieldProps): ReactNode {
  const story = useStory();
  const field = useRef<HTMLTextAreaElement>(null);
  const noteId = useId();
  const [text, setText] = useDraft(value, toFieldText(value));
  const { problem } = fromFieldText(text);
  function change(typed: string): void {
    setText(typed);
    onChange(fromFieldText(typed).script);
  }
  function wrap(before: string, after = ""): void {
    const element = field.current;
    if (!element) return;
    const { selectionStart: from, selectionEnd: to, value: now } = element;
    flushSync(() => change(now.slice(0, from) + before + now.slice(from, to) + after + now.slice(to)));
    element.focus();
    element.setSelectionRange(from + before.length, to + before.length);
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (matchesShortcut(event.nativeEvent, "Mod+I")) wrap("[i]", "[/i]");
    else if (matchesShortcut(event.nativeEvent, "Mod+B")) wrap("[b]", "[/b]");
    else if (event.key === "Enter" && !event.shiftKey) onEnter?.();
    else return;
    event.preventDefault();
  }
  return (
    <div className={styles.prose} data-plain={plain}>
      <TextArea
        ref={field}
        aria-label={label}
        aria-describedby={problem && noteId}
        data-history="project"
        placeholder={placeholder}
        value={text}
        onChange={(typed) => asTyping(() => change(typed))}
        onKeyDown={onKeyDown}
      />
      <div className={styles.proseTools}>
        {!plain && (
          <>
            <IconButton
              icon={Italic}
              size="small"
              label="Italic"
              shortcut="Mod+I"
              tabIndex={-1}
              onClick={() => wrap("[i]", "[/i]")}
            />
            <IconButton
              icon={Bold}
              size="small"
              label="Bold"
              shortcut="Mod+B"
              tabIndex={-1}
              onClick={() => wrap("[b]", "[/b]")}
            />
            <IconButton
              icon={Timer}
              size="small"
              label="Insert a pause"
              onClick={() => wrap("[pause 400]")}
            />
          </>
        )}
        <Menu align="end" items={() => valueItems(story, wrap)}>
          <IconButton icon={Braces} size="small" label="Insert a name or a value" />
        </Menu>
      </div>
      {problem && <p id={noteId}>The braces are shown as typed for now. {problem}</p>}
    </div>
  );
}
