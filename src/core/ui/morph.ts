// Redrawing in place keeps the focus, the scroll, half-typed text and a click in progress.
import morphdom from "morphdom";
import { keepFocus, keepHotkeys } from "./focus.ts";

const typing = new WeakSet<Element>();
/** What these show can differ from their markup. */
const FIELDS = "input, select, option, textarea";

/** Notes whether the user is typing in an input, so that a redraw keeps its text. */
export function markTyping(input: Element, on: boolean): void {
  if (on && input.matches("input[type=text], input[type=search], textarea")) typing.add(input);
  else typing.delete(input);
}

/** Lists an element, then each of its ancestors. */
export function ancestryOf(element: Element | null): HTMLElement[] {
  return element ? [element as HTMLElement, ...ancestryOf(element.parentElement)] : [];
}

function keepState(from: HTMLElement, to: HTMLElement): boolean {
  if (from.isEqualNode(to) && !from.matches(FIELDS) && !from.querySelector(FIELDS)) return false;
  // An editor builds its own insides. Its key changes with its text, which replaces it whole.
  if (from.matches(".q-rich") && from.dataset.key === to.dataset.key) return false;
  // A disabled button would drop the focus.
  if (from.matches("button:focus-visible") && to.matches(":disabled")) {
    Object.assign(to, { disabled: false, ariaDisabled: "true" });
  }
  if (from.matches("details")) to.toggleAttribute("open", from.hasAttribute("open"));
  if (typing.has(from) && from.dataset.field === to.dataset.field) {
    (to as HTMLInputElement).value = (from as HTMLInputElement).value;
  }
  return true;
}

/** Changes `prior` in place to match `next`. */
export function morph(prior: Element, next: Element): void {
  for (const editor of prior.querySelectorAll<HTMLElement & { open?: boolean }>("prose-mirror")) {
    const key = editor.open ? editor.closest<HTMLElement>(".q-rich")?.dataset.key : undefined;
    const drawn = next.querySelector(`prose-mirror[data-field="${editor.dataset.field ?? ""}"]`);
    if (key) drawn?.closest(".q-rich")?.setAttribute("data-key", key);
  }
  const ancestry = ancestryOf(prior.querySelector(":focus-visible"));
  morphdom(prior, next, {
    getNodeKey: (node) => (node as Partial<HTMLElement>).dataset?.key,
    onBeforeElUpdated: keepState,
  });
  if (ancestry[0]) keepFocus(ancestry);
}

/** Morphs the parts that are already on screen, and returns the others for Foundry to insert. */
export function morphParts(result: Record<string, HTMLElement>, content: HTMLElement): Record<string, HTMLElement> {
  const fresh = Object.entries(result).filter(([id, next]) => {
    const prior = content.querySelector(`[data-application-part="${id}"]`);
    next.dataset.applicationPart = id;
    keepHotkeys(next);
    if (prior) morph(prior, next);
    return !prior;
  });
  return Object.fromEntries(fresh);
}
