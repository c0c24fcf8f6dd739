import isEqual from "fast-deep-equal";
import { MapView } from "#schemas";
import type { Declarations } from "../types.ts";

/** The folded names of the variables and characters that a node was compiled with, declared or not. */
export type Consulted = Set<string>;

/** Stands for all names, and for whatever else project.yaml and cast.yaml hold. */
export const EVERYTHING = "*";

class WatchedMap<Value> extends MapView<Value, Value> {
  readonly #consulted: Consulted;

  constructor(map: ReadonlyMap<string, Value>, consulted: Consulted) {
    super(map, (value) => value);
    this.#consulted = consulted;
  }

  protected override positionsFor(name = EVERYTHING): ReadonlyMap<string, Value> {
    this.#consulted.add(name);
    return super.positionsFor();
  }
}

/** The same declarations, which note each name that is looked up in them. */
export function watch(declarations: Declarations, consulted: Consulted): Declarations {
  const { variables, cast } = declarations;
  return {
    ...declarations,
    variables: new WatchedMap(variables, consulted),
    cast: new WatchedMap(cast, consulted),
  };
}

/** These are for the player and the writer. No node's code or summary holds them. */
const UNUSED = { start: undefined, about: undefined, color: undefined };

function differing(before: ReadonlyMap<string, object>, after: ReadonlyMap<string, object>): string[] {
  const meaning = (declared: object | undefined): object | undefined =>
    declared && { ...declared, ...UNUSED };
  const names = new Set([...before.keys(), ...after.keys()]);
  return [...names].filter((name) => !isEqual(meaning(before.get(name)), meaning(after.get(name))));
}

/** What a node can depend on without looking up a name. */
function sharedBy({ varying, optionKinds, screens, settings }: Declarations): unknown {
  return [
    varying.map((character) => ({ ...character, ...UNUSED })),
    [...optionKinds],
    screens,
    settings.language,
  ];
}

/** Gives a test of whether a node that consulted these names compiles as before. */
export function compareDeclarations(
  before: Declarations,
  after: Declarations,
): (consulted: readonly string[]) => boolean {
  if (!isEqual(sharedBy(before), sharedBy(after))) return () => false;
  const changed = new Set([
    EVERYTHING,
    ...differing(before.variables, after.variables),
    ...differing(before.cast, after.cast),
  ]);
  return (consulted) => !consulted.some((name) => changed.has(name));
}
