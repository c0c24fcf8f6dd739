import { assetKey } from "#compiler";
import { ArtCatalogue, adjustableCast, findCharacter } from "#game";
import { FACES, judgesIn } from "#poetry/puzzles";
import { foldName, localiseVoices, settingKey } from "#schemas";
import type { Character, PluginInput, Program, Translation } from "#schemas";

interface Wanted {
  /** Asset keys, and other words that might have been. */
  keys: Set<string>;
  /** By folded id, each character who can be seen, with the expressions besides their usual one. */
  faces: Map<string, Set<string>>;
}

function wantedBy(program: Program): Wanted {
  const { player } = program;
  const settings = [
    settingKey("backgrounds", player.title_background),
    settingKey("music", player.title_music),
    settingKey("fonts", player.font),
    settingKey("fonts", player.title_font),
  ];
  const keys = new Set(settings.filter((key) => key !== null));
  const faces: Wanted["faces"] = new Map();
  const show = (id: string, ...expressions: unknown[]): void => {
    const known = faces.get(foldName(id)) ?? new Set();
    for (const expression of expressions) if (typeof expression === "string") known.add(expression);
    faces.set(foldName(id), known);
  };

  for (const op of program.nodes.flatMap(({ code }) => code)) {
    if (op.op === "line") keys.add(foldName(`voice/${op.id}`));
    if (op.op === "line" && op.speaker) show(op.speaker, op.expression);
    if (op.op === "puzzle" && op.character) show(op.character);
    if (op.op !== "direct") continue;
    // A plugin's directive gives its parameters any names.
    for (const value of Object.values(op.args)) keys.add(String(value));
    if (op.name === "show") show(String(op.args.character), op.args.expression);
  }
  // A glitch gives whoever is on stage any of their faces.
  for (const id of player.glitch ? faces.keys() : []) show(id, ...findCharacter(program, id)!.expressions);
  for (const { id } of adjustableCast(program)) show(id);
  for (const id of judgesIn(program)) show(id, ...Object.values(FACES).flat());
  return { keys, faces };
}

/** The keys of the files that the player would pick, in each art pack and presentation. */
function resolve(
  catalogue: ArtCatalogue,
  cast: Character[],
  { keys, faces }: Wanted,
): (string | undefined)[] {
  return ["", ...catalogue.packs].flatMap((pack) => {
    const sprites = cast.flatMap((character) => {
      const shown = faces.get(foldName(character.id));
      const expressions = shown ? [undefined, ...shown] : [];
      return (character.presentations?.map(({ id }) => id) ?? [undefined]).flatMap((presentation) =>
        expressions.map((expression) => catalogue.sprite(character, presentation, expression, pack).path),
      );
    });
    return [...sprites, ...Array.from(keys, (key) => catalogue.path(key, pack))];
  });
}

/** The part of `program.assets` that a player can come to see or hear. */
export function usedAssets(program: Program, translations: readonly Translation[]): Program["assets"] {
  // With each key standing in for its path, the player's own look-up tells which keys it takes.
  const keys = Object.fromEntries(Object.keys(program.assets).map((key) => [key, key]));
  const wanted = wantedBy(program);
  const versions = [keys, ...translations.map(({ language }) => localiseVoices(keys, language))];
  const used = new Set(
    [...new Set(versions)].flatMap((assets) =>
      resolve(ArtCatalogue.of({ ...program, assets }), program.cast, wanted),
    ),
  );
  return Object.fromEntries(Object.entries(program.assets).filter(([key]) => used.has(key)));
}

/** The files that an export leaves out. A score with a used recording's name is not one: the MSX2 plays it. */
export function unusedFiles({ files, program, translations }: PluginInput): string[] {
  const used = new Set(Object.values(usedAssets(program, translations)));
  const usedKeys = new Set(Array.from(used, (path) => assetKey(path)));
  return [
    ...[...files.assets.keys()].filter((path) => !used.has(path)),
    ...Object.keys(program.scores ?? {}).filter((path) => !usedKeys.has(assetKey(path))),
  ];
}
