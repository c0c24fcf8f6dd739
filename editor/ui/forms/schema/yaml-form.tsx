import { FileWarning } from "lucide-react";
import type { ReactNode } from "react";
import { valueAt, type YamlPath } from "#edits";
import { lineOf } from "#language";
import { Button, EmptyState, FieldsLocked } from "../../kit/index.ts";
import { canEdit, getProject, reveal, useFiles, useSnapshot } from "../../state/index.ts";
import { setYaml, useYaml } from "../controls/yaml-file.ts";
import styles from "../forms.module.css";
import type { FieldProps } from "./field-props.ts";
import { SchemaForm } from "./schema-form.tsx";

function showInScript(file: string, offset: number): void {
  const line = lineOf(getProject().workspace.text(file) ?? "", offset);
  reveal({ file, line }, "forms", { focus: true });
}

/** Shows its forms only while the file can be read, and above them whatever else is wrong in it. */
export function YamlGuard({ file, children }: { file: string; children: ReactNode }): ReactNode {
  const [broken] = useYaml(file).problems;
  const unreadable = useFiles((files) => files.unreadable?.get(file));
  const [message, from] = useSnapshot(({ diagnostics }) => {
    const found = diagnostics.find(
      (diagnostic) => diagnostic.file === file && diagnostic.severity === "error",
    );
    return [found?.message, found?.from ?? 0] as const;
  });
  if (broken || unreadable) {
    const action = broken && (
      <Button onClick={() => showInScript(file, broken.from)}>Go to the mistake</Button>
    );
    return (
      <EmptyState icon={FileWarning} title={`${file} cannot be read`} action={action}>
        {unreadable ?? broken?.message}
      </EmptyState>
    );
  }
  return (
    <div className={styles.guard}>
      {children}
      {message && (
        <div className={styles.mistake}>
          <span>{message}</span>
          <Button size="small" onClick={() => showInScript(file, from)}>
            Show in {file}
          </Button>
        </div>
      )}
    </div>
  );
}

/** Fills a panel with forms, which are locked for someone who may not edit. */
export function FormPage({ children }: { children: ReactNode }): ReactNode {
  return (
    <FieldsLocked value={!canEdit()}>
      <div className={styles.page}>{children}</div>
    </FieldsLocked>
  );
}

interface YamlFormProps extends Pick<FieldProps, "schema" | "controls" | "check"> {
  file: string;
  /** Where the group that the schema describes lies in the file. The whole file, unless given. */
  path?: YamlPath;
  only?: readonly string[];
}

/** A form for a YAML file of the project, made from a JSON Schema. Each change is a small edit of the text. */
export function YamlForm({ file, path = [], ...rest }: YamlFormProps): ReactNode {
  const value = valueAt(useYaml(file).value, path) ?? {};
  return <SchemaForm {...rest} label={file} value={value} onChange={(next) => setYaml(file, path, next)} />;
}
