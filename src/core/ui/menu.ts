// A menu is a `details.q-menu`. The browser opens it, and this closes it when a user would expect.

const OPEN = "details.q-menu[open]";

function close(menu: HTMLDetailsElement): void {
  // The focus goes to the menu's button, so that a window that opens next can give it back there.
  if (menu.contains(menu.ownerDocument.activeElement)) menu.querySelector("summary")?.focus();
  menu.open = false;
}

/**
 * Closes the menus under `frame` on a pick, on Escape, and on a click or a Tab that goes elsewhere. Returns the function
 * that stops it.
 */
export function manageMenus(frame: HTMLElement): () => void {
  const page = frame.ownerDocument;
  const menuAt = ({ target }: Event): HTMLDetailsElement | null =>
    (target as HTMLElement).closest<HTMLDetailsElement>(OPEN);
  const closeOthers = ({ target }: Event): void => {
    for (const menu of frame.querySelectorAll<HTMLDetailsElement>(OPEN)) menu.open = menu.contains(target as Node);
  };
  const onClick = (event: MouseEvent): void => {
    const menu = menuAt(event);
    if (menu && (event.target as HTMLElement).closest("button")) close(menu);
  };
  const onKey = (event: KeyboardEvent): void => {
    const menu = event.key === "Escape" && menuAt(event);
    if (!menu) return;
    event.preventDefault();
    event.stopPropagation();
    close(menu);
  };
  // These run before the frame's other listeners, which would run the action or close the whole window.
  frame.addEventListener("click", onClick, { capture: true });
  frame.addEventListener("keydown", onKey, { capture: true });
  frame.addEventListener("focusin", closeOthers);
  page.addEventListener("pointerdown", closeOthers, { capture: true });
  return () => page.removeEventListener("pointerdown", closeOthers, { capture: true });
}
