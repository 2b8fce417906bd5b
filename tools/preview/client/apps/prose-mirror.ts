import { sanitise } from "../core/sanitise.ts";
import { mistake } from "../core/strict.ts";
import { h, iconButton } from "../ui/dom.ts";

/** A plain editable block in place of Foundry's rich text editor, with the same attributes and events. */
export class ProseMirrorElement extends HTMLElement {
  static observedAttributes = ["disabled"];

  #value = "";
  #enriched = "";
  #content: HTMLElement | null = null;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  /** While the editor is open, what it holds; otherwise the saved text. */
  get value(): string {
    if (!this.#content) return this.getAttribute("value") ?? "";
    if (this.#content.contentEditable !== "true") return this.#value;
    const html = this.#content.innerHTML;
    return html === "" || /^<(p|h\d|ul|ol|div)\b/.test(html) ? html : `<p>${html}</p>`;
  }

  set value(html: string) {
    this.#value = html;
    this.#enriched = sanitise(html);
    this.#draw();
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  get open(): boolean {
    return this.hasAttribute("open") || !this.hasAttribute("toggled");
  }

  set open(open: boolean) {
    this.toggleAttribute("open", open);
    this.#draw();
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  /** Foundry's element takes its value and content in once: later changes to the markup do not reach it. */
  connectedCallback(): void {
    if (this.#content) return;
    if (this.hasAttribute("document-uuid")) mistake("<prose-mirror> reads data-document-uuid, not document-uuid.");
    this.#value = this.value;
    this.#enriched = this.innerHTML;
    this.removeAttribute("value");
    this.classList.add("editor", "prosemirror");
    this.#draw();
  }

  attributeChangedCallback(): void {
    for (const button of this.querySelectorAll("button")) button.disabled = this.disabled;
  }

  #draw(): void {
    const editing = this.open && !this.disabled;
    const content = h("div", { class: "editor-content" });
    content.innerHTML = this.open ? sanitise(this.#value) : this.#enriched;
    if (editing)
      Object.assign(content, { contentEditable: "true", role: "textbox", ariaLabel: this.ariaLabel ?? this.name });
    const button = editing
      ? iconButton("floppy-disk", "save", this.#save.bind(this))
      : iconButton("pen", "edit", this.#edit.bind(this));
    button.classList.add(editing ? "save" : "toggle");
    button.disabled = this.disabled;
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    this.#content = content;
    this.replaceChildren(content, button);
  }

  #edit(): void {
    this.open = true;
    this.#content?.focus();
  }

  #save(): void {
    const { value } = this;
    this.removeAttribute("open");
    this.value = value;
  }
}
