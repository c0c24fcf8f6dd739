import { Flag, Layers, Plus } from "lucide-react";
import { ENDINGS_HUB, connect, disconnect, poolOfHub, setInPool, type Outlet } from "#edits";
import { NODE_KINDS } from "#language";
import { KindIcon, prompt } from "../../kit/index.ts";
import { applyGesture } from "../../state/index.ts";
import { describeExit } from "../cards/card-parts.tsx";
import type { Point } from "../model/geometry.ts";
import { titleOf, type Item, type Link } from "../model/items.ts";
import { pick, type Pickable } from "../picker.tsx";
import { graph } from "../store.ts";
import { askToAddNode } from "./add.ts";

/** A new option needs its text. Undefined if the writer gives up. */
async function complete(outlet: Outlet, suggestion = ""): Promise<Outlet | undefined> {
  if (outlet.kind !== "new-option") return outlet;
  const question = { title: "New option", label: "What the player chooses", action: "Add option" };
  const text = await prompt({ ...question, value: suggestion });
  return text === undefined ? undefined : { ...outlet, text };
}

/** From a pool's hub, it makes the target a member. */
export async function connectTo(outlet: Outlet, target: string): Promise<void> {
  const pool = poolOfHub(outlet.node);
  const face = graph.items.get(target)?.face;
  if (pool !== undefined) return face && applyGesture((story) => setInPool(story, target, pool, true));
  const from = await complete(outlet, face?.summary.title);
  if (from) await applyGesture((story) => connect(story, from, target));
}

export async function connectToNew(
  outlet: Outlet,
  kind: (typeof NODE_KINDS)[number],
  at?: Point,
): Promise<void> {
  const from = await complete(outlet);
  if (from) await askToAddNode(kind, { at, from });
}

function outletsOf({ id: node, face }: Item): Pickable<Outlet>[] {
  const { summary, next, ports } = face!;
  const leads = (exits: number[]): string =>
    exits.map((index) => describeExit(summary.exits[index]!)).join("; ");
  return [
    {
      value: { node, kind: "next" },
      title: "When the scene is over",
      note: leads(next === undefined ? [] : [next]),
    },
    ...ports.map(({ kind, index, exits }) => ({
      value: { node, kind, index },
      title: kind === "option" ? summary.options[index]!.text : leads(exits),
      note: kind === "option" ? leads(exits) : undefined,
    })),
    { value: { node, kind: "new-option", text: "" }, title: "A new option…", icon: <Plus size={14} /> },
  ];
}

function targetsFor(outlet: Outlet): Pickable<() => Promise<void>>[] {
  const known = [...graph.items.values()].filter(({ id }) => id !== ENDINGS_HUB);
  const targets = known.map((item) => ({
    value: () => connectTo(outlet, item.id),
    title: titleOf(item),
    note: item.face ? item.face.summary.title && item.face.summary.name : "pool",
    icon: item.kind === "hub" ? <Layers size={14} /> : <KindIcon kind={item.kind} />,
  }));
  if (poolOfHub(outlet.node) !== undefined) return targets.filter((_, index) => known[index]!.face);
  return [
    ...NODE_KINDS.map((kind) => ({
      value: () => connectToNew(outlet, kind),
      title: `A new ${kind}…`,
      icon: <Plus size={14} />,
    })),
    {
      value: () => connectTo(outlet, ENDINGS_HUB),
      title: "The ending that applies",
      icon: <Flag size={14} />,
    },
    ...targets,
  ];
}

/** What dragging a handle does, without a pointer. */
export async function askToConnect(item: Item, link?: Link): Promise<void> {
  let outlet: Outlet | undefined = { node: item.id, kind: "next" };
  if (link && item.face) outlet = { node: item.id, kind: "exit", index: link.index };
  else if (item.face) outlet = (await pick(`Which way out of "${titleOf(item)}"?`, outletsOf(item)))?.value;
  if (!outlet) return;
  const target = await pick(
    item.face ? "Where does it lead?" : "Add which scene to the pool?",
    targetsFor(outlet),
  );
  await target?.value();
}

export function removeLink({ from, to, index, kind }: Link): Promise<void> {
  return applyGesture((story) => {
    if (kind !== "member") return disconnect(story, from.id, index);
    const pool = poolOfHub(from.id);
    if (pool === undefined)
      throw new Error("Every ending can be picked. Give this one a requirement, or make it a scene.");
    return setInPool(story, to!.id, pool, false);
  });
}

export async function askToDisconnect({ links, face }: Item): Promise<void> {
  const choices = links.map((link) => {
    const exit = face?.summary.exits[link.index];
    const option = face?.summary.options.find(({ at }) => at === exit?.option);
    return { value: link, title: exit ? describeExit(exit) : titleOf(link.to!), note: option?.text };
  });
  const choice = await pick("Remove which line?", choices);
  if (choice) await removeLink(choice.value);
}
