import type { Player } from "../player.ts";
import { moveFocus, type Heading } from "./focus.ts";

/** By their number in the standard layout. */
const BUTTONS: Record<number, string> = {
  0: "accept",
  1: "cancel",
  2: "auto",
  3: "hide",
  4: "back",
  5: "skip",
  8: "history",
  9: "menu",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};

const POLL_TIME = 30;
const TILT = 0.6;

function heldOn(pad: Gamepad): string[] {
  const [x = 0, y = 0] = pad.axes;
  const tilts = { left: x < -TILT, right: x > TILT, up: y < -TILT, down: y > TILT };
  return [
    ...Object.entries(BUTTONS).flatMap(([index, name]) =>
      pad.buttons[Number(index)]?.pressed ? [name] : [],
    ),
    ...Object.entries(tilts).flatMap(([name, held]) => (held ? [name] : [])),
  ];
}

function steer(heading: Heading): void {
  const slider = document.activeElement;
  const sideways = heading === "left" || heading === "right";
  if (!sideways || !(slider instanceof HTMLInputElement) || slider.type !== "range")
    return moveFocus(heading);
  slider.stepUp(heading === "left" ? -1 : 1);
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

function press(player: Player, name: string): void {
  const { moment, menu, hidden } = player.state;
  const focused = document.activeElement;
  if (name === "up" || name === "down" || name === "left" || name === "right") return steer(name);
  if (name === "accept") {
    if (!menu && focused instanceof HTMLInputElement) return moveFocus("right");
    return !hidden && focused instanceof HTMLElement && focused.matches("button, input")
      ? focused.click()
      : player.proceed();
  }
  if (name === "cancel" || name === "menu") {
    const dialog = [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);
    return dialog ? dialog.close() : player.openMenu(moment ? "save" : "settings");
  }
  if (!moment || menu) return;
  if (name === "auto" || name === "skip") player.togglePace(name);
  if (name === "hide") player.toggleHidden();
  if (name === "back") player.rollBack();
  if (name === "history") player.openMenu("history");
}

/** Gamepads have no events for their buttons, so they are polled, but only while one is connected. */
export function listenToGamepads(player: Player): void {
  let before = new Set<string>();
  let timer: ReturnType<typeof setInterval> | undefined;
  const poll = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const held = new Set(pads.flatMap(heldOn));
    for (const name of held) {
      if (before.has(name)) continue;
      player.presenter.mixer.allow();
      press(player, name);
    }
    before = held;
    if (pads.length > 0) return;
    clearInterval(timer);
    timer = undefined;
  };
  addEventListener("gamepadconnected", () => (timer ??= setInterval(poll, POLL_TIME)));
}
