import { h, icon } from "../ui/dom.ts";
import { label } from "../ui/labels.ts";
import type { ApplicationV2 } from "./application.ts";

export interface Position {
  width?: number | "auto";
  height?: number | "auto";
  left?: number;
  top?: number;
}

export interface WindowParts {
  header?: HTMLElement;
  title?: HTMLElement;
  content?: HTMLElement;
}

function draggable(
  handle: HTMLElement,
  app: ApplicationV2,
  moved: (box: DOMRect, x: number, y: number) => Position,
): void {
  handle.addEventListener("pointerdown", (start) => {
    if (start.button !== 0 || (start.target as Element).closest("button")) return;
    const box = app.element?.getBoundingClientRect() ?? new DOMRect();
    const move = (event: PointerEvent): void => {
      app.setPosition(moved(box, event.clientX - start.clientX, event.clientY - start.clientY));
    };
    handle.setPointerCapture(start.pointerId);
    handle.addEventListener("pointermove", move);
    handle.addEventListener("lostpointercapture", () => handle.removeEventListener("pointermove", move), {
      once: true,
    });
  });
}

/** Gives an application's element its header, content area and resize handle. */
export function buildFrame(app: ApplicationV2, element: HTMLElement): WindowParts {
  const { icon: classes, resizable, contentClasses } = app.options.window;
  const title = h("h1", { class: "window-title" });
  const close = h(
    "button",
    { type: "button", class: "header-control", "data-action": "close", "aria-label": label("close") },
    icon("xmark"),
  );
  const header = h(
    "header",
    { class: "window-header" },
    classes && h("i", { class: `window-icon ${classes}`, inert: true }),
    title,
    close,
  );
  const content = h("section", { class: ["window-content", ...contentClasses].join(" ") });
  element.classList.add("application");
  element.append(header, content);
  draggable(header, app, (box, x, y) => ({ left: box.left + x, top: box.top + y }));
  if (resizable) {
    const handle = element.appendChild(h("div", { class: "window-resize-handle" }));
    // A window whose height is "auto" resizes sideways only (foundryvtt#11904).
    const fixed = app.options.position.height !== "auto";
    draggable(handle, app, (box, x, y) => ({ width: box.width + x, ...(fixed && { height: box.height + y }) }));
  }
  return { header, title, content };
}

/** Sizes the element, centres it the first time, and keeps it on the screen. */
export function place(element: HTMLElement, position: Position): void {
  const size = (value: Position["width"], limit: number): string =>
    typeof value === "number" ? `${Math.min(value, limit)}px` : "";
  element.style.width = size(position.width, innerWidth);
  element.style.height = size(position.height, innerHeight);
  const [freeX, freeY] = [innerWidth - element.offsetWidth, innerHeight - element.offsetHeight];
  position.left = Math.max(0, Math.min(position.left ?? freeX / 2, freeX));
  position.top = Math.max(0, Math.min(position.top ?? freeY / 2, freeY));
  element.style.left = `${position.left}px`;
  element.style.top = `${position.top}px`;
}
