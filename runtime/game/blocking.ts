import type { Actor } from "#schemas";

const POSITIONS: Record<string, number> = {
  far_left: 0.12,
  left: 0.27,
  center: 0.5,
  right: 0.73,
  far_right: 0.88,
};

const USUAL_SPREADS = [[], [0.5], [0.32, 0.68], [0.22, 0.5, 0.78]];

function evenSpread(count: number): number[] {
  return USUAL_SPREADS[count] ?? Array.from({ length: count }, (_, index) => (index + 0.5) / count);
}

/** The free position with the most room. Room beyond a figure's width is worth no more. */
function roomiest(taken: readonly number[]): number {
  const candidates = [0.73, 0.27, 0.5, 0.88, 0.12];
  const room = (x: number): number => Math.min(0.3, ...taken.map((other) => Math.abs(other - x)));
  return candidates.reduce((best, x) => (room(x) > room(best) + 0.001 ? x : best));
}

/** Where each actor stands, from 0 at the stage's left edge to 1 at its right. */
export function blockActors(actors: readonly Actor[]): number[] {
  const asked = actors.map((actor) => POSITIONS[actor.position ?? ""]);
  const taken = asked.filter((x) => x !== undefined);
  if (taken.length === 0 || actors.length > 5) {
    return evenSpread(actors.length).map((x, index) => asked[index] ?? x);
  }
  return asked.map((x) => {
    if (x !== undefined) return x;
    const free = roomiest(taken);
    taken.push(free);
    return free;
  });
}
