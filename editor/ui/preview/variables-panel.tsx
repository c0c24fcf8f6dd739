import { Gauge } from "lucide-react";
import { useState, type CSSProperties, type ReactNode } from "react";
import { foldName } from "#schemas";
import type { Character, Variable } from "#schemas";
import { Button, EmptyState, TextInput, Toolbar, countOf } from "../kit/index.ts";
import { runCommand, useSnapshot } from "../state/index.ts";
import { usePreview } from "./preview-state.ts";
import { VariableRow } from "./variable-row.tsx";
import styles from "./variables.module.css";

/** More rows than this would slow each line of play, and the filter finds the rest. */
const MOST_ROWS = 300;

interface Group {
  character?: Character;
  variables: Variable[];
}

/** Each character's stats first, because relationships are what a writer watches. */
function groupsOf(variables: readonly Variable[], cast: readonly Character[]): Group[] {
  const owned = (id: string): Variable[] =>
    variables.filter(({ character = "" }) => foldName(character) === foldName(id));
  const groups = [
    ...cast.map((character) => ({ character, variables: owned(character.id) })),
    { variables: owned("") },
  ];
  return groups.filter((group) => group.variables.length > 0);
}

function rowsOf(variables: readonly Variable[]): ReactNode {
  return variables.map((variable) => <VariableRow key={variable.name} variable={variable} />);
}

/** A character's ladders stay in sight and the rest folds away, so that the whole cast can be compared. */
function Rows({ variables, folds }: { variables: Variable[]; folds: boolean }): ReactNode {
  const ladders = variables.filter((variable) => "levels" in variable && variable.levels);
  const rest = variables.filter((variable) => !ladders.includes(variable));
  if (!folds || ladders.length === 0 || rest.length < 3) return rowsOf(variables);
  return (
    <>
      {rowsOf(ladders)}
      <details>
        <summary>{rest.length} more</summary>
        {rowsOf(rest)}
      </details>
    </>
  );
}

export function VariablesPanel(): ReactNode {
  const variables = useSnapshot((snapshot) => snapshot.program.variables);
  const cast = useSnapshot((snapshot) => snapshot.program.cast);
  const playing = usePreview((state) => state.position !== undefined);
  const [filter, setFilter] = useState("");

  if (variables.length === 0) {
    const open = <Button onClick={() => runCommand("project.variables")}>Edit the variables</Button>;
    return (
      <EmptyState icon={Gauge} title="No variables yet" action={open}>
        Variables are what the story remembers. Once you have some, you can watch and change them here as the
        preview plays.
      </EmptyState>
    );
  }
  const matching = variables.filter(({ name }) => foldName(name).includes(foldName(filter.trim())));
  return (
    <div className={styles.variables}>
      <Toolbar label="Variables">
        <TextInput
          type="search"
          aria-label="Filter variables"
          placeholder="Filter"
          value={filter}
          onChange={setFilter}
        />
      </Toolbar>
      <div className={styles.list}>
        {!playing && (
          <p className={styles.hint}>These are the starting values. Play in the preview to change them.</p>
        )}
        {groupsOf(matching.slice(0, MOST_ROWS), cast).map(({ character, variables: own }) => (
          <fieldset
            key={character?.id ?? ""}
            disabled={!playing}
            style={{ "--owner": character?.color } as CSSProperties}
          >
            <legend>{character?.name ?? "Story"}</legend>
            <Rows variables={own} folds={character !== undefined && filter === ""} />
          </fieldset>
        ))}
        {matching.length === 0 && <p className={styles.hint}>No variable has that in its name.</p>}
        {matching.length > MOST_ROWS && (
          <p className={styles.hint}>
            {countOf(matching.length - MOST_ROWS, "more variable")}. Filter to find one.
          </p>
        )}
      </div>
    </div>
  );
}
