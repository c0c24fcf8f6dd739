let host: HTMLElement | undefined;

/** Where menus and tooltips are put: a landmark, so that a screen reader's list of regions includes them. */
export function overlayHost(): HTMLElement {
  host ??= document.body.appendChild(
    Object.assign(document.createElement("section"), { ariaLabel: "Menus and hints" }),
  );
  return host;
}
