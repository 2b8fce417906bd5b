import { Hooks } from "../core/hooks.ts";
import { track } from "../core/host.ts";
import { strictInstances } from "../core/strict.ts";
import { h, type Child } from "./dom.ts";

/** A sidebar tab that is drawn whole, then handed to the system's render hook. */
export class Panel {
  readonly element: HTMLElement;
  readonly #hook: string;
  readonly #draw: () => Child[];
  #rendering: Promise<this> | null = null;

  constructor(id: string, hook: string, draw: () => Child[]) {
    this.element = h("section", { id });
    this.#hook = hook;
    this.#draw = draw;
  }

  get rendered(): boolean {
    return this.element.hasChildNodes();
  }

  render(): Promise<this> {
    this.#rendering ??= track(
      Promise.resolve().then(() => {
        this.#rendering = null;
        const top = this.element.querySelector("ol")?.scrollTop;
        this.element.replaceChildren(...this.#draw().filter((child) => child instanceof Node));
        this.element.querySelector("ol")?.scrollTo({ top });
        Hooks.callAll(this.#hook, this, this.element, {}, {});
        return this;
      }),
    );
    return this.#rendering;
  }
}

strictInstances("Sidebar tab", Panel.prototype);
