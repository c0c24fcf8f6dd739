import { Palette, Plus } from "lucide-react";
import { useState } from "react";
import type { ReactNode } from "react";
import { humanize } from "#game";
import { columnIndex } from "#language";
import {
  Button,
  EmptyState,
  IconButton,
  Menu,
  Select,
  applyGesture,
  attempt,
  canEdit,
  useFiles,
  useSnapshot,
} from "#ui";
import { SKY_SLOTS } from "../../pictures/color.ts";
import type { Color } from "../../pictures/color.ts";
import { paletteFor, palettesFileIn } from "../../settings/palettes.ts";
import { useProfile } from "../project.ts";
import { Converted, usePictureKeys } from "./converted.tsx";
import {
  addCondition,
  appliesIn,
  conditionsAmong,
  paletteTable,
  rowFor,
  setColor,
  startTable,
} from "./palette-edits.ts";
import type { Condition, Mood } from "./palette-edits.ts";
import styles from "./palette.module.css";
import { Channels, Swatches } from "./swatches.tsx";

interface MoodPickerProps {
  conditions: Condition[];
  unused: Condition[];
  mood: Mood;
  onChange: (mood: Mood) => void;
}

function MoodPicker({ conditions, unused, mood, onChange }: MoodPickerProps): ReactNode {
  function choose({ variable, values }: Condition, text: string): void {
    const next = new Map(mood);
    const value = values.find((each) => String(each) === text);
    if (value === undefined) next.delete(variable);
    else next.set(variable, value);
    onChange(next);
  }
  const additions = unused.map(({ heading }) => ({
    label: heading,
    run: () => attempt(() => applyGesture(({ files }) => addCondition(files, heading))),
  }));
  return (
    <div className={styles.moods}>
      {conditions.map((condition) => (
        <label key={condition.heading}>
          {humanize(condition.heading)}
          <Select
            value={String(mood.get(condition.variable) ?? "")}
            options={["", ...condition.values.map(String)].map((value) => ({ value, label: value || "Any" }))}
            onChange={(text) => choose(condition, text)}
          />
        </label>
      ))}
      {additions.length > 0 && (
        <Menu items={additions}>
          <IconButton icon={Plus} disabled={!canEdit()} label="Vary the palette by another variable" />
        </Menu>
      )}
    </div>
  );
}

function NoTable(): ReactNode {
  const start = (): Promise<void> =>
    applyGesture(({ files, snapshot }) => startTable(files, snapshot.program.variables));
  const action = (
    <Button variant="primary" disabled={!canEdit()} onClick={() => attempt(start)}>
      Start a palette table
    </Button>
  );
  return (
    <EmptyState icon={Palette} title="Each picture picks its own colours" action={action}>
      With a table, all pictures share one palette, which can change with the season and the time of day.
    </EmptyState>
  );
}

export function PaletteEditor(): ReactNode {
  const { palettes } = useProfile();
  const variables = useSnapshot(({ program }) => program.variables);
  const table = paletteTable(useFiles((files) => files.texts.get(palettesFileIn(files.texts))));
  const scenes = usePictureKeys("scene");
  const [wantedScene, setScene] = useState("");
  const [wantedMood, setMood] = useState<Mood>(new Map());
  const [slot, setSlot] = useState(SKY_SLOTS[0]!);
  if (!palettes.base) return <NoTable />;

  const conditions = conditionsAmong(table.columns, variables);
  const isUsed = (name: string): boolean => conditions.some(({ variable }) => variable === name);
  const unused = conditionsAmong(
    [...new Set(["tint", ...variables.map(({ name }) => name)])],
    variables,
  ).filter(({ variable }) => !isUsed(variable));
  const mood = new Map([...wantedMood].filter(([variable]) => isUsed(variable)));
  const palette = paletteFor(palettes, (variable) => mood.get(variable));
  const scene = scenes.includes(wantedScene) ? wantedScene : scenes[0];
  const own = rowFor(mood, palettes.rows);
  const source =
    palettes.rows.findLast((row) => appliesIn(mood, row) && row.colors[slot] !== undefined)?.row ?? 0;
  const sourceName = table.rows[source]?.cells[columnIndex(table, "name")] || `row ${source + 1}`;
  const isOverruled = own !== undefined && source > own.row;
  const change = (color: Color | undefined): Promise<void> =>
    applyGesture(({ files }) => setColor(files, variables, mood, slot, color), { typing: true });

  return (
    <div className={styles.editor}>
      {scene && (
        <div className={styles.sample}>
          <Converted kind="scene" assetKey={scene} palette={palette} />
          <Select
            aria-label="Picture"
            value={scene}
            options={scenes.map((value) => ({ value, label: value }))}
            onChange={setScene}
          />
        </div>
      )}
      <div className={styles.controls}>
        <MoodPicker conditions={conditions} unused={unused} mood={mood} onChange={setMood} />
        <Swatches palette={palette} own={own?.colors ?? []} slot={slot} onChange={setSlot} />
        <Channels
          key={`${slot} ${String([...mood])}`}
          color={palette[slot]!}
          disabled={isOverruled || !canEdit()}
          onChange={change}
        />
        <p>
          Slot {slot} has its colour from “{sourceName}”
          {isOverruled && ", which is lower in the table and wins"}.{" "}
          {own?.row === 0 && "Pictures are mapped to this row."}
          {own && own.row > 0 && own.colors[slot] !== undefined && (
            <Button size="small" disabled={!canEdit()} onClick={() => attempt(() => change(undefined))}>
              Clear it here
            </Button>
          )}
        </p>
      </div>
    </div>
  );
}
