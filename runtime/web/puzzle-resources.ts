import { resourcesOf, type Program } from "#schemas";

const requested = new Set<string>();

function load(name: string): Promise<unknown> {
  requested.add(name);
  const address = `player/puzzles/${name}`;
  // Without `async`, scripts run in the order in which they were added.
  const element = name.endsWith(".css")
    ? Object.assign(document.createElement("link"), { rel: "stylesheet", href: address })
    : Object.assign(document.createElement("script"), { async: false, src: address });
  document.head.append(element);
  // A puzzle whose view fails to load is still offered as a choice among its outcomes.
  return new Promise((settle) => {
    element.addEventListener("load", settle);
    element.addEventListener("error", settle);
  });
}

/** Brings into the preview's frame whatever a story's puzzles and features need and it does not have yet. */
export async function loadPuzzleResources(program: Partial<Program>): Promise<void> {
  await Promise.all(
    resourcesOf(program)
      .filter((name) => !requested.has(name))
      .map(load),
  );
}
