// What a moment does to an actor's abilities: uses and tokens come back, and some abilities are offered.
import * as v from "valibot";
import { isRecent } from "../cards/links.ts";
import type { Offer } from "../cards/offer.ts";
import type { Dice } from "../foundry/dice.ts";
import { abilitiesOn } from "../models/abilities.ts";
import { ActorModel } from "../models/actor.ts";
import { ItemModel } from "../models/item.ts";
import { modelAt, type Ref } from "../models/lookup.ts";
import { verdictOf } from "../rules/abilities/applies.ts";
import { areDice, keptDice, renewsAt, usesLeft } from "../rules/abilities/supply.ts";
import type { Patch } from "../rules/changes.ts";
import { hash } from "../rules/hash.ts";
import type { Moment } from "../rules/moments.ts";
import { rollDice } from "./dice.ts";
import { cannotUse } from "../cards/abilities/standing.ts";

/** Checks what comes back on one item. `faces` is there if its tokens do, and holds them if they are dice. */
export const RENEWAL = v.object({
  item: v.string(),
  uses: v.array(v.string()),
  faces: v.optional(v.array(v.number())),
});

/** Holds what comes back on one item. */
export type Renewal = v.InferOutput<typeof RENEWAL>;

function renewalOf(model: ItemModel, renews: (per: string | undefined) => boolean): Renewal[] {
  const { id: item, tokens } = model;
  const uses = abilitiesOn(model).flatMap(({ id, used, ability }) => (used > 0 && renews(ability.uses?.per) ? id : []));
  const moved = !!tokens && (areDice(tokens) ? tokens.full || tokens.faces.length > 0 : tokens.offset !== 0);
  const resets = moved && renews(tokens.per);
  return uses.length > 0 || resets ? [{ item, uses, ...(resets && { faces: [] }) }] : [];
}

/** Lists what comes back on an actor's items at a moment, whether they are in play or not. */
export function renewalsAt(actor: ActorModel, moment: Moment): Renewal[] {
  if (!actor.abilities.vocabulary) return [];
  return actor.itemsOf(ItemModel).flatMap((item) => renewalOf(item, (per) => renewsAt(per, moment)));
}

/** Lists all that could come back on one item. */
export function wholeRenewal(item: ItemModel): Renewal[] {
  return renewalOf(item, () => true);
}

/** Rolls the dice that renewed items keep. Nobody is asked for them, since no user started this. */
export async function withKeptDice(
  actor: ActorModel,
  renewals: readonly Renewal[],
): Promise<{ renewals: Renewal[]; dice: Dice }> {
  const wanted = renewals.map(({ item, faces }) => {
    const tokens = faces && actor.itemAt(item)?.tokens;
    return tokens ? keptDice(tokens, actor.abilities.scores) : { count: 0, sides: 1 };
  });
  const dice = await rollDice(wanted, { blind: true });
  return { dice, renewals: renewals.map((each, index) => (each.faces ? { ...each, faces: dice.faces[index] } : each)) };
}

/** Gives the values that bring uses and tokens back. */
export function renewed(actor: ActorModel, renewals: readonly Renewal[]): Patch {
  const values = renewals.flatMap(({ item, uses, faces }): [string, unknown][] => {
    const model = actor.itemAt(item);
    if (!model) return [];
    const tokens: [string, unknown] = areDice(model.tokens) ? ["tokens.faces", faces] : ["tokens.offset", 0];
    const own = [...uses.map((id): [string, unknown] => [`used.${id}`, 0]), ...(faces && model.tokens ? [tokens] : [])];
    return own.map(([within, value]) => [model.path(within), value]);
  });
  return Object.fromEntries(values);
}

/** Lists the keys of the abilities that a moment offers to an actor. A long rest is also a rest. */
export function offeredAt(actor: ActorModel, moment: Moment): string[] {
  const { abilities } = actor;
  const due = abilities.held.filter(
    ({ ability: { when } }) => when === moment || (when === "rest" && moment === "longRest"),
  );
  const hasUses = (held: (typeof due)[number]): boolean =>
    usesLeft(held, abilities.scores) > 0 || renewsAt(held.ability.uses?.per, moment);
  return due
    .filter((held) => hasUses(held) && verdictOf(held, abilities.circumstances()) !== false)
    .map(({ key }) => key);
}

/** Makes the buttons of the abilities that a moment's card offers to one actor, until the table has moved on. */
export function momentOffers(card: string, by: Ref, keys: readonly string[]): Offer[] {
  const actor = keys.length > 0 && isRecent(card) ? modelAt(by.uuid, ActorModel) : null;
  return keys.flatMap((key) => {
    const held = actor?.abilities.at(key);
    if (!actor || !held) return [];
    const step = `use-${hash(by.uuid, key)}`;
    return {
      step,
      label: held.name,
      hint: by.name,
      by,
      refusal: cannotUse(actor, held),
      action: "useAbility",
      args: { key, step },
    };
  });
}
