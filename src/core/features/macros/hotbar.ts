import { notifyRefusal } from "../../foundry/notify.ts";
import { ActorModel } from "../../models/actor.ts";
import { ItemModel } from "../../models/item.ts";
import { modelAt } from "../../models/lookup.ts";
import { isList } from "../../rules/paths.ts";
import { isRefusal, refuse } from "../../rules/refusal.ts";
import { rollerOf, type Roller } from "../../ruleset/rollers.ts";
import { titleOf } from "../../ruleset/rolls.ts";
import { checkRoll, type RollOptions } from "../../ruleset/start-roll.ts";

const SLOTS = 50;

/** Puts a script in a slot, by default the first free one. The same script is made once for each user. */
async function assign(data: { name: string; img: string; command: string }, slot?: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) return void notifyRefusal(refuse("noMacros"));
  if (slot === undefined && Object.keys(game.user.hotbar).length >= SLOTS)
    return void notifyRefusal(refuse("hotbarFull"));
  const macro =
    game.macros.find(({ isAuthor, command }) => isAuthor && command === data.command) ??
    (await Macro.implementation.create({ ...data, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Puts a macro for a roll on the hotbar. */
export async function addRollMacro(
  roller: Roller,
  options: Omit<RollOptions, "quick"> & { quick?: boolean },
  slot?: number,
): Promise<void> {
  const { id, actor, rolls } = roller;
  const parts = checkRoll(rolls, rolls.rollables(actor), options);
  if (isRefusal(parts)) return void notifyRefusal(parts);
  const given = Object.entries({ actor: actor.ref.uuid, ...options }).filter(
    ([name, value]) => value || (name === "difficulty" && value === 0),
  );
  const fields = given.map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  const { item = "", icon = `${id}/ruleset.svg` } = parts[0] ?? {};
  const img = actor.actor.items.get(item)?.img ?? `systems/quinte/assets/${icon}`;
  // `event` tells whether Shift was held.
  const command = `await game.system.api.roll({ ${fields.join(", ")}, event });`;
  await assign({ name: `${titleOf(parts)} · ${actor.ref.name}`, img, command }, slot);
}

/**
 * Makes a macro for what was dropped on the hotbar. `uuid` is an owned item's, or an actor's when `what` lists the ids
 * of a roll.
 */
export async function dropOnHotbar(uuid: string, what: unknown, slot: number): Promise<void> {
  const owned = modelAt(uuid, ItemModel);
  const actor = modelAt(owned?.item.actor?.uuid ?? uuid, ActorModel);
  if (!actor) return void notifyRefusal(refuse("noTarget"));
  const roller = await rollerOf(actor);
  const uses = roller?.rolls.rollables(actor).filter(({ item }) => owned && item === owned.id) ?? [];
  const use = uses.find(({ kind }) => kind) ?? uses[0];
  const ids = isList(what) ? what.map(String) : use && [use.id];
  if (roller && ids) await addRollMacro(roller, { what: ids, modifier: 0, hidden: false }, slot);
  else if (owned) {
    const command = `await (await fromUuid(${JSON.stringify(uuid)}))?.sheet.render({ force: true });`;
    await assign({ name: owned.ref.name, img: owned.item.img ?? "", command }, slot);
  }
}

/** Names the `type` of the data that a sheet's roll button carries when it is dragged. */
export const DRAGGED_ROLL = "QuinteRoll";
