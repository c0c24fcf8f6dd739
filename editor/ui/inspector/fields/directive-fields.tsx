import type { ReactNode } from "react";
import type { Arguments } from "#edits";
import type { Directive } from "#language";
import { Field, Hint } from "../../kit/index.ts";
import styles from "./fields.module.css";
import { ParameterField, isCondition } from "./parameter-field.tsx";

interface DirectiveFieldsProps {
  directive: Directive;
  values: Arguments;
  onChange: (values: Arguments) => void;
}

/** The form of any directive, from its declaration. */
export function DirectiveFields(props: DirectiveFieldsProps): ReactNode {
  const { parameters, summary } = props.directive;
  if (parameters.length === 0) return <Hint>{summary}</Hint>;
  return (
    <div className={styles.parameters}>
      {parameters.map((parameter) => {
        const control = <ParameterField {...props} parameter={parameter} />;
        return (
          <div key={parameter.name} data-type={isCondition(parameter) ? "condition" : parameter.type}>
            {isCondition(parameter) ? control : <Field label={parameter.label}>{control}</Field>}
          </div>
        );
      })}
    </div>
  );
}
