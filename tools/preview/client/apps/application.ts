import { deepClone, isData, isList, messageOf, type Data } from "../../shared/data.ts";
import { Hooks } from "../core/hooks.ts";
import { host, track } from "../core/host.ts";
import { i18n } from "../core/i18n.ts";
import { unsupported } from "../core/strict.ts";
import { notifications } from "../ui/notifications.ts";
import { FormDataExtended } from "./form-data.ts";
import { buildFrame, place, type Position, type WindowParts } from "./frame.ts";

type Action = (this: ApplicationV2, event: MouseEvent, target: HTMLElement) => unknown;

export interface FormConfiguration {
  handler?: (this: ApplicationV2, event: Event, form: HTMLElement, data: FormDataExtended) => unknown;
  submitOnChange: boolean;
  closeOnSubmit: boolean;
}

export interface Configuration extends Data {
  id: string;
  uniqueId: string;
  tag: string;
  classes: string[];
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string;
    resizable: boolean;
    contentClasses: string[];
  };
  actions: Record<string, Action | { handler: Action; buttons?: number[] } | undefined>;
  form: FormConfiguration;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
}

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

export const instances = new Map<string, ApplicationV2>();
let lastId = 0;
let topLayer = 100;

/** Objects merge and arrays concatenate. */
function mergeOptions(into: Data, from: Data): Data {
  for (const [key, value] of Object.entries(from)) {
    const current = into[key];
    if (isList(current) && isList(value)) into[key] = [...new Set([...current, ...value])];
    else into[key] = isData(current) && isData(value) ? mergeOptions(current, value) : deepClone(value);
  }
  return into;
}

function ancestry(kind: unknown): (typeof ApplicationV2)[] {
  return kind === Function.prototype ? [] : [kind as typeof ApplicationV2, ...ancestry(Object.getPrototypeOf(kind))];
}

