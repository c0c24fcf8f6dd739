import { Pencil, Plus, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { isGroup, keyIn, withValue, type YamlValue } from "#edits";
import type { JsonSchema } from "#language";
import { foldName } from "#schemas";
import { Button, Checkbox, Field, Hint, IconButton, toast } from "../../kit/index.ts";
import styles from "./schema.module.css";
import { AddByName } from "./add-by-name.tsx";
import { blankValue, innerProps, labelOf, shapeOf, type FieldProps } from "./field-props.ts";
import { ScalarField, mistakeIn, readTyped, textOf } from "./scalar-field.tsx";

const ANYTHING: JsonSchema = {};

export function Section({
  label,
  hint,
  children,
}: {
  label: string;
  hint?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <fieldset className={styles.section}>
      <legend>{label}</legend>
      {hint && <Hint>{hint}</Hint>}
      {children}
    </fieldset>
  );
}

function Removable({
  label,
  onRename,
  onRemove,
  children,
}: {
  label: string;
  onRename?: FieldProps["onRename"];
  onRemove: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.removable}>
      {children}
      {onRename && (
        <IconButton icon={Pencil} size="small" label={`Rename ${label}`} onClick={() => onRename(label)} />
      )}
      <IconButton icon={X} size="small" label={`Remove ${label}`} onClick={onRemove} />
    </div>
  );
}

/** Lists of single words, which their schemas cannot tell from lists of lines. */
const WORD_LISTS = [
  "Pool",
  "Theme",
  "Bank",
  "Include",
  "Decoys",
  "Values",
  "Judges",
  "Packs",
  "Fits",
  "Best",
  "If",
];

function holdsWords(label: string, { pattern, type, enum: choices }: JsonSchema): boolean {
  return (pattern ?? choices) !== undefined || type !== "string" || WORD_LISTS.includes(label);
}

/** "Lines" holds "Line 1", and "Replies" holds "Reply 1". */
function singular(label: string): string {
  return label.replace(/ies$/, "y").replace(/s$/, "");
}

function ListField({ schema, label, value, onChange, onRename, check, isRepeat }: FieldProps): ReactNode {
  const items = Array.isArray(value) ? value : [];
  const itemSchema: JsonSchema = schema.items ?? ANYTHING;
  const shape = shapeOf(itemSchema, items.find(isGroup) ?? items[0]);
  function change(next: YamlValue[]): string | undefined {
    const problem = mistakeIn(schema, next) ?? check?.(next);
    if (!problem) onChange(next);
    return problem;
  }
  function remove(index: number): void {
    const problem = change(items.toSpliced(index, 1));
    if (problem) toast(problem, { tone: "error" });
  }
  if (shape.type === "object" || shape.type === "array") {
    return (
      <div className={styles.cards}>
        {items.map((item, index) => (
          <Removable key={index} label={`${singular(label)} ${index + 1}`} onRemove={() => remove(index)}>
            <SchemaField
              schema={itemSchema}
              label={`${singular(label)} ${index + 1}`}
              value={item}
              required
              isRepeat={isRepeat || index > 0}
              onChange={(next) => onChange(withValue(items, [index], next))}
            />
          </Removable>
        ))}
        <Button size="small" icon={Plus} onClick={() => onChange([...items, blankValue(shape)])}>
          Add {singular(label).toLowerCase()} {items.length + 1}
        </Button>
      </div>
    );
  }
  const has = (text: string): boolean => items.some((item) => foldName(textOf(item)) === foldName(text));
  function add(typed: string[]): string | undefined {
    const known = typed.find(has);
    if (known) return `"${known}" is already there.`;
    const added = typed.map((text) => readTyped(shape, text)!);
    return added.map((item) => mistakeIn(itemSchema, item)).find(Boolean) ?? change([...items, ...added]);
  }
  return (
    <div className={styles.chips}>
      {items.map((item, index) => (
        <Removable key={index} label={textOf(item)} onRename={onRename} onRemove={() => remove(index)}>
          {textOf(item)}
        </Removable>
      ))}
      <AddByName
        label={label}
        placeholder={items.length === 0 ? (schema.examples ?? shape.enum)?.join(", ") : undefined}
        isProse={!holdsWords(label, shape)}
        onAdd={add}
      />
    </div>
  );
}

