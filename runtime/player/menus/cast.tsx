import {
  ArtCatalogue,
  adjustableCast,
  castAs,
  lookOf,
  personaVariable,
  personasOf,
  presentationLabel,
  presetsOf,
  variableNamed,
  type Personas,
} from "#game";
import type { Character } from "#schemas";
import { useId, useState, type ReactNode } from "react";
import { usePlayer, usePlayerState, useWords } from "../context.ts";
import { plateStyle } from "../theme.ts";
import { Pills } from "./fields.tsx";
import { Art } from "./miniature.tsx";

const USUAL_PRONOUNS = ["she/her", "he/him", "they/them"];
const PRONOUNS = /^[^/]+(\/[^/]+){1,4}$/;

interface PersonProps {
  character: Character;
  personas: Personas;
}

function OwnPersona({ character, personas }: PersonProps): ReactNode {
  const player = usePlayer();
  const words = useWords();
  const hint = useId();
  const nameKey = personaVariable(character, "name");
  const pronounsKey = personaVariable(character, "pronouns");
  const pronouns = personas[pronounsKey] ?? character.pronouns;
  const [name, setName] = useState(personas[nameKey] ?? character.name);
  const [own, setOwn] = useState(USUAL_PRONOUNS.includes(pronouns) ? "" : pronouns);
  const variable = variableNamed(player.state.program, nameKey);

  const rename = (text: string): void => {
    setName(text);
    player.recast({ [nameKey]: text.trim() || character.name });
  };
  const spell = (text: string): void => {
    setOwn(text);
    if (PRONOUNS.test(text.trim())) player.recast({ [pronounsKey]: text.trim().replace(/\s*\/\s*/g, "/") });
  };
  const pills = USUAL_PRONOUNS.map((usual) => ({
    label: usual,
    chosen: usual === pronouns,
    choose: () => {
      setOwn("");
      player.recast({ [pronounsKey]: usual });
    },
  }));
  const malformed = own !== "" && !PRONOUNS.test(own.trim());
  return (
    <section>
      <h3>{words("you")}</h3>
      <div className="own-persona">
        <label>
          {words("yourName")}
          <input
            value={name}
            maxLength={variable?.type === "text" ? variable.maxLength : undefined}
            onChange={(event) => rename(event.target.value)}
          />
        </label>
        <div>
          {words("yourPronouns")}
          <Pills label={words("yourPronouns")} pills={pills} />
        </div>
        <label>
          {words("ownPronouns")}
          <input
            value={own}
            placeholder="xe/xem/xyr"
            maxLength={60}
            aria-invalid={malformed}
            aria-describedby={hint}
            onChange={(event) => spell(event.target.value)}
          />
        </label>
      </div>
      <p id={hint} className="quiet" hidden={!malformed}>
        {words("pronounsHint")}
      </p>
    </section>
  );
}

function Person({ character, personas }: PersonProps): ReactNode {
  const player = usePlayer();
  const { program, preferences, strings } = player.state;
  const chosen = lookOf(personas, preferences.pack).presentationOf(character);
  // In one order for everyone, so that the buttons line up down the page.
  const order = program.cast.flatMap((other) => other.presentations?.map(({ id }) => id) ?? []);
  const presentations = (character.presentations ?? []).toSorted(
    (a, b) => order.indexOf(a.id) - order.indexOf(b.id),
  );
  const shown = presentations.find(({ id }) => id === chosen) ?? character;
  const pills = presentations.map(({ id }) => ({
    label: presentationLabel(id, strings),
    chosen: id === chosen,
    choose: () => player.recast({ [personaVariable(character, "presentation")]: id }),
  }));
  return (
    <li className="card person" style={plateStyle(character.color)}>
      <span className="portrait">
        <Art art={ArtCatalogue.of(program).sprite(character, chosen, undefined, preferences.pack)} />
      </span>
      <div>
        <p>
          <strong>{shown.name}</strong> <span className="quiet">{shown.pronouns}</span>
        </p>
        <Pills label={shown.name} pills={pills} />
      </div>
    </li>
  );
}

export function Cast(): ReactNode {
  const player = usePlayer();
  const { program, strings, moment, preferences } = usePlayerState((state) => state);
  const words = useWords();
  const personas = moment ? personasOf(moment) : preferences.personas;
  const cast = adjustableCast(program);
  const own = cast.find((character) => character.player);
  const others = cast.filter((character) => character.presentations?.length);

  const present = castAs(program, (character) => personas[personaVariable(character, "presentation")]);
  const presets = presetsOf(program, strings).map((preset) => ({
    label: preset.label,
    chosen: Object.entries(preset.personas).every(([name, value]) => present[name] === value),
    choose: () => player.recast(preset.personas),
  }));
  const shuffle = (): void => {
    player.recast(
      castAs(program, ({ presentations: all = [] }) => all[Math.floor(Math.random() * all.length)]?.id),
    );
  };
  return (
    <>
      {own && <OwnPersona character={own} personas={personas} />}
      {others.length > 0 && (
        <section>
          <h3>{words("presentation")}</h3>
          <Pills
            label={words("presets")}
            pills={[...presets, { label: words("shuffle"), choose: shuffle }]}
          />
          <ul className="cards people">
            {others.map((character) => (
              <Person key={character.id} character={character} personas={personas} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
