import { Flag } from "lucide-react";
import type { ReactNode } from "react";
import { toName } from "#language";
import { CAST_FILE, foldName, mediaTypeOf, type Character, type NodeKind } from "#schemas";
import { KindIcon } from "../../kit/index.ts";
import { getSnapshot, useSnapshot } from "../../state/index.ts";
import { newCharacter } from "../cast/new-character.ts";
import { Picker, type PickerItem } from "./picker.tsx";
import { Picture, Portrait } from "./picture.tsx";
import { setYaml } from "./yaml-file.ts";

export interface PickerControl {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** What the empty value is called, if it may be chosen. */
  none?: string;
}

function noneItem(none: string | undefined): PickerItem[] {
  return none ? [{ value: "", label: none }] : [];
}

export function nameFrom(typed: string): string {
  return toName(typed.toLowerCase());
}

export function useCharacter(id: string | undefined): Character | undefined {
  return useSnapshot(({ declarations }) => declarations.cast.get(foldName(id ?? "")));
}

function characterItem(character: Character): PickerItem {
  return { value: character.id, label: character.name, picture: <Portrait character={character} /> };
}

export function CharacterPicker({ label, value, onChange, none }: PickerControl): ReactNode {
  const character = useCharacter(value);
  const items = (): PickerItem[] => [
    ...noneItem(none),
    ...Array.from(getSnapshot().declarations.cast.values(), characterItem),
  ];
  function others(name: string): PickerItem[] {
    const { id, entry } = newCharacter(name, getSnapshot().declarations);
    return [{ value: id, label: `Add ${name} to the cast`, create: () => setYaml(CAST_FILE, [id], entry) }];
  }
  const shown = character && characterItem(character);
  return <Picker {...{ label, value, shown, items, others }} placeholder={none} onPick={onChange} />;
}

export function ExpressionPicker({
  label,
  value,
  onChange,
  character,
}: PickerControl & { character?: Character }): ReactNode {
  const item = (expression: string): PickerItem => ({
    value: expression,
    label: expression,
    picture: character && <Portrait character={character} expression={expression} />,
  });
  function others(typed: string): PickerItem[] {
    if (!character) return [];
    const name = nameFrom(typed);
    const create = (): boolean =>
      setYaml(CAST_FILE, [character.id, "expressions", character.expressions.length], name);
    return character.expressions.includes(name)
      ? []
      : [{ value: name, label: `Add the expression ${name}`, create }];
  }
  const items = (): PickerItem[] => [...noneItem("Unchanged"), ...(character?.expressions ?? []).map(item)];
  return (
    <Picker
      {...{ label, value, items, others }}
      shown={value ? item(value) : undefined}
      placeholder="Expression"
      onPick={onChange}
    />
  );
}

const THE_ENDING: PickerItem = {
  value: "ending",
  label: "The ending that applies",
  picture: <Flag size={14} aria-hidden />,
};

interface NodePickerProps extends PickerControl {
  withEnding?: boolean;
  onCreate?: (name: string, kind: NodeKind) => void;
}

export function NodePicker({
  label,
  value,
  onChange,
  none,
  withEnding,
  onCreate,
}: NodePickerProps): ReactNode {
  const kind = useSnapshot(({ nodes }) => nodes.get(foldName(value))?.kind);
  const items = (): PickerItem[] => [
    ...noneItem(none),
    ...(withEnding ? [THE_ENDING] : []),
    ...Array.from(getSnapshot().nodes.values(), (node) => ({
      value: node.name,
      label: node.name,
      detail: node.title,
      picture: <KindIcon kind={node.kind} />,
    })),
  ];
  function others(typed: string): PickerItem[] {
    const name = nameFrom(typed);
    if (getSnapshot().nodes.has(foldName(name))) return [];
    const kinds = ["scene", "date", "ending"] as const;
    return kinds.map((made) => ({
      value: name,
      label: `New ${made} ${name}`,
      create: () => onCreate?.(name, made),
    }));
  }
  const shown =
    foldName(value) === "ending" ? THE_ENDING : kind && { label: value, picture: <KindIcon kind={kind} /> };
  return (
    <Picker
      {...{ label, value, shown, items }}
      others={onCreate && others}
      placeholder={none}
      onPick={onChange}
    />
  );
}

export function PoolPicker({ label, value, onChange, none }: PickerControl): ReactNode {
  function items(): PickerItem[] {
    const pools = new Set([...getSnapshot().nodes.values()].flatMap((node) => node.pools));
    return [...noneItem(none), ...[...pools].sort().map((pool) => ({ value: pool, label: pool }))];
  }
  const others = (typed: string): PickerItem[] => [
    { value: nameFrom(typed), label: `New pool ${nameFrom(typed)}` },
  ];
  return <Picker {...{ label, value, items, others }} placeholder={none} onPick={onChange} />;
}

/** `clears` offers the word "none", which takes the picture or the sound away. */
export function AssetPicker(props: PickerControl & { folder: string; clears?: boolean }): ReactNode {
  const { label, value, onChange, none, folder, clears } = props;
  function item(name: string): PickerItem {
    const key = foldName(`${folder}/${name}`);
    const isPicture = mediaTypeOf(getSnapshot().program.assets[key] ?? "")?.startsWith("image/");
    return { value: name, label: name, picture: isPicture && <Picture asset={key} /> };
  }
  function items(): PickerItem[] {
    const keys = Object.keys(getSnapshot().program.assets).filter((key) => key.startsWith(`${folder}/`));
    const files = keys.map((key) => item(key.slice(folder.length + 1)));
    return [...noneItem(none), ...files, ...(clears ? [{ value: "none", label: "None" }] : [])];
  }
  const others = (typed: string): PickerItem[] => [
    { value: nameFrom(typed), label: `Use ${nameFrom(typed)}`, detail: "add its file later" },
  ];
  return (
    <Picker {...{ label, value, items, others }} shown={item(value)} placeholder={none} onPick={onChange} />
  );
}
