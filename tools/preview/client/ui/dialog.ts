import { h, type Child } from "./dom.ts";
import { label } from "./labels.ts";

export const field = (text: string, control: HTMLElement): HTMLElement =>
  h("label", { class: "host-field" }, h("span", {}, text), control);

/** One of the table's own questions. Resolves false when dismissed. */
export function ask(title: string, confirm: string, ...content: Child[]): Promise<boolean> {
  const cancel = h("button", { type: "button", click: (): void => dialog.close() }, label("cancel"));
  const buttons = h("footer", {}, cancel, h("button", { type: "submit", value: "yes" }, confirm));
  const form = h("form", { method: "dialog" }, h("h2", {}, title), ...content, buttons);
  const dialog = h("dialog", { class: "host-dialog", "aria-label": title }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

export function confirmDeletion(name: string): Promise<boolean> {
  return ask(name, label("delete"), h("p", {}, label("deleteForGood")));
}
