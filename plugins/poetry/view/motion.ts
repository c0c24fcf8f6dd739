// Flourishes made with the Web Animations API, which the player's CSS for reduced motion does not reach.

export function isStill(): boolean {
  return document.querySelector(".player[data-motion=reduced]") !== null;
}

export function animate(element: Element | null, frames: PropertyIndexedKeyframes, duration: number): void {
  if (!isStill()) element?.animate(frames, { duration, easing: "ease-out" });
}

export function shake(pixels: number, duration: number): void {
  const translate = [0, 1, -0.8, 0.5, -0.2, 0].map(
    (share) => `${share * pixels}px ${-share * pixels * 0.6}px`,
  );
  if (pixels > 0) animate(document.querySelector(".poem"), { translate }, duration);
}

/** Throws drops from the middle of an element. `reach` is in rem. */
export function splash(from: Element, colors: string[], count: number, reach: number): void {
  if (isStill()) return;
  const { left, top, width, height } = from.getBoundingClientRect();
  for (let index = 0; index < count; index++) {
    const drop = document.createElement("i");
    const angle = Math.random() * 2 * Math.PI;
    const distance = reach * (0.4 + Math.random() * 0.6);
    drop.className = "poem-drop";
    Object.assign(drop.style, {
      left: `${left + width / 2}px`,
      top: `${top + height / 2}px`,
      background: colors[index % colors.length],
    });
    from.closest("dialog, .player")?.append(drop);
    const translate = [
      "0 0",
      `${Math.cos(angle) * distance}rem ${Math.sin(angle) * distance + reach / 6}rem`,
    ];
    const flight = drop.animate(
      { translate, scale: [0.6 + Math.random(), 0.3], opacity: [1, 1, 0] },
      { duration: 380 + reach * 70, easing: "cubic-bezier(0.1, 0.8, 0.3, 1)" },
    );
    flight.addEventListener("finish", () => drop.remove());
  }
}

/** A ref for the gap that the next word will go in, which on a phone may lie below the fold. */
export function keepInView(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
