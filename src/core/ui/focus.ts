// Where the keyboard's focus goes when what held it is gone.

const CONTROLS = "button, input, select, textarea, summary, a[href], [tabindex], [contenteditable=true]";

/** Lists what Tab stops at under `root`, in order. */
export function tabStops(root: Element): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (each) => !each.matches("[tabindex='-1'], :disabled") && each.checkVisibility({ visibilityProperty: true }),
  );
}

/** Focuses the first control under `place`, else `place` itself, so that Tab goes on from there. */
export function focusIn(place: HTMLElement): void {
  const [first = place] = tabStops(place);
  if (first === place) place.tabIndex = -1;
  first.focus();
}

/**
 * Focuses an element, or its nearest ancestor that is still on screen. `ancestry` lists the element, then its
 * ancestors.
 */
export function focusNear(ancestry: readonly HTMLElement[]): void {
  const place = ancestry.find((each) => each.checkVisibility());
  if (!place?.closest(".quinte")) return;
  if (place.matches("button:disabled")) Object.assign(place, { disabled: false, ariaDisabled: "true" });
  if (
    place === ancestry[0] &&
    place.matches("button, summary, input:enabled, select:enabled, textarea, [tabindex='0']")
  ) {
    place.focus({ preventScroll: true });
  } else focusIn(place);
}

/** Puts the focus back after a redraw. A row that held it for lack of a button passes it to its new button. */
export function keepFocus(ancestry: readonly HTMLElement[]): void {
  const [held] = ancestry;
  const { activeElement, body } = held?.ownerDocument ?? {};
  if (activeElement === body || (activeElement === held && !held?.matches(CONTROLS))) focusNear(ancestry);
}

/** Leaves Foundry's key bindings on while one of these buttons has the focus. In a form, it would suspend them all. */
export function keepHotkeys(root: Element): void {
  for (const button of root.querySelectorAll("button")) button.dataset.keyboardFocus = "false";
}
