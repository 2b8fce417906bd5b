// Lists an actor's attacks and abilities beside its token's HUD. They are the rolls that its sheet makes.
import { nameOf } from "../../foundry/i18n.ts";
import { renderHtml } from "../../foundry/templates.ts";
import type { ActorModel } from "../../models/actor.ts";
import { isUsable } from "../../rules/abilities/ability.ts";
import { gameplayOf } from "../../ruleset/registry.ts";
import { rollerOf } from "../../ruleset/rollers.ts";
import { runAction } from "../../ruleset/run-action.ts";
import { handleAction, keepKeys, type Click } from "../../ui/events.ts";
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

interface Entry {
  id: string;
  name: string;
  item?: string;
  run(click: Click): Promise<unknown>;
}

/** Lists the attacks and abilities of an actor that rolls nothing, such as one that only the players roll against. */
async function unrolled(actor: ActorModel): Promise<Entry[]> {
  if (actor.tableRole === "container") return [];
  const attacks = (await gameplayOf(actor.scope)).unrolledAttacks?.(actor) ?? [];
  const abilities = actor.abilities.held
    .filter(({ ability }) => isUsable(ability))
    .map(({ key, name, item }) => ({ name, item, action: "useAbility", args: { key } }));
  return [...attacks, ...abilities].map((each, index) => ({
    ...each,
    id: String(index),
    run: ({ quick }) => runAction(actor.scope, each, { actor, quick }),
  }));
}

async function entriesOf(actor: ActorModel): Promise<Entry[]> {
  const roller = await rollerOf(actor);
  if (!roller) return unrolled(actor.current);
  const run = (click: Click): Promise<unknown> => rollFromSheet(actor.current, click);
  return roller.rolls
    .rollables(actor.current)
    .filter(({ kind }) => kind)
    .map((each) => ({ id: each.id, name: nameOf(each), item: each.item, run }));
}

/** Adds the list to a column of the HUD, if the actor has anything to put in it. */
export async function addHudRolls(actor: ActorModel, column: Element): Promise<void> {
  const rolls = (await entriesOf(actor))
    .map((each) => ({ ...each, img: actor.actor.items.get(each.item ?? "")?.img }))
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
    else handleAction(event, button, root, (click) => rolls.find(({ id }) => id === click.data.what)?.run(click));
  });
  column.parentElement?.querySelector(".q-hud")?.remove();
  column.append(root);
  // Foundry may have yet to move the HUD to its token.
  setTimeout(keepInSight, 0, root);
}
