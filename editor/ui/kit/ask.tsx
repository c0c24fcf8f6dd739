import { useState, type ReactNode } from "react";
import { Button } from "./button.tsx";
import { Dialog, showDialog } from "./dialog.tsx";
import { Field } from "./field.tsx";
import { FormDialog } from "./form-dialog.tsx";
import { TextInput } from "./input.tsx";

interface Question {
  title: string;
  message?: ReactNode;
  /** The main button's verb, such as "Delete". */
  action: string;
}

interface Confirmation extends Question {
  danger?: boolean;
  /** It cannot be undone, so a stray Enter cancels. */
  isFinal?: boolean;
}

export async function confirm(question: Confirmation): Promise<boolean> {
  const answer = await showDialog<boolean>((close) => (
    <Dialog
      title={question.title}
      description={question.message}
      onClose={() => close()}
      footer={
        <>
          <Button onClick={() => close()}>Cancel</Button>
          <Button
            variant={question.danger ? "danger" : "primary"}
            autoFocus={!question.isFinal}
            onClick={() => close(true)}
          >
            {question.action}
          </Button>
        </>
      }
    />
  ));
  return answer === true;
}

interface TextQuestion extends Question {
  label: string;
  value?: string;
  placeholder?: string;
  /** Says what is wrong with an answer, if anything is. */
  validate?: (answer: string) => string | undefined;
}

function Prompt({
  question,
  close,
}: {
  question: TextQuestion;
  close: (answer?: string) => void;
}): ReactNode {
  const [text, setText] = useState(question.value ?? "");
  const [error, setError] = useState<string>();
  function submit(): void {
    const answer = text.trim();
    const problem = answer === "" ? "This cannot be empty." : question.validate?.(answer);
    if (problem) setError(problem);
    else close(answer);
  }
  return (
    <FormDialog
      title={question.title}
      description={question.message}
      action={question.action}
      onSubmit={submit}
      onClose={() => close()}
    >
      <Field label={question.label} error={error}>
        <TextInput
          value={text}
          placeholder={question.placeholder}
          onChange={(typed) => {
            setText(typed);
            setError(undefined);
          }}
        />
      </Field>
    </FormDialog>
  );
}

/** Gives the trimmed answer, or undefined if it was cancelled. */
export function prompt(question: TextQuestion): Promise<string | undefined> {
  return showDialog<string>((close) => <Prompt question={question} close={close} />);
}
