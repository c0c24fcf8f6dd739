import { tidyName } from "#importing";
import { Run, personaOf, plainText } from "#vm";
import type { Story, StoryEvent } from "#vm";

// A Yarn Spinner test plan lists, a step a line, what playing a script must produce.

const STEP = /^(line|option|select|command|set|node|saliency|stop|---):?\s*(?:`(.*)`)?\s*([^#]*)/;

function listOptions(options: { text: string; isOpen: boolean }[]): string {
  return `options ${options.map(({ text, isOpen }) => (isOpen ? text : `(${text})`)).join(" | ")}`;
}

/** An event as the plan would write it. */
function asStep(event: StoryEvent, story: Story, run: Run): string {
  switch (event.type) {
    case "line": {
      const speaker =
        event.speaker && personaOf(story.character(event.speaker)!, (name) => run.get(name)).name;
      return `line ${speaker ? `${speaker}: ` : ""}${plainText(event.spans)}`;
    }
    case "choice":
      return listOptions(
        event.options.map(({ spans, index }) => ({ text: plainText(spans), isOpen: index !== undefined })),
      );
    case "direction":
      return `command ${`${event.name === "command" ? "" : event.name} ${event.args.text}`.trim()}`;
    default:
      return event.type === "end" ? "stop" : JSON.stringify(event);
  }
}

/** Plays a plan, and gives its first step that goes otherwise. An option that is disabled must be greyed. */
export function followPlan(story: Story, plan: string): string | undefined {
  let run = story.start({ seed: 1 });
  const { linked, memory } = run.machine;
  let options: { text: string; isOpen: boolean }[] = [];
  // A run counts its first node as visited at once, so it begins only when the plan has said where.
  memory.visits.set(linked.nodeSlot(story.program.start), 0);
  let node: string | undefined = story.program.start;
  const next = (): string => {
    if (node !== undefined) run = Run.begin(linked, run.machine.memory, node, false);
    node = undefined;
    let step = asStep(run.next(), story, run);
    while (step === "command assert True") step = asStep(run.next(), story, run);
    return step;
  };

  for (const [index, line] of plan.split("\n").entries()) {
    const [, kind, text, written = ""] = STEP.exec(line.trim()) ?? [];
    const rest = written.trim();
    let wanted: string | undefined;
    let pick: number | undefined;
    if (kind === "---") node = story.program.start;
    if (kind === "node") node = tidyName(rest);
    if (kind === "set") run.set(tidyName(rest.split("=")[0]!), JSON.parse(rest.split("=")[1]!));
    if (kind === "option") options.push({ text: text ?? "", isOpen: !rest.includes("[disabled]") });
    if (kind === "line" || kind === "command") wanted = `${kind} ${text ?? "*"}`;
    if (kind === "stop") wanted = kind;
    if (kind === "select") {
      const open = options.filter(({ isOpen }) => isOpen);
      if (open.length > 0) wanted = listOptions(options);
      if (open.length > 0) pick = open.indexOf(options[Number(rest) - 1]!);
      options = [];
    }
    if (wanted === undefined) continue;
    const got = next();
    if (got !== wanted && !(wanted === "line *" && got.startsWith("line ")))
      return `Line ${index + 1} of the plan wants "${wanted}", and play gave "${got}".`;
    if (pick !== undefined) run.choose(pick);
  }
  return undefined;
}
