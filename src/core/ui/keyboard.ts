// The keys that every window shares, and F6, which moves between windows and the latest card.
import { runReportingErrors } from "../foundry/notify.ts";
import { focusIn, focusNear, tabStops } from "./focus.ts";

/** Describes the part of a Foundry window that keyboard handling needs. */
export interface Framed {
  readonly element: HTMLElement;
  readonly hasFrame: boolean;
  close(): Promise<unknown>;
  bringToFront(): void;
}

const TEXT = "input[type=text], input[type=search], textarea";

const windows = new Map<HTMLElement, Framed>();
const lastFocused = new WeakMap<Element, HTMLElement>();
const openers = new WeakMap<Element, readonly HTMLElement[]>();

/** Finds the first window of the detached browser window that the user is working in, if they are in one. */
export function detachedWindow(): Framed | undefined {
  return [...windows].find(([{ ownerDocument: page }]) => page !== document && page.hasFocus())?.[1];
}

/** Keeps Tab inside a window. Past either end, Foundry would take it for the canvas. */
function loopTab(event: KeyboardEvent, frame: HTMLElement): void {
  if (event.key !== "Tab" || event.defaultPrevented) return;
  const stops = event.shiftKey ? tabStops(frame).reverse() : tabStops(frame);
  if (event.target !== stops.at(-1)) return;
  event.preventDefault();
  stops[0]?.focus();
}

/**
 * Handles Escape: it drops half-typed text first, then closes this window alone, where Foundry would close them all.
 */
function escape(event: KeyboardEvent, app: Framed): void {
  const input = event.target as HTMLInputElement;
  if (event.key !== "Escape" || event.defaultPrevented || input.isContentEditable) return;
  event.preventDefault();
  event.stopPropagation();
  if (input.matches(TEXT) && input.value !== input.defaultValue) {
    input.value = input.defaultValue;
    input.select();
    input.dispatchEvent(new Event("input", { bubbles: true }));
  } else runReportingErrors(() => app.close());
}

/**
 * Finds where the focus goes back to. If the window that opened this one has closed, it goes to that window's opener.
 */
function origin(ancestry: readonly HTMLElement[]): readonly HTMLElement[] {
  const closed = ancestry.find((each) => openers.has(each) && !each.isConnected);
  return closed ? origin(openers.get(closed) ?? []) : ancestry;
}

/**
 * Moves the focus into a window, handles its Tab and Escape, and returns the function that gives the focus back once it
 * closes. `opener` lists the element that had the focus, then its ancestors.
 */
export function manageWindowFocus(app: Framed, frame: HTMLElement, opener: readonly HTMLElement[]): () => void {
  const page = frame.ownerDocument;
  windows.set(frame, app);
  openers.set(frame, opener.includes(frame) ? [] : opener);
  frame.addEventListener("keydown", (event) => loopTab(event, frame));
  frame.addEventListener("focusout", ({ target }) => lastFocused.set(frame, target as HTMLElement));
  frame.addEventListener("keydown", (event) => escape(event, app));
  const panel = frame.querySelector<HTMLElement>(".q-panel");
  // Foundry disables a read-only sheet's controls later in the same render, which would drop the focus.
  setTimeout(() => {
    const undisturbed = page.activeElement === opener[0] && !opener[0].matches(`${TEXT}, [contenteditable=true]`);
    if (panel && undisturbed) focusIn(panel);
  });
  return () => {
    windows.delete(frame);
    if (page.activeElement !== page.body && !frame.contains(page.activeElement)) return;
    const ancestry = origin(openers.get(frame) ?? []);
    if (ancestry.some((each) => each.matches(".quinte"))) focusNear(ancestry);
    else ancestry[0]?.focus({ preventScroll: true });
  };
}

/** Tells whether an element is on screen. A folded sidebar keeps its cards, off to the side. */
function inSight(element: HTMLElement): boolean {
  return element.checkVisibility({ visibilityProperty: true }) && element.getBoundingClientRect().left < innerWidth;
}

/** Moves the focus on by one: the latest card, each window from the newest, then the tracker. */
export function nextRegion(page: Document, backwards: boolean): void {
  const last = (selector: string): HTMLElement[] =>
    [...page.querySelectorAll<HTMLElement>(selector)].reverse().filter(inSight).slice(0, 1);
  const regions = [...last(".q-card"), ...[...windows.keys()].reverse(), ...last(".q-tracker")];
  const active = page.activeElement;
  const at = regions.findIndex((each) => each.contains(active));
  // From the window that made it, the card comes next, however many other windows are open.
  const fresh = !backwards && regions[0]?.matches(".q-card") && !lastFocused.has(regions[0]);
  const next = fresh && at !== 0 ? regions[0] : regions.at(backwards ? Math.max(at, 0) - 1 : (at + 1) % regions.length);
  if (!next) return;
  const app = windows.get(next);
  app?.bringToFront();
  const remembered = app && lastFocused.get(next);
  if (remembered?.checkVisibility()) focusNear([remembered, next]);
  else focusIn(next.querySelector<HTMLElement>(".q-panel") ?? next);
  lastFocused.set(next, page.activeElement as HTMLElement);
}
