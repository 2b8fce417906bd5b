import { host, world } from "../core/host.ts";
import type { TokenDocument } from "../documents/scene.ts";
import { pointing } from "./canvas.ts";
import { h, iconButton } from "./dom.ts";
import { label } from "./labels.ts";
import { dropOnScene } from "./placing.ts";
import { hud } from "./token-hud.ts";
import {
  bar,
  followTokens,
  openSheet,
  pick,
  showPointing,
  statuses,
  toggleTarget,
  tokenAttributes,
} from "./token-parts.ts";

function drawToken(token: TokenDocument): HTMLElement {
  const { isGM } = world().user;
  const open = (): unknown => openSheet(token);
  const drop = (event: DragEvent): void => {
    event.stopPropagation();
    void dropOnScene(event, token.getCenterPoint());
  };
  const row = h(
    "li",
    { class: "host-token", ...tokenAttributes(token), drop },
    h(
      "button",
      { type: "button", class: "host-face", click: (event: MouseEvent) => pick(token, event), dblclick: open },
      h("img", { src: token.texture.src, alt: "" }),
      h("span", {}, token.name),
    ),
    statuses(token),
    bar(token, "bar1", { typed: true }),
    bar(token, "bar2", { typed: true }),
    h(
      "footer",
      {},
      !host.noCanvas && iconButton("crosshairs", "target", (event) => toggleTarget(token, event)),
      token.actor?.visible && iconButton("address-card", "openSheet", open),
      !host.noCanvas && token.isOwner && iconButton("ellipsis", "hud", () => hud.open(token, { focus: true })),
      isGM && iconButton("eye-slash", "hide", () => token.update({ hidden: !token.hidden })),
      isGM && iconButton("trash", "delete", () => token.delete()),
    ),
  );
  showPointing(row, token);
  return row;
}

/** The scene's tokens as a list, for the keyboard. With no canvas, none can be selected or targeted. */
export function tokenList(): HTMLElement {
  const drop = (event: DragEvent): unknown => dropOnScene(event);
  const list = h("ul", { id: "tokens", "aria-label": label("tokens"), "data-empty": label("noTokens"), drop });
  const rows = followTokens(list, drawToken);
  pointing.addEventListener("change", () => rows.forEach(showPointing));
  return list;
}