/** A group whose keys the writer names. */
function RecordField(props: FieldProps): ReactNode {
  const { schema, label, value } = props;
  const group = isGroup(value) ? value : {};
  const entrySchema: JsonSchema = isGroup(schema.additionalProperties)
    ? schema.additionalProperties
    : ANYTHING;
  // Empty text may not be allowed, so such an entry reaches the file only when it has some.
  const [unfilled, setUnfilled] = useState<string[]>([]);
  const keys = new Set([...Object.keys(group), ...unfilled]);
  function remove(key: string): void {
    setUnfilled(unfilled.filter((other) => other !== key));
    const rest = withValue(group, [key], undefined);
    const problem = props.check?.(rest);
    if (problem) toast(problem, { tone: "error" });
    else props.onChange(rest);
  }
  function add(added: string[]): string | undefined {
    const known = added.find((key) => keyIn(group, key) !== undefined);
    if (known) return `"${known}" is already there.`;
    const problem = added.map((key) => mistakeIn(schema.propertyNames ?? ANYTHING, key)).find(Boolean);
    if (problem) return problem;
    const blank = blankValue(entrySchema);
    if (blank === "") setUnfilled([...unfilled, ...added]);
    else
      props.onChange({ ...group, ...Object.fromEntries(added.map((key) => [key, structuredClone(blank)])) });
    return undefined;
  }
  return (
    <div className={styles.record}>
      {[...keys].map((key, index) => {
        const entry = innerProps(props, key, entrySchema, key);
        return (
          <Removable key={key} label={key} onRename={props.onRename} onRemove={() => remove(key)}>
            <SchemaField {...entry} required isRepeat={props.isRepeat || index > 0} />
          </Removable>
        );
      })}
      <AddByName
        label={label}
        placeholder={keys.size === 0 ? schema.examples?.join(", ") : undefined}
        onAdd={add}
      />
    </div>
  );
}

/** The fields of a group, from its JSON Schema: all of them, or those that `only` names, in that order. */
export function SchemaForm({ only, ...props }: FieldProps & { only?: readonly string[] }): ReactNode {
  const properties: Record<string, JsonSchema> = props.schema.properties ?? {};
  return (
    <div className={styles.fields}>
      {(only ?? Object.keys(properties)).map((key) => {
        const schema = properties[key]!;
        const field = {
          ...innerProps(props, key, schema, labelOf(key, schema)),
          required: props.schema.required?.includes(key),
        };
        const control = props.controls?.[key];
        if (!control) return <SchemaField key={key} {...field} />;
        return (
          <Field key={key} label={field.label} hint={schema.description}>
            {control(field)}
          </Field>
        );
      })}
    </div>
  );
}

/** A labelled control for any value that a JSON Schema describes. */
function SchemaField(given: FieldProps): ReactNode {
  const props = { ...given, schema: shapeOf(given.schema, given.value) };
  const { schema, label, value, onChange, required } = props;
  const hint = props.isRepeat ? undefined : schema.description;
  if (schema.type === "array" || schema.type === "object") {
    const Fields = schema.properties ? SchemaForm : RecordField;
    return (
      <Section label={label} hint={hint}>
        {schema.type === "array" ? <ListField {...props} /> : <Fields {...props} />}
      </Section>
    );
  }
  if (schema.type === "boolean") {
    const usual = schema.default ?? false;
    return (
      <div className={styles.wide}>
        <Checkbox
          label={label}
          checked={(value ?? usual) === true}
          onChange={(on) => onChange(on === usual && !required ? undefined : on)}
        />
        {hint && <Hint>{hint}</Hint>}
      </div>
    );
  }
  return (
    <Field label={label} hint={hint}>
      <ScalarField {...props} />
    </Field>
  );
}
