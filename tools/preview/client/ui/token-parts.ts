// What the map, the token list and the HUD all show of a token.
import { world } from "../core/host.ts";
import { watch } from "../documents/receive.ts";
import type { TokenDocument } from "../documents/scene.ts";
import { viewing } from "./canvas.ts";
import { batched, h } from "./dom.ts";

export type BarName = "bar1" | "bar2";

/** The display modes under which a bar shows to those who do not own the token. */
const SHOWN_TO_ALL = [30, 50];

/** A field that takes a total or a change, such as "-1". */
export function barInput(token: TokenDocument, name: BarName): HTMLInputElement | null {
  const { actor, isOwner } = token;
  const shown = token.getBarAttribute(name);
  if (!actor || !shown) return null;
  const { attribute, value, max, editable } = shown;
  const change = (): void => {
    const typed = input.value.trim();
    input.value = String(value);
    if (!/^[+=-]?\d+$/.test(typed)) return;
    void actor.modifyTokenAttribute(attribute, Number(typed.replace("=", "")), /^[+-]/.test(typed), max !== undefined);
  };
  const input = h("input", {
    type: "text",
    name,
    value,
    "aria-label": `${token.name}: ${attribute}`,
    disabled: !isOwner || !editable,
    change,
  });
  return input;
}

/** Draws a bar, if this user may see it. `typed` adds its field and its maximum. */
export function bar(token: TokenDocument, name: BarName, { typed = false } = {}): HTMLElement | null {
  const shown = token.getBarAttribute(name);
  if (!shown || !(token.isOwner || SHOWN_TO_ALL.includes(Number(token._source.displayBars)))) return null;
  const { value, max } = shown;
  if (max === undefined && !typed) return null;
  const fill = max ? Math.max(0, Math.min(1, value / max)) : 0;
  return h(
    "div",
    { class: `host-bar ${name}`, style: `--fill: ${fill * 100}%` },
    typed && barInput(token, name),
    typed && max !== undefined && h("span", {}, `/ ${max}`),
  );
}

export function statuses({ actor }: TokenDocument): HTMLElement {
  const shown = actor?.appliedEffects.filter(({ showsOnToken }) => showsOnToken) ?? [];
  const images = shown.map(({ img, name }) => h("img", { src: img, alt: name, title: name, draggable: "false" }));
  return h("div", { class: "host-statuses" }, ...images);
}

export const openSheet = ({ actor }: TokenDocument): unknown => actor?.sheet?.render({ force: true });

/** Selects a token. With Shift, it is added to the selection or taken from it. */
export function pick({ object }: TokenDocument, { shiftKey }: MouseEvent): void {
  if (shiftKey && object?.controlled) object.release();
  else object?.control({ releaseOthers: !shiftKey });
}

export function toggleTarget({ object }: TokenDocument, { shiftKey }: { shiftKey: boolean }): void {
  object?.setTarget(!object.isTargeted, { releaseOthers: !shiftKey });
}

/** Calls back with each token of the scene in view that a write may have changed, among those given. */
export function watchTokens(among: () => Iterable<TokenDocument>, changed: (tokens: TokenDocument[]) => void): void {
  watch(({ documentName, document }) => {
    if (!document || !["Actor", "Item", "ActiveEffect", "Token", "Scene"].includes(documentName)) return;
    const [root, rootId, , tokenId] = document.path;
    changed([...among()].filter(({ id, actorId }) => (root === "Actor" ? actorId === rootId : id === tokenId)));
  });
}

/** Keeps one element in `parent` for each token that this user sees, and draws again only those that change. */
export function followTokens(
  parent: HTMLElement,
  drawToken: (token: TokenDocument) => HTMLElement,
): Map<TokenDocument, HTMLElement> {
  const elements = new Map<TokenDocument, HTMLElement>();
  const stale = new Set<TokenDocument>();
  const draw = batched(() => {
    const { scenes, user } = world();
    const shown = new Set(scenes.current?.tokens.filter(({ hidden }) => !hidden || user.isGM));
    for (const [token, element] of elements) if (!shown.has(token) && elements.delete(token)) element.remove();
    for (const token of shown) {
      const old = elements.get(token);
      if (old && !stale.has(token)) continue;
      const element = drawToken(token);
      elements.set(token, element);
      if (old) old.replaceWith(element);
      else parent.append(element);
    }
    stale.clear();
  });
  watchTokens(
    () => elements.keys(),
    (tokens) => {
      for (const token of tokens) stale.add(token);
      draw();
    },
  );
  viewing.addEventListener("change", draw);
  draw();
  return elements;
}

export function showPointing(element: HTMLElement, { object }: TokenDocument): void {
  const { controlled = false, isTargeted = false } = object ?? {};
  element.classList.toggle("controlled", controlled);
  element.classList.toggle("targeted", isTargeted);
  element.querySelector(".host-face")?.setAttribute("aria-pressed", String(controlled));
  element.querySelector("[data-control=target]")?.setAttribute("aria-pressed", String(isTargeted));
}

/** The attributes by which styles and tests know a token. */
export function tokenAttributes({
  uuid,
  name,
  disposition,
  hidden,
}: TokenDocument): Record<string, string | number | boolean> {
  return { "data-uuid": uuid, "data-name": name, "data-disposition": disposition, "data-hidden": hidden };
}
