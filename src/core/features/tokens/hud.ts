// Lists an actor's attacks and abilities beside its token's HUD. They are the rolls that its sheet makes.
import { nameOf } from "../../foundry/i18n.ts";
import { renderHtml } from "../../foundry/templates.ts";
import type { ActorModel } from "../../models/actor.ts";
import { rollerOf } from "../../ruleset/rollers.ts";
import { handleAction, keepKeys } from "../../ui/events.ts";
import { rollFromSheet } from "../sheets/roll-buttons.ts";

/** Whether this user has folded the list away. It holds from one token to the next. */
let folded = false;

/** Moves the list to the HUD's right if its left edge is off the screen, or under something else. */
function keepInSight(root: HTMLElement): void {
  const box = root.querySelector(".q-hud-list")?.getBoundingClientRect();
  if (!box?.width || root.contains(root.ownerDocument.elementFromPoint(box.left + 2, box.top + box.height / 2))) return;
  root.closest(".col.left")?.parentElement?.querySelector(".col.right")?.append(root);
}

function toggle(root: HTMLElement): void {
  folded = !folded;
  root.querySelector(".q-hud-list")?.toggleAttribute("hidden", folded);
  root.querySelector("[aria-expanded]")?.setAttribute("aria-expanded", String(!folded));
  keepInSight(root);
}

/** Adds the list to a column of the HUD, if the actor has anything to put in it. */
export async function addHudRolls(actor: ActorModel, column: Element): Promise<void> {
  const roller = await rollerOf(actor);
  const rolls = (roller?.rolls.rollables(actor.current) ?? [])
    .filter(({ kind }) => kind)
    .map((each) => ({
      id: each.id,
      name: nameOf(each),
      img: actor.actor.items.get(each.item ?? "")?.img,
      item: each.item,
    }))
    // A spell is cast, and its ability of the same name then follows.
    .filter(
      (each, index, all) => all.findIndex(({ item, name }) => item === each.item && name === each.name) === index,
    );
  if (rolls.length === 0) return;
  const html = await renderHtml("core/hud", { scope: actor.scope, rolls, folded });
  const root = Object.assign(column.ownerDocument.createElement("div"), { className: "quinte q-hud", innerHTML: html });
  keepKeys(root);
  root.addEventListener("click", (event) => {
    const button = (event.target as HTMLElement).closest<HTMLElement>("[data-action]");
    if (!button) return;
    // The HUD would take the click for one of its own actions.
    event.stopPropagation();
    if (button.dataset.action === "fold") toggle(root);
    else handleAction(event, button, root, (click) => rollFromSheet(actor.current, click));
  });
  column.parentElement?.querySelector(".q-hud")?.remove();
  column.append(root);
  // Foundry may have yet to move the HUD to its token.
  setTimeout(keepInSight, 0, root);
}
