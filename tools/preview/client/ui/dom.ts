import { asData, type Data } from "../../shared/data.ts";
import { label, type LabelKey } from "./labels.ts";

export type Child = Node | string | false | null | undefined;
type Attribute = string | number | boolean | null | undefined | ((event: never) => unknown);

/** Builds an element. Strings become text, never markup; a function listens to the event of its name. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (typeof value === "string" || typeof value === "number") element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export const icon = (name: string): HTMLElement => h("i", { class: `fa-solid fa-${name}`, "aria-hidden": "true" });

export function iconButton(name: string, key: LabelKey, click: (event: MouseEvent) => unknown): HTMLButtonElement {
  const text = label(key);
  return h(
    "button",
    { type: "button", class: "host-icon", title: text, "aria-label": text, "data-control": key, click },
    icon(name),
  );
}

export function textButton(name: string, key: LabelKey, click: () => unknown): HTMLButtonElement {
  return h("button", { type: "button", "data-control": key, click }, icon(name), label(key));
}

export function select(
  options: [value: string, text: string][],
  chosen: string,
  attributes: Record<string, Attribute> = {},
): HTMLSelectElement {
  return h(
    "select",
    attributes,
    ...options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );
}

export function dragData(event: DragEvent): Data {
  try {
    return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
  } catch {
    return {};
  }
}

/** Runs `draw` once, however often it is asked for within a task. */
export function batched(draw: () => void): () => void {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    queueMicrotask(() => {
      waiting = false;
      draw();
    });
  };
}
