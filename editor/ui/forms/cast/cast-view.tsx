import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { isGroup, valueAt, type YamlValue } from "#edits";
import type { JsonSchema } from "#language";
import { CAST_FILE, castSchema, type Character } from "#schemas";
import { EmptyState, prompt } from "../../kit/index.ts";
import { getSnapshot, useSnapshot } from "../../state/index.ts";
import { useCharacter } from "../controls/pickers.tsx";
import { Portrait } from "../controls/picture.tsx";
import { setYaml, useYaml } from "../controls/yaml-file.ts";
import { EntryList } from "../entry-list.tsx";
import { textOf } from "../schema/scalar-field.tsx";
import { YamlForm, YamlGuard } from "../schema/yaml-form.tsx";
import { readEntry } from "../variables/read-entry.ts";
import { startSchema } from "../variables/variable-entry.ts";
import { Expressions } from "./expressions.tsx";
import { newCharacter } from "./new-character.ts";

const FIELDS: Record<string, JsonSchema> = (castSchema as JsonSchema).additionalProperties.properties;

function useCharacterSchema(character: Character | undefined): JsonSchema {
  const stats = useSnapshot(({ declarations }) => declarations.settings.stats);
  const starts = Object.entries(stats ?? {}).map(([name, entry]) => [
    name,
    { ...startSchema(readEntry(name, entry as YamlValue).variable), title: name },
  ]);
  const properties = {
    ...FIELDS,
    name: { ...FIELDS.name, description: "What players see." },
    color: { ...FIELDS.color, description: undefined },
    about: { ...FIELDS.about, description: undefined },
    pronouns: {
      ...FIELDS.pronouns,
      default: character?.pronouns,
      description: "Such as xe/xem/xyr.",
    },
    player: { ...FIELDS.player, title: "This is the player" },
    presentations: { ...FIELDS.presentations, examples: ["feminine", "masculine", "nonbinary"] },
    ...(starts.length > 0 && {
      stats: {
        ...FIELDS.stats,
        title: "Starting stats",
        description: "Where this character starts out unlike the others.",
        properties: Object.fromEntries(starts),
      },
    }),
  };
  return { properties };
}

function CharacterForm({ id, entry }: { id: string; entry: YamlValue | undefined }): ReactNode {
  const character = useCharacter(id);
  const schema = useCharacterSchema(character);
  const expressions = valueAt(entry, ["expressions"]);
  const form = { file: CAST_FILE, path: [id], schema };
  return (
    <>
      <YamlForm {...form} only={["name", "color", "pronouns", "about", "player"]} />
      {character && (
        <Expressions
          character={character}
          names={Array.isArray(expressions) ? expressions.map(textOf) : []}
        />
      )}
      <YamlForm
        {...form}
        only={schema.properties.stats.properties ? ["presentations", "stats"] : ["presentations"]}
      />
    </>
  );
}

function Row({ id }: { id: string }): ReactNode {
  const character = useCharacter(id);
  return (
    <>
      {character && <Portrait character={character} />}
      <span>{character?.name ?? id}</span>
      {character?.player && <small>Player</small>}
    </>
  );
}

async function addCharacter(): Promise<string | undefined> {
  const name = await prompt({ title: "Add a character", label: "Name", action: "Add" });
  if (name === undefined) return undefined;
  const { id, entry } = newCharacter(name, getSnapshot().declarations);
  setYaml(CAST_FILE, [id], entry);
  return id;
}

export function CastView(): ReactNode {
  const cast = useYaml(CAST_FILE).value;
  return (
    <YamlGuard file={CAST_FILE}>
      <EntryList
        kind="character"
        label="Characters"
        names={isGroup(cast) ? Object.keys(cast) : []}
        onAdd={addCharacter}
        row={(id) => <Row id={id} />}
        form={(id) => <CharacterForm id={id} entry={valueAt(cast, [id])} />}
        empty={(action) => (
          <EmptyState icon={Users} title="Nobody is in the cast yet" action={action}>
            Each character has a name, a colour, pronouns and expressions.
          </EmptyState>
        )}
      />
    </YamlGuard>
  );
}
