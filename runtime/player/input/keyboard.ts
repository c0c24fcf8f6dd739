import type { Player } from "../player.ts";
import type { Saving } from "../saving.ts";
import { moveFocus, optionFor, type Heading } from "./focus.ts";

const HEADINGS: Record<string, Heading> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

/** For a puzzle's view, which has the keys to itself: the arrows move the focus, except in a field. */
export function moveFocusByKey(event: KeyboardEvent): void {
  const heading = HEADINGS[event.key];
  if (!heading || event.defaultPrevented || (event.target as Element).matches("input, textarea, div")) return;
  event.preventDefault();
  moveFocus(heading);
}

function storyAction(player: Player, saving: Saving, key: string): (() => void) | undefined {
  const actions: Record<string, () => void> = {
    pageup: () => player.rollBack(),
    a: () => player.togglePace("auto"),
    s: () => player.togglePace("skip"),
    h: () => player.toggleHidden(),
    l: () => player.openMenu("history"),
    f5: () => saving.quickSave(),
    f9: () => saving.loadNewest("quick"),
  };
  if (/^[1-9]$/.test(key))
    return () => document.querySelectorAll<HTMLElement>(".option:enabled")[Number(key) - 1]?.click();
  return actions[key.toLowerCase()];
}

function actionFor(player: Player, saving: Saving, event: KeyboardEvent): (() => void) | undefined {
  const { moment, menu, hidden } = player.state;
  const { key, target } = event;
  const reading = moment !== undefined && menu === undefined;
  if (key === "Escape" && reading) return () => (hidden ? player.toggleHidden() : player.openMenu("save"));
  // A puzzle and a field have keys of their own.
  if (reading && moment.prompt.type === "puzzle" && !document.querySelector(".choices")) return undefined;
  if (target instanceof HTMLInputElement && target.type !== "checkbox") return undefined;

  const button =
    target instanceof HTMLButtonElement && !target.matches(".next") && !hidden ? target : undefined;
  if (reading && (key === "Enter" || key === " ")) {
    // A key that is held down to hurry through lines must not run on into a choice.
    return button ? () => event.repeat || button.click() : () => player.proceed();
  }
  const option = reading && !hidden ? optionFor(key, target as Element) : undefined;
  if (option) return () => option.focus();
  if (reading && key === "ArrowLeft" && !button?.closest(".controls, .finale"))
    return () => player.rollBack();
  if (reading && !button && (key === "ArrowRight" || key === "PageDown")) return () => player.proceed();
  const heading = HEADINGS[key];
  if (heading && !(target as Element).matches("[tabindex='0']")) return () => moveFocus(heading);
  return reading ? storyAction(player, saving, key) : undefined;
}

/** How long Ctrl must be down by itself before it skips, so that a shortcut does not. */
const HOLD_TIME = 250;

export function listenToKeyboard(player: Player, saving: Saving): void {
  let hold: ReturnType<typeof setTimeout> | undefined;
  const release = (): void => {
    if (hold !== undefined && player.state.pace === "skip") player.setPace("manual");
    clearTimeout(hold);
    hold = undefined;
  };

  addEventListener("keydown", (event) => {
    if (event.key !== "Control") release();
    else if (!event.repeat && !player.state.menu) hold = setTimeout(() => player.setPace("skip"), HOLD_TIME);
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.defaultPrevented) return;
    const action = actionFor(player, saving, event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  addEventListener("keyup", release);
  addEventListener("blur", release);
}
