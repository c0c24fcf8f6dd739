import type { BacklogEntry } from "#schemas";
import type { Run, Span } from "#vm";
import { extendBacklog } from "./backlog.ts";
import { backlogBefore, settle, stopOf, type Input, type Moment, type Prompt } from "./moment.ts";
import { EMPTY_STAGE } from "./stage.ts";

const NEXT: Input = { type: "next" };

interface Reply {
  /** What the history shows of it. */
  spans?: Span[];
  option?: string;
}

/** Gives an input to a run, if its prompt takes that input. */
function reply(run: Run, prompt: Prompt, input: Input): Reply | undefined {
  if (input.type === "next") return prompt.type === "line" || prompt.type === "wait" ? {} : undefined;
  if (input.type === "answer" && prompt.type === "ask") {
    run.answer(input.text);
    return { spans: [{ text: String(run.get(prompt.variable)) }] };
  }
  if (input.type === "choose" && prompt.type === "choice") {
    const option = prompt.options.find(({ index }) => index === input.index);
    if (option) run.choose(input.index);
    return option && { spans: option.spans, option: option.id };
  }
  if (prompt.type !== "puzzle" || input.type === "answer" || input.type === "set") return undefined;
  const outcome = input.type === "solve" ? input.outcome : prompt.puzzle.outcomes[input.index];
  if (!outcome) return undefined;
  if (input.type === "solve") run.solve(outcome.sets, outcome.gains);
  else run.choose(input.index);
  return { spans: [{ text: outcome.label }] };
}

/** The moment that an input leads to, or undefined if it means nothing here. */
export function momentAfter(moment: Moment, input: Input): Moment | undefined {
  const run = moment.run.copy();
  const link = { stop: stopOf(moment), input, earlier: moment.trail };
  if (input.type === "set") {
    for (const [name, value] of Object.entries(input.values)) run.set(name, value);
    if (input.playthrough) run.machine.memory.playthrough = input.playthrough;
    const changed = settle({ ...moment, run, backlog: backlogBefore(moment), trail: link }, run.current());
    return { ...changed, cues: [...moment.cues, ...changed.cues] };
  }
  if (input.type === "choose" && moment.prompt.type === "ending") {
    const values = moment.story.linked.rules.sequel?.(run);
    if (!values) return undefined;
    const next = moment.story.start({ seed: input.index + 1, values });
    return settle(
      { ...moment, run: next, stage: EMPTY_STAGE, turn: moment.turn + 1, trail: link },
      next.next(),
    );
  }

  const replied = reply(run, moment.prompt, input);
  if (!replied) return undefined;
  const { story, stage, turn } = moment;
  const entry: BacklogEntry | undefined = replied.spans && { kind: "answer", spans: replied.spans };
  const backlog = entry ? extendBacklog(moment.backlog, entry, turn) : moment.backlog;
  return settle(
    { story, run, stage, backlog, turn: turn + 1, trail: { ...link, option: replied.option } },
    run.next(),
  );
}

/** The input that goes on without deciding anything. A question keeps its variable's value. */
export function passingInput({ prompt }: Moment): Input | undefined {
  if (prompt.type === "ask") return { type: "answer", text: "" };
  return prompt.type === "line" || prompt.type === "wait" ? NEXT : undefined;
}

/** Every different way to go on. */
export function inputsAt(moment: Moment): Input[] {
  const { prompt } = moment;
  if (prompt.type === "choice")
    return prompt.options.flatMap(({ index }) => (index === undefined ? [] : [{ type: "choose", index }]));
  if (prompt.type === "puzzle") return prompt.puzzle.outcomes.map((_, index) => ({ type: "choose", index }));
  const passing = passingInput(moment);
  return passing ? [passing] : [];
}

const LONGEST_WAIT = 1000;

/** A pause has no id to come back to, so whatever records a place takes the moment after it. */
export function pastWaits(moment: Moment): Moment {
  let rested = moment;
  for (let count = 0; rested.prompt.type === "wait" && count < LONGEST_WAIT; count++)
    rested = momentAfter(rested, NEXT)!;
  return rested;
}

/** The nearest moments down every branch, so that their art and sound can load ahead of need. */
export function momentsAhead(moment: Moment, count = 12): Moment[] {
  const found = [moment];
  for (let index = 0; index < found.length && found.length <= count; index++) {
    const from = found[index]!;
    found.push(
      ...inputsAt(from)
        .slice(0, count)
        .flatMap((input) => momentAfter(from, input) ?? []),
    );
  }
  return found.slice(1);
}
