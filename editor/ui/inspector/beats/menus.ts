import {
  ArrowDown,
  ArrowRight,
  ArrowUp,
  Clapperboard,
  Copy,
  CornerDownRight,
  Heart,
  IndentDecrease,
  IndentIncrease,
  MessageCircle,
  Minus,
  Route,
  Text,
  Trash2,
  type LucideIcon,
} from "lucide-react";
import { NO_TEXT_YET, isDirective, isElse, siblingsAt, slotOf, speakerPrefix } from "#edits";
import { DIRECTIVES, type Directive } from "#language";
import { puzzleNameOf } from "#schemas";
import type { MenuAction, MenuItem } from "../../kit/index.ts";
import { getProject, getSnapshot } from "../../state/index.ts";
import { addBeat, moveBeat, removeBeat } from "../state/actions.ts";
import { slotAbove, slotBelow, slotInside, slotOutside } from "../state/moves.ts";
import { indexOfBeat, partnerOf, statementOf, useInspector, type Spot } from "../state/store.ts";
import { iconOf } from "./icons.ts";

function directiveItem(spot: Spot, directive: Directive): MenuAction {
  const isReady = directive.parameters.length === 0;
  const run = (): void =>
    isReady
      ? addBeat(spot, `@${directive.name}`, "row")
      : useInspector.setState({ draft: { spot, kind: directive }, open: undefined, tab: "beats" });
  return { label: directive.label, icon: iconOf(directive), run };
}

/** The branches that may follow the beat at a spot. */
function branchesAfter(spot: Spot): string[] {
  const state = useInspector.getState();
  const statement = spot.inside ? undefined : statementOf(state, spot.key);
  if (!state.node || !statement || !isDirective(statement, "if", "else if")) return [];
  const slot = slotOf(state.node.tree, statement);
  return isElse(siblingsAt(state.node.tree, slot)[slot.index + 1]) ? ["else if"] : ["else if", "else"];
}

/** Whoever spoke last above the spot, or else the scene's partner or the first of the cast. */
function likelySpeaker({ key }: Spot): string {
  const state = useInspector.getState();
  const above = key === undefined ? state.statements : state.statements.slice(0, indexOfBeat(state, key) + 1);
  const speakers = above.flatMap((statement) => (statement.kind === "line" && statement.speaker?.text) || []);
  return (
    speakers.at(-1) ?? partnerOf(state) ?? getSnapshot().declarations.cast.values().next().value?.id ?? ""
  );
}

function hasPuzzles(): boolean {
  return [...getProject().workspace.files().texts.keys()].some(puzzleNameOf);
}

function hasDates(): boolean {
  return [...getSnapshot().nodes.values()].some(({ kind }) => kind === "date");
}

export function addItems(spot: Spot): MenuItem[] {
  const all = [...DIRECTIVES.values(), ...(getSnapshot().declarations.dialect.directives?.values() ?? [])];
  const item = (directive: Directive): MenuAction => directiveItem(spot, directive);
  const first = ["set", "if", ...branchesAfter(spot), ...(hasPuzzles() ? ["puzzle"] : [])].map((name) =>
    DIRECTIVES.get(name)!,
  );
  const flow = all.filter(
    (directive) => directive.role === "flow" && !directive.hasBody && !first.includes(directive),
  );
  return [
    {
      label: "Dialogue",
      icon: MessageCircle,
      run: () => addBeat(spot, speakerPrefix(likelySpeaker(spot)) + NO_TEXT_YET),
    },
    { label: "Narration", icon: Text, run: () => addBeat(spot, NO_TEXT_YET) },
    { label: "Option", icon: CornerDownRight, run: () => addBeat(spot, `* ${NO_TEXT_YET}`) },
    {
      label: "Go to a scene",
      icon: ArrowRight,
      run: () => useInspector.setState({ draft: { spot, kind: "jump" }, open: undefined, tab: "beats" }),
    },
    ...first.map(item),
    ...(hasDates()
      ? [{ label: "Offer the dates", icon: Heart, run: () => addBeat(spot, "@offer dates", "row") }]
      : []),
    "separator",
    {
      label: "Stage direction",
      icon: Clapperboard,
      items: all.filter(({ role }) => role === "stage" || role === "custom").map(item),
    },
    {
      label: "More",
      icon: Route,
      items: [
        ...flow.map(item),
        { label: "Start another choice", icon: Minus, run: () => addBeat(spot, "---", "row") },
      ],
    },
  ];
}

function duplicate(key: number): void {
  const state = useInspector.getState();
  const index = indexOfBeat(state, key);
  const { depth } = state.beats[index]!;
  const end = state.beats.findIndex((beat, at) => at > index && beat.depth <= depth);
  const copied = state.beats.slice(index, end < 0 ? undefined : end);
  addBeat({ key }, copied.map((beat) => "  ".repeat(beat.depth - depth) + beat.text).join("\n"), "row");
}

/** What can be done to a beat. Each shortcut works while its row has the focus. */
export function beatActions(key: number): MenuAction[] {
  const state = useInspector.getState();
  const statement = statementOf(state, key);
  const move = (label: string, icon: LucideIcon, shortcut: string, where: typeof slotAbove): MenuAction => ({
    label,
    icon,
    shortcut,
    disabled: !state.node || !statement || !where(state.node, statement),
    run: () => moveBeat(key, where),
  });
  return [
    move("Move up", ArrowUp, "Alt+ArrowUp", slotAbove),
    move("Move down", ArrowDown, "Alt+ArrowDown", slotBelow),
    move("Move into the beat above", IndentIncrease, "Alt+ArrowRight", slotInside),
    move("Move out", IndentDecrease, "Alt+ArrowLeft", slotOutside),
    {
      label: "Duplicate",
      icon: Copy,
      shortcut: "Mod+D",
      disabled: !statement || isDirective(statement, "else"),
      run: () => duplicate(key),
    },
    {
      label: "Delete",
      icon: Trash2,
      shortcut: "Delete",
      danger: true,
      disabled: !statement,
      run: () => removeBeat(key),
    },
  ];
}
