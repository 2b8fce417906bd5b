import { Hooks } from "../core/hooks.ts";
import { host, world } from "../core/host.ts";
import { Actor } from "../documents/actor.ts";
import { watch } from "../documents/receive.ts";
import { fromUuid } from "../documents/uuid.ts";
import { canvas, dropStale, placeables, pointing, type Token } from "./canvas.ts";
import { batched, dragData, h, iconButton } from "./dom.ts";
import { label } from "./labels.ts";

/** The display modes under which a bar shows to those who do not own the token. */
const SHOWN_TO_ALL = [30, 50];

export async function placeToken(actor: Actor): Promise<void> {
  const { actors, scenes } = world();
  const placed = actor.pack ? ((await actor.kind.create(actors.fromCompendium(actor))) as Actor | undefined) : actor;
  if (placed) await scenes.current?.createEmbeddedDocuments("Token", [await placed.getTokenDocument()]);
}

function bar(token: Token, name: "bar1" | "bar2"): HTMLElement | null {
  const { actor, document, isOwner } = token;
  const shown = document.getBarAttribute(name);
  if (!actor || !shown || !(isOwner || SHOWN_TO_ALL.includes(Number(document._source.displayBars)))) return null;
  const { attribute, value, max, editable } = shown;
  const isBar = typeof max === "number";
  const change = (): void => {
    const typed = input.value.trim();
    input.value = String(value);
    if (!/^[+=-]?\d+$/.test(typed)) return;
    void actor.modifyTokenAttribute(attribute, Number(typed.replace("=", "")), /^[+-]/.test(typed), isBar);
  };
  const input = h("input", {
    type: "text",
    name,
    value,
    "aria-label": `${token.name}: ${attribute}`,
    disabled: !isOwner || !editable,
    change,
  });
  const fill = isBar && max > 0 ? Math.max(0, Math.min(1, value / max)) : 0;
  return h(
    "div",
    { class: `host-bar ${name}`, style: `--fill: ${fill * 100}%` },
    input,
    isBar && h("span", {}, `/ ${max}`),
  );
}

function showPointing(card: HTMLElement, token: Token): void {
  card.classList.toggle("controlled", token.controlled);
  card.classList.toggle("targeted", token.isTargeted);
  card.querySelector(".host-face")?.setAttribute("aria-pressed", String(token.controlled));
  card.querySelector("[data-control=target]")?.setAttribute("aria-pressed", String(token.isTargeted));
}

function drawToken(token: Token): HTMLElement {
  const { actor, document } = token;
  const { isGM } = world().user;
  const open = (): unknown => token.actor?.sheet?.render({ force: true });
  const click = ({ shiftKey }: MouseEvent): void => {
    if (shiftKey && token.controlled) token.release();
    else token.control({ releaseOthers: !shiftKey });
  };
  const statuses = actor?.appliedEffects.filter(({ showsOnToken }) => showsOnToken) ?? [];
  return h(
    "li",
    {
      class: "host-token",
      "data-uuid": document.uuid,
      "data-name": token.name,
      "data-disposition": document.disposition,
      "data-hidden": document.hidden,
    },
    h(
      "button",
      { type: "button", class: "host-face", click, dblclick: open },
      h("img", { src: document.texture.src, alt: "" }),
      h("span", {}, token.name),
    ),
    h(
      "div",
      { class: "host-statuses" },
      ...statuses.map(({ img, name }) => h("img", { src: img, alt: name, title: name })),
    ),
    bar(token, "bar1"),
    bar(token, "bar2"),
    h(
      "footer",
      {},
      iconButton("crosshairs", "target", ({ shiftKey }) =>
        token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey }),
      ),
      actor?.visible && iconButton("address-card", "openSheet", open),
      isGM && iconButton("eye-slash", "hide", () => document.update({ hidden: !document.hidden })),
      isGM && iconButton("trash", "delete", () => document.delete()),
    ),
  );
}

/** The scene's tokens as a list, in place of a map. */
export function tokenList(): HTMLElement {
  const list = h("ul", { id: "tokens", "data-empty": label(host.noCanvas ? "canvasOff" : "noTokens") });
  const cards = new Map<Token, HTMLElement>();
  const draw = batched(() => {
    const shown = new Set(placeables().filter(({ visible }) => visible));
    for (const [token, card] of cards) if (!shown.has(token) && cards.delete(token)) card.remove();
    for (const token of shown) {
      const old = cards.get(token);
      if (old && !stale.has(token)) continue;
      const card = drawToken(token);
      showPointing(card, token);
      cards.set(token, card);
      if (old) old.replaceWith(card);
      else list.append(card);
    }
    stale.clear();
  });
  const stale = new Set<Token>();
  watch(({ documentName, document }) => {
    if (!document || !["Actor", "Item", "ActiveEffect", "Token", "Scene"].includes(documentName)) return;
    const [root, rootId, , tokenId] = document.path;
    for (const token of cards.keys()) {
      if (root === "Actor" ? token.document.actorId === rootId : token.id === tokenId) stale.add(token);
    }
    dropStale();
    draw();
  });
  pointing.addEventListener("change", () => cards.forEach(showPointing));
  draw();

  const drop = async (event: DragEvent): Promise<void> => {
    event.preventDefault();
    const card = (event.target as Element).closest(".host-token");
    const { x = -1, y = -1 } = [...cards].find(([, each]) => each === card)?.[0].bounds ?? {};
    const data = dragData(event);
    if (!host.noCanvas && !Hooks.call("dropCanvasData", canvas, { ...data, x, y }, event)) return;
    const dropped = await fromUuid(data.uuid);
    if (dropped instanceof Actor && world().user.can("TOKEN_CREATE") && !host.noCanvas) await placeToken(dropped);
  };
  const click = ({ target }: MouseEvent): void => {
    if (!(target as Element).closest(".host-token")) for (const token of cards.keys()) token.release();
  };
  return h(
    "main",
    { id: "board", "aria-label": label("tokens"), dragover: (event: DragEvent) => event.preventDefault(), drop, click },
    list,
    !host.noCanvas && h("p", { class: "host-hint" }, label("tokensHint")),
  );
}
