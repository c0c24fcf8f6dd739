import { checksumOf, nameOf, type Moment } from "#game";
import type { Span } from "#vm";
import { FROM, GLITCH_LEVEL } from "./levels.ts";

export function levelOf(moment: Moment | undefined): number {
  return Number(moment?.run.get(GLITCH_LEVEL) ?? 0);
}

/** Stands in for dice, so that the story's own are not rolled and a line always goes wrong the same way. */
function lot(text: string, count: number): number {
  return (Number.parseInt(checksumOf(text), 16) >>> 8) % count;
}

/** A face stays wrong for this many lines of the script, so that it does not flash while the player skips. */
const FACE_LINES = 8;

function withWrongFaces(moment: Moment): Moment {
  const { story, stage, prompt } = moment;
  const actors = stage.actors.map((actor) => {
    const all = story.character(actor.id)?.expressions ?? [];
    const others = all.filter((face) => face !== (actor.expression ?? all[0]));
    const key = `${prompt.place.node} ${Math.floor(prompt.place.at / FACE_LINES)} ${actor.id}`;
    if (others.length === 0 || lot(key, 10) >= levelOf(moment)) return actor;
    return { ...actor, expression: others[lot(`face ${key}`, others.length)] };
  });
  return { ...moment, stage: { ...stage, actors } };
}

function withShuffledOptions(moment: Moment): Moment {
  const { prompt } = moment;
  if (prompt.type !== "choice") return moment;
  const options = prompt.options.toSorted((a, b) => lot(a.id, 1000) - lot(b.id, 1000));
  const isUnmoved = options.every((option, at) => option === prompt.options[at]);
  return { ...moment, prompt: { ...prompt, options: isUnmoved ? options.reverse() : options } };
}

function withReplacedNames(moment: Moment): Moment {
  const { backlog, story } = moment;
  const names = story.program.cast.map(({ id }) => nameOf(moment, id)).filter((name) => name !== "");
  if (!backlog || names.length === 0) return moment;
  const stranger = String(story.program.player.glitch?.name ?? "????");
  const escaped = names.map((name) => name.replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const anyName = new RegExp(`(?<![\\p{L}\\p{N}])(?:${escaped.join("|")})(?![\\p{L}\\p{N}])`, "gu");
  const spans = backlog.entry.spans.map((span): Span => ({
    ...span,
    text: span.text.replace(anyName, () => stranger),
  }));
  const entry = { ...backlog.entry, spans, name: backlog.entry.name && stranger };
  return { ...moment, backlog: { ...backlog, entry } };
}

const EFFECTS = [
  { from: FROM.faces, apply: withWrongFaces },
  { from: FROM.shuffle, apply: withShuffledOptions },
  { from: FROM.names, apply: withReplacedNames },
];

const disguises = new WeakMap<Moment, Moment>();

/** A damaged copy of a moment, to be shown in its place. The game, its history and its saves keep the true one. */
export function disguise(moment: Moment): Moment {
  if (!disguises.has(moment)) {
    const effects = EFFECTS.filter(({ from }) => levelOf(moment) >= from);
    disguises.set(
      moment,
      effects.reduce((shown, { apply }) => apply(shown), moment),
    );
  }
  return disguises.get(moment)!;
}
