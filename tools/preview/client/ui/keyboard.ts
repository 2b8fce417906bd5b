import { strict } from "../core/strict.ts";

/**
 * Tells whether the focused element suspends every key binding. A button does so inside a form, unless it has
 * `data-keyboard-focus="false"` (the types, `KeyboardManager#hasFocus`).
 */
function hasFocus(): boolean {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement)) return false;
  const { keyboardFocus } = focused.dataset;
  if (keyboardFocus === "false") return false;
  if (keyboardFocus === "true" || keyboardFocus === "") return true;
  return focused.matches("input, select, textarea, form button, [contenteditable=true]");
}

export const keyboard = strict("game.keyboard", {
  get hasFocus(): boolean {
    return hasFocus();
  },
});

/** Calls `run` for each key that reaches Foundry's key bindings. */
export function onKeyBinding(run: (event: KeyboardEvent) => void): void {
  window.addEventListener("keydown", (event) => {
    if (!hasFocus() && !document.querySelector("dialog[open]")) run(event);
  });
}
