import type { Data } from "../../shared/data.ts";
import type { ApplicationV2, RenderOptions } from "./application.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

interface Part {
  template: string;
  templates?: string[];
  classes?: string[];
  scrollable?: string[];
}

function rootOf(html: string, id: string): HTMLElement {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  const [root, ...others] = holder.children;
  if (!(root instanceof HTMLElement) || others.length > 0) {
    throw new Error(`Template part "${id}" must render a single HTML element.`);
  }
  return root;
}

/** Keeps what Foundry keeps: listed scroll positions, and the focus if the control has an id or a name. */
function swap(old: HTMLElement, fresh: HTMLElement, scrollable: string[]): void {
  const within = (root: HTMLElement, selector: string): Element | null =>
    selector ? root.querySelector(selector) : root;
  const scrolled = scrollable.map((selector) => within(old, selector)?.scrollTop ?? 0);
  const focused = old.querySelector(":focus");
  const attribute = ["id", "name"].find((name) => focused?.getAttribute(name));
  old.replaceWith(fresh);
  for (const [index, selector] of scrollable.entries()) within(fresh, selector)?.scrollTo({ top: scrolled[index] });
  if (attribute)
    fresh.querySelector<HTMLElement>(`[${attribute}="${CSS.escape(focused?.getAttribute(attribute) ?? "")}"]`)?.focus();
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    readonly #parts: Record<string, HTMLElement> = {};

    /** Only `_replaceHTML` fills this in. */
    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return { ...(this.constructor as typeof HandlebarsApplication).PARTS };
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _preparePartContext(id: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${id}`;
      return Promise.resolve(context);
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const result: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`"${id}" is not a part of ${this.constructor.name}.`);
        await loadTemplates([part.template, ...(part.templates ?? [])]);
        const root = rootOf(
          await renderTemplate(part.template, await this._preparePartContext(id, context, options)),
          id,
        );
        root.dataset.applicationPart = id;
        root.classList.add(...(part.classes ?? []));
        result[id] = root;
      }
      return result;
    }

    override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [id, fresh] of Object.entries(result as Record<string, HTMLElement>)) {
        const old = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (old) swap(old, fresh, this.#descriptors[id]?.scrollable ?? []);
        else content.append(fresh);
        this.#parts[id] = fresh;
        this._attachPartListeners(id, fresh, options);
      }
    }

    _attachPartListeners(_id: string, _element: HTMLElement, _options: RenderOptions): void {
      // For subclasses.
    }
  };
}
