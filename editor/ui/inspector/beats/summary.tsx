import { ArrowRight, CornerDownRight, TriangleAlert, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { argumentsOf, conditionOf, modifierName, toFieldText } from "#edits";
import type { DirectiveStatement, LineStatement } from "#language";
import { foldName, type Range } from "#schemas";
import { useCharacter } from "../../forms/controls/pickers.tsx";
import { Picture, Portrait } from "../../forms/controls/picture.tsx";
import { conditionInWords } from "../fields/condition-words.ts";
import { isCondition, wordLabel } from "../fields/parameter-field.tsx";
import type { Beat } from "../state/beats.ts";
import styles from "./beats.module.css";
import { iconOf } from "./icons.ts";

/** The script text of a part of a beat's statement. */
export function partOf({ text, statement }: Beat, { from, to }: Range): string {
  return text.slice(from - statement.from, to - statement.from);
}

/** Values are set apart, and markup is left out. */
function Words({ script }: { script: string }): ReactNode {
  const pieces = toFieldText(script)
    .replaceAll(/\[(?:\/?[ib]|\/speed|(?:pause|speed) [\d.]+)\]/g, "")
    .split(/\{\{([^{}]*)\}\}/);
  return (
    <span className={styles.words}>
      {pieces.map((piece, index) => (index % 2 ? <var key={index}>‹{piece}›</var> : piece))}
    </span>
  );
}

function Layout({ mark, beat, children }: { mark?: ReactNode; beat: Beat; children: ReactNode }): ReactNode {
  const condition = conditionOf(beat.statement, beat.text);
  const flags = beat.statement.modifiers.map(modifierName).filter((name) => name !== "if");
  const tags = [...flags, ...(condition ? [`if ${conditionInWords(condition)}`] : [])];
  return (
    <>
      <span className={styles.mark}>{mark}</span>
      <span className={styles.content}>
        {children}
        {tags.map((tag, index) => (
          <small key={index}> {tag}</small>
        ))}
      </span>
    </>
  );
}

function icon(Icon: LucideIcon, label?: string): ReactNode {
  return <Icon size={14} {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })} />;
}

function LineSummary({ beat, line }: { beat: Beat; line: LineStatement }): ReactNode {
  const character = useCharacter(line.speaker?.text);
  return (
    <Layout
      beat={beat}
      mark={character && <Portrait character={character} expression={line.expression?.text} />}
    >
      {line.speaker && <b>{character?.name ?? line.speaker.text} </b>}
      <Words script={partOf(beat, line.text)} />
    </Layout>
  );
}

function DirectiveSummary({ beat, statement }: { beat: Beat; statement: DirectiveStatement }): ReactNode {
  const { directive } = statement;
  const values = argumentsOf(statement, beat.text);
  const words = directive.parameters.flatMap((parameter) => {
    const value = values[parameter.name];
    if (!value) return [];
    if (isCondition(parameter)) return conditionInWords(value);
    if (parameter.type === "expression") return `(${value})`;
    return [
      ...(parameter.lead ? [parameter.lead] : []),
      parameter.type === "word" ? wordLabel(value) : value,
    ];
  });
  const asset = directive.parameters.find((parameter) => parameter.type === "asset");
  const isPicture =
    asset && ["backgrounds", "pictures"].includes(asset.folder) && values[asset.name] !== "none";
  return (
    <Layout beat={beat} mark={icon(iconOf(directive))}>
      {directive.name !== "set" && <i>{directive.label} </i>}
      {isPicture && <Picture asset={`${asset.folder}/${values[asset.name]}`} />} {words.join(" ")}
    </Layout>
  );
}

/** A beat in a line or two. */
export function Summary({ beat }: { beat: Beat }): ReactNode {
  const { statement } = beat;
  switch (statement.kind) {
    case "line":
      return <LineSummary beat={beat} line={statement} />;
    case "directive":
      return <DirectiveSummary beat={beat} statement={statement} />;
    case "option":
      return (
        <Layout beat={beat} mark={icon(CornerDownRight, "Option")}>
          <Words script={partOf(beat, statement.text)} />
        </Layout>
      );
    case "jump":
      return (
        <Layout beat={beat} mark={icon(ArrowRight)}>
          <i>Go to </i>
          {foldName(statement.target.text) === "ending" ? "the ending that applies" : statement.target.text}
        </Layout>
      );
    case "separator":
      return (
        <Layout beat={beat}>
          <i>Another choice starts here</i>
        </Layout>
      );
    case "broken":
      return (
        <Layout beat={beat} mark={icon(TriangleAlert, "Cannot be read")}>
          <code>{beat.text}</code>
        </Layout>
      );
  }
}
