export type Heading = "up" | "down" | "left" | "right";

function controlsInReach(): HTMLElement[] {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const controls = scope.querySelectorAll<HTMLElement>("button:enabled, input:enabled, [tabindex='0']");
  return [...controls].filter(
    (control) => control.offsetParent && getComputedStyle(control).visibility === "visible",
  );
}

/** How far a control lies in a direction, where being out of line counts most. Infinity if it lies behind. */
function distance(from: DOMRect, to: DOMRect, heading: Heading): number {
  const gaps = {
    up: from.top - to.bottom,
    down: to.top - from.bottom,
    left: from.left - to.right,
    right: to.left - from.right,
  };
  const aside =
    heading === "up" || heading === "down"
      ? Math.max(gaps.left, gaps.right, 0)
      : Math.max(gaps.up, gaps.down, 0);
  return gaps[heading] < -4 ? Infinity : gaps[heading] + 4 * aside;
}

/** Moves the focus to the nearest control in a direction, for arrow keys and gamepads. */
export function moveFocus(heading: Heading): void {
  const controls = controlsInReach();
  const present = controls.find((control) => control === document.activeElement);
  if (!present) return controls[0]?.focus();
  const from = present.getBoundingClientRect();
  const nearest = controls
    .filter((control) => control !== present)
    .map((control) => ({ control, away: distance(from, control.getBoundingClientRect(), heading) }))
    .toSorted((a, b) => a.away - b.away)[0];
  if (nearest && nearest.away < Infinity) nearest.control.focus();
}

/** How many options Page Down passes. */
const PAGE = 8;

/** For keys that go far in a list of options, the one that they lead to. Up from the first is the last. */
export function optionFor(key: string, from: Element): HTMLElement | undefined {
  const options = [...document.querySelectorAll<HTMLElement>(".option:enabled")];
  const at = options.findIndex((option) => option === from);
  if (key === "Home") return options[0];
  if (key === "End" || (key === "ArrowUp" && at === 0)) return options.at(-1);
  return key === "PageDown" ? options[Math.min(at + PAGE, options.length - 1)] : undefined;
}
