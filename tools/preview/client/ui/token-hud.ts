import { asData, asTexts, isList } from "../../shared/data.ts";
import { config } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { world } from "../core/host.ts";
import { i18n } from "../core/i18n.ts";
import { strict } from "../core/strict.ts";
import type { TokenDocument } from "../documents/scene.ts";
import { overlays, pointing, type Token } from "./canvas.ts";
import { addSelected } from "./combat-tracker.ts";
import { batched, h, icon, type Child } from "./dom.ts";
import { label, type LabelKey } from "./labels.ts";
import { configureToken } from "./token-config.ts";
import { barInput, toggleTarget, watchTokens } from "./token-parts.ts";

function control(action: string, glyph: string, key: LabelKey, active: boolean, click: () => unknown): HTMLElement {
  const text = label(key);
  const attributes = { type: "button", "data-action": action, title: text, "aria-label": text, click };
  return h("button", { ...attributes, class: `control-icon${active ? " active" : ""}` }, icon(glyph));
}

function elevation(token: TokenDocument): HTMLElement {
  const change = (): void => {
    const typed = input.value.trim();
    const value = Number(typed.replace(/^=/, "")) + (/^[+-]/.test(typed) ? token.elevation : 0);
    if (Number.isFinite(value)) void token.update({ elevation: value });
    else input.value = String(token.elevation);
  };
  const text = label("elevation");
  const input = h("input", { type: "text", name: "elevation", value: token.elevation, title: text, change });
  input.ariaLabel = text;
  return h("div", { class: "attribute elevation" }, input);
}

function statusIcons({ actor }: TokenDocument): Child[] {
  return config.statusEffects
    .filter(
      ({ hud: shown }) =>
        shown !== false &&
        (!isList(asData(shown).actorTypes) || asTexts(asData(shown).actorTypes).includes(actor?.type ?? "")),
    )
    .map(({ id, name, img }) => {
      const [text, active] = [i18n.localize(name), actor?.statuses.has(id) ?? false];
      const click = (): unknown => actor?.toggleStatusEffect(id);
      return h("img", {
        class: `effect-control${active ? " active" : ""}`,
        "data-action": "effect",
        "data-status-id": id,
        src: img,
        alt: text,
        title: text,
        role: "button",
        "aria-pressed": String(active),
        tabindex: 0,
        click,
        keydown: ({ key }: KeyboardEvent) => key === "Enter" && click(),
      });
    });
}

const nameOf = (element: Element): unknown => element.getAttribute("aria-label") ?? element.getAttribute("title");

/** The controls around a token. Like Foundry's, it keeps its element and replaces what is inside at each render. */
class TokenHUD {
  readonly layer = h("div", { id: "hud" });
  readonly #element = h("form", {
    id: "token-hud",
    class: "placeable-hud",
    submit: (event: Event) => event.preventDefault(),
  });
  #token: TokenDocument | null = null;
  #palette: string | null = null;
  readonly #redraw = batched(() => this.#draw());

  /** What a system is given in `renderTokenHUD`. */
  readonly #app = ((own) =>
    strict("TokenHUD", {
      get object() {
        return own.#token?.object ?? undefined;
      },
      get document() {
        return own.#token ?? undefined;
      },
      get actor() {
        return own.#token?.actor;
      },
      get rendered() {
        return own.#token !== null;
      },
      get activePalette() {
        return own.#palette;
      },
      element: own.#element,
      togglePalette: (palette: string | null, active?: boolean) => own.#togglePalette(palette, active),
      bind: ({ document }: Token) => Promise.resolve().then(() => own.open(document)),
      close: () => Promise.resolve().then(() => own.close()),
    }))(this);

  get token(): TokenDocument | null {
    return this.#token;
  }

  /** Follows the world. It closes when its token is released. */
  start(): void {
    overlays.hud = this.#app;
    watchTokens(
      () => (this.#token ? [this.#token] : []),
      (tokens) => tokens.length > 0 && this.#redraw(),
    );
    pointing.addEventListener("change", () => (this.#token?.object?.controlled ? this.#redraw() : this.close()));
    this.#element.addEventListener("click", ({ target }) => {
      const toggle = (target as Element).closest<HTMLElement>("[data-action=togglePalette]");
      if (toggle) this.#togglePalette(toggle.dataset.palette ?? null);
    });
  }

  open(token: TokenDocument, { focus = false } = {}): void {
    this.close();
    if (!token.object?.control({ releaseOthers: !token.object.controlled })) return;
    this.#token = token;
    this.layer.append(this.#element);
    this.#draw();
    if (focus) this.#element.querySelector("button")?.focus();
  }

  close(): void {
    this.#token = this.#palette = null;
    this.#element.remove();
  }

  #togglePalette(palette: string | null, active = palette !== this.#palette): void {
    this.#palette = active ? palette : null;
    for (const each of this.#element.querySelectorAll<HTMLElement>("[data-palette]"))
      each.classList.toggle("active", each.dataset.palette === this.#palette);
  }

  #columns(token: TokenDocument): HTMLElement[] {
    const { isGM } = world().user;
    const { hidden, combatant, object } = token;
    const effects = control("togglePalette", "wand-sparkles", "statuses", false, () => undefined);
    effects.dataset.palette = "effects";
    const fight = async (): Promise<void> => {
      await (combatant ? combatant.delete() : addSelected());
      this.#redraw();
    };
    return [
      h(
        "div",
        { class: "col left" },
        elevation(token),
        isGM && control("config", "gear", "configure", false, () => configureToken(token)),
      ),
      h(
        "div",
        { class: "col middle" },
        ...(["bar2", "bar1"] as const).map((name) => h("div", { class: `attribute ${name}` }, barInput(token, name))),
      ),
      h(
        "div",
        { class: "col right" },
        isGM && control("visibility", "eye-slash", "hide", hidden, () => token.update({ hidden: !hidden })),
        effects,
        h("div", { class: "palette status-effects", "data-palette": "effects" }, ...statusIcons(token)),
        control("target", "crosshairs", "target", !!object?.isTargeted, () => toggleTarget(token, { shiftKey: true })),
        isGM && control("combat", "shield-halved", "combat", !!combatant, fight),
      ),
    ];
  }

  #draw(): void {
    const token = this.#token;
    if (!token) return;
    const element = this.#element;
    const controls = (): Element[] => [...element.querySelectorAll(".control-icon, .effect-control, .attribute input")];
    const focused = controls().find((each) => each === document.activeElement);
    const { x, y } = token.getCenterPoint();
    const { width, height } = token.getSize();
    element.style.cssText = `--x: ${x}; --y: ${y}; --width: ${width}; --height: ${height}`;
    element.replaceChildren(...this.#columns(token));
    Hooks.callAll("renderTokenHUD", this.#app, element, {}, {});
    this.#togglePalette(this.#palette, true);
    const again = focused && controls().find((each) => nameOf(each) === nameOf(focused));
    if (again instanceof HTMLElement) again.focus();
  }
}

export const hud = new TokenHUD();