export class ApplicationV2 {
  static RENDER_STATES = STATES;
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    window: { frame: true, positioned: true, title: "", icon: "", resizable: false, contentClasses: [] },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  readonly options: Configuration;
  readonly position: Position;
  readonly tabGroups: Data = {};
  #element: HTMLElement | null = null;
  #parent: ApplicationV2 | null = null;
  #window: WindowParts = {};
  #state = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    if ("TABS" in new.target) unsupported("ApplicationV2.TABS");
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return i18n.localize(this.options.window.title);
  }

  get element(): HTMLElement | null {
    return this.#element;
  }

  get form(): HTMLElement | null {
    return this.options.tag === "form" ? this.#element : null;
  }

  get window(): WindowParts {
    return this.#window;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  /** The table minimises no window. */
  get minimized(): boolean {
    return false;
  }

  get state(): number {
    return this.#state;
  }

  /** False while a render is under way, even a second one. */
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  /** Without `force`, an application that is not open stays closed. */
  render(options: RenderOptions | boolean = {}): Promise<this> {
    if (typeof options === "boolean") unsupported("render() with a boolean");
    return this.#enqueue(() => this.#render({ ...options }));
  }

  /** From v14, a child opens in its parent's browser window, and closes with it (the types, `ApplicationV2`). */
  renderChild(child: ApplicationV2, options: RenderOptions = {}): Promise<ApplicationV2> {
    if (host.generation === 13) unsupported("ApplicationV2#renderChild");
    child.#parent = this;
    return child.render({ ...options, force: true });
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      const element = this.#element;
      if (!element) return;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      element.remove();
      this.#element = null;
      this.#state = STATES.CLOSED;
      instances.delete(this.id);
      for (const app of instances.values()) if (app.#parent === this) void app.close();
      this._onClose(options);
      this.#callHooks("close");
    });
  }

  async submit(): Promise<void> {
    await this.#handleForm(new SubmitEvent("submit"));
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.#element && this.options.window.positioned) place(this.#element, this.position);
    return this.position;
  }

  bringToFront(): void {
    if (!this.#element) throw new Error(`${this.constructor.name} is not rendered, and cannot come to the front.`);
    if (this.hasFrame) this.#element.style.zIndex = String((topLayer += 1));
  }

  _initializeApplicationOptions(options: Data): Configuration {
    const layers = ancestry(this.constructor).filter((kind) => Object.hasOwn(kind, "DEFAULT_OPTIONS"));
    const all = [...layers.reverse().map((kind) => kind.DEFAULT_OPTIONS), options];
    return all.reduce(mergeOptions, { uniqueId: String((lastId += 1)) }) as Configuration;
  }

  _canRender(_options: RenderOptions): boolean | undefined {
    return undefined;
  }

  _configureRenderOptions(options: RenderOptions): void {
    // As in Foundry, the title is set once, unless a render names a new one.
    if (options.isFirstRender && this.hasFrame) options.window = { title: this.title, ...(options.window as object) };
  }

  _prepareContext(_options: RenderOptions): Promise<Data> {
    return Promise.resolve({});
  }

  _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _replaceHTML.`);
  }

  _insertElement(element: HTMLElement): void {
    const twin = document.getElementById(element.id);
    if (twin) twin.replaceWith(element);
    else (this.#parent?.element?.ownerDocument ?? document).body.append(element);
  }

  _preRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }

  _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }

  _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }

  _preClose(_options: Data): Promise<void> {
    return Promise.resolve();
  }

  _onClose(_options: Data): void {
    // For subclasses.
  }

  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {
    // For subclasses.
  }

  _onChangeForm(form: FormConfiguration, event: Event): void {
    if (form.submitOnChange) void this._onSubmitForm(form, event);
  }

  async _onSubmitForm(form: FormConfiguration, event: Event): Promise<void> {
    event.preventDefault();
    try {
      await this.#handleForm(event);
    } catch (error) {
      notifications.plain("error", messageOf(error));
      console.error(error);
      return;
    }
    if (form.closeOnSubmit) await this.close({ submitted: true });
  }

  _attachFrameListeners(): void {
    const element = this.#element;
    element?.addEventListener("pointerdown", () => this.#element && this.bringToFront(), { capture: true });
    element?.addEventListener("click", this.#onClick.bind(this));
    element?.addEventListener("auxclick", this.#onClick.bind(this));
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  async #handleForm(event: Event): Promise<void> {
    const { form } = this;
    if (!form) throw new Error(`${this.constructor.name} has no form to submit.`);
    await this.options.form.handler?.call(this, event, form, new FormDataExtended(form));
  }

  #onClick(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (!target) return;
    const name = target.dataset.action ?? "";
    const action = this.options.actions[name];
    const { handler, buttons = [0] } =
      typeof action === "function" ? { handler: action } : (action ?? { handler: undefined });
    if (name === "close") void this.close();
    else if (name === "tab" || name === "toggleControls") unsupported(`Foundry's own action "${name}"`);
    else if (!handler) this._onClickAction(event, target);
    else if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  /** Renders and closings take turns, so awaiting one from within another never ends. */
  #enqueue(work: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return track(done.then(() => this));
  }

  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = this.#element === null;
    if ((options.isFirstRender && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    try {
      const result = await this._renderHTML(context, options);
      const element = this.#element ?? this.#buildElement();
      this._replaceHTML(result, this.#window.content ?? element, options);
      if (options.isFirstRender) this._insertElement(element);
    } catch (error) {
      this.#state = STATES.ERROR;
      throw error;
    }
    const { title } = (options.window ?? {}) as { title?: string };
    if (this.#window.title && title !== undefined) this.#window.title.textContent = title;
    this.#state = STATES.RENDERED;
    instances.set(this.id, this);
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.#element, context, options);
    if (options.isFirstRender || options.position || this.position.height === "auto")
      this.setPosition(options.position);
    if (options.force) this.bringToFront();
  }

  #buildElement(): HTMLElement {
    const element = document.createElement(this.options.tag);
    element.id = this.id;
    element.classList.add(...this.options.classes);
    if (this.options.tag === "form") element.setAttribute("autocomplete", "off");
    this.#element = element;
    this.#window = this.hasFrame ? buildFrame(this, element) : {};
    this._attachFrameListeners();
    return element;
  }

  #callHooks(prefix: string, ...args: unknown[]): void {
    for (const { name } of ancestry(this.constructor)) Hooks.callAll(prefix + name, this, ...args);
  }
}
