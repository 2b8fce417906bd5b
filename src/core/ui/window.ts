import { runReportingErrors } from "../foundry/notify.ts";
import { onSignal, type Signal } from "../foundry/signals.ts";
import { partialName, templatePath, templatesLoaded } from "../foundry/templates.ts";
import { handleAction, keepKeys, onChange, onKey, type Click } from "./events.ts";
import { manageWindowFocus, type Framed } from "./keyboard.ts";
import { manageMenus } from "./menu.ts";
import { ancestryOf, morphParts } from "./morph.ts";
import { clearOfChat, type Place } from "./placement.ts";

type Context = foundry.applications.api.ApplicationV2.RenderContext;
type WindowOptions = foundry.applications.api.ApplicationV2.DefaultOptions;

/**
 * Defines what a window shows and does. `C` is its template's context. The Foundry class around it is the same for all.
 */
export interface Panel<C extends object = object> {
  /** The ruleset whose accent colour it takes. */
  readonly scope: string;
  /** A path under templates/, with no extension. */
  readonly template: string;
  /** The signals that redraw it. */
  readonly follows?: readonly Signal[];
  context(): C | Promise<C>;
  click?(click: Click): unknown;
  change?(input: HTMLInputElement): unknown;
  /** Adds listeners to the frame, once for each opening. */
  opened?(frame: HTMLElement): void;
  closed?(): void;
}

/** Declares the one Handlebars part that every window has. */
export const PARTS = { panel: { template: templatePath("core/panel") } };

/** Builds the context of `core/panel`, which draws the panel's own template. */
export async function panelContext(panel: Panel): Promise<Context> {
  await templatesLoaded();
  const context: object = { ...(await panel.context()), scope: panel.scope, partial: partialName(panel.template) };
  return context;
}

/** Wires a panel to its window's frame. Returns what to call when the window closes. */
export function attachPanel(panel: Panel, app: Framed & { render(): unknown }): () => void {
  const { element } = app;
  element.dataset.ruleset = panel.scope;
  keepKeys(element);
  onChange(element, (input) => panel.change?.(input));
  onKey(element, ".q-portrait", (key, portrait) => {
    if (key === "Enter") portrait.click();
    return key === "Enter";
  });
  const opener = ancestryOf(element.ownerDocument.activeElement);
  panel.opened?.(element);
  const leave = app.hasFrame ? manageWindowFocus(app, element, opener) : null;
  const leaveMenus = manageMenus(element);
  const stop = onSignal((signal) => {
    if (panel.follows?.includes(signal)) runReportingErrors(() => app.render());
  });
  return () => {
    stop();
    leaveMenus();
    leave?.();
    panel.closed?.();
  };
}

/**
 * Applies Foundry's Handlebars mixin. The result is typed as its base, since the mixin's own type is too deep to check
 * a subclass against.
 */
export function withHandlebars<T extends foundry.applications.api.HandlebarsApplicationMixin.BaseClass>(base: T): T {
  const mixed: unknown = foundry.applications.api.HandlebarsApplicationMixin(base);
  return mixed as T;
}

const Base = withHandlebars(foundry.applications.api.ApplicationV2);

const open = new Map<string, QuinteWindow>();

/** Shows a panel in a Foundry window. */
export class QuinteWindow extends Base {
  static override DEFAULT_OPTIONS: WindowOptions = { classes: ["quinte"] };
  static PARTS = PARTS;

  readonly #panel: Panel;
  /** A window grows with its content; setting its position again keeps it on the screen. */
  readonly #growth = new ResizeObserver(() => {
    // A window that is being minimised or restored would keep the size that it has on the way.
    const overflows =
      this.element.getBoundingClientRect().bottom > (this.element.ownerDocument.defaultView ?? window).innerHeight;
    if (overflows && !this.minimized) this.setPosition({ top: this.position.top });
  });
  #detach: (() => void) | null = null;

  constructor(panel: (window: QuinteWindow) => Panel, options: WindowOptions = {}) {
    // Foundry resizes a window sideways only, if its height follows its content.
    const height = options.window?.resizable ? 600 : "auto";
    super({
      ...options,
      position: clearOfChat({ width: 420, height, ...(options.position as Partial<Place>) }),
    });
    this.#panel = panel(this);
  }

  /** The title is taken as text: it may hold a name, which is no translation key. */
  override get title(): string {
    return this.options.window.title;
  }

  protected override async _prepareContext(): Promise<Context> {
    return panelContext(this.#panel);
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(morphParts(result, content), content, options);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.#detach = attachPanel(this.#panel, this);
    if (this.options.window.positioned) this.#growth.observe(this.element);
  }

  /** Foundry calls this for each `data-action` that is not one of its own. */
  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    handleAction(event, target, this.element, (click) => this.#panel.click?.(click));
  }

  protected override async _preClose(options: object): Promise<void> {
    await super._preClose(options);
    this.#growth.disconnect();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#detach?.();
    for (const [id, window] of open) if (window === this) open.delete(id);
  }
}

/** Opens a window, or brings forward the one that is already open under `id`. */
export async function openWindow(
  id: string,
  options: WindowOptions,
  panel: (window: QuinteWindow) => Panel,
): Promise<void> {
  const window = open.get(id) ?? new QuinteWindow(panel, { ...options, id: `quinte-${id}` });
  open.set(id, window);
  await window.render({ force: true });
}
