import { binary, literal, variable } from "#importing";
import type { Option, Step, Text, VariableUse } from "#importing";
import { affinityOf, takeCondition } from "./condition.ts";
import type { Data } from "./data.ts";
import type { Stage } from "./stage.ts";

function set(target: VariableUse, field: Data): Step {
  const { value, origin } = field;
  return value === undefined
    ? field.unconverted
    : { kind: "set", variable: target, value: literal(value), origin };
}

function changeAffinity([character, field]: [string, Data]): Step {
  const { amount: value, origin } = field;
  if (value === undefined) return field.unconverted;
  const stat = affinityOf(character);
  return {
    kind: "set",
    variable: stat,
    value: binary(value < 0 ? "-" : "+", stat, literal(Math.abs(value))),
    origin,
  };
}

function effectsOf(data: Data): Step[] {
  const raised =
    data.take("set_flag set_flags", (field) => field.items ?? (field.isRecord ? undefined : [field])) ?? [];
  const effects = data.take("effects", (field) => (field.isRecord ? field : undefined));
  return [
    ...raised.map((flag): Step =>
      flag.value === undefined
        ? flag.unconverted
        : { kind: "set", variable: variable(String(flag.value)), value: literal(true) },
    ),
    ...data.entries("flags set_flags").map(([name, field]) => set(variable(name), field)),
    ...data.entries("affinity").map(changeAffinity),
    ...(effects ? [...effectsOf(effects), ...effects.rest().map(changeAffinity)] : []),
  ];
}

export function notesOf(data: Data): Step[] {
  const note = data.text("note");
  return note ? [{ kind: "comment", text: `note: ${note}` }] : [];
}

export function jumpOf(data: Data): Step[] {
  const { origin } = data;
  const scene = data.text("next");
  return scene ? [{ kind: "jump", scene, origin }] : [];
}

function readOption(data: Data): Option {
  if (data.value !== undefined) return { text: [String(data.value)], body: [] };
  const [text = "", when] = [data.text("text label"), takeCondition(data)];
  const [body, jump] = [[...notesOf(data), ...effectsOf(data)], jumpOf(data)];
  return { text: [text], when, body: [...body, ...data.leftOver(), ...jump], origin: data.origin };
}

/** A line or a choice, with its directions and effects. */
export function readBeat(data: Data, stage: Stage): Step[] {
  if (data.value !== undefined) return [{ kind: "line", text: [String(data.value)] }];
  data.take("type", ({ value }) =>
    /^(text|choice|dialogue|narration|ending)$/.test(String(value)) ? value : undefined,
  );
  const when = takeCondition(data);
  const named = data.text("speaker");
  const speaker = named && !/^narrat(or|ion)$/i.test(named) ? named : undefined;
  const expression = speaker && data.text("expression");
  const steps = [...notesOf(data), ...stage.directions(data, speaker)];

  const speed = data.number("speed") ?? 1;
  for (const words of [data.text("text"), data.text("prompt")]) {
    if (!words) continue;
    const text: Text =
      speed === 1
        ? [words]
        : [{ kind: "mark", mark: "speed", amount: speed }, words, { kind: "mark", mark: "/speed" }];
    steps.push({ kind: "line", speaker, expression, text });
  }
  steps.push(...effectsOf(data));
  const options = data.list("choices options").map(readOption);
  if (options.length > 0) steps.push({ kind: "choice", options });
  const jump = jumpOf(data);
  const body = [...data.leftOver(), ...steps, ...jump];
  if (!when) return body;
  const [only] = body;
  if (body.length === 1 && only?.kind === "line") return [{ ...only, when }];
  return [{ kind: "if", branches: [{ when, body }] }];
}
