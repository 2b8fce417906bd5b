// What happens when a moment comes. Turns, cards, the clock and the GM's buttons all lead to `reachMoment`.
import { applyAll } from "../../cards/several.ts";
import type { Card } from "../../cards/card.ts";
import { postCard } from "../../cards/post.ts";
import { coreSettings } from "../../foundry/settings.ts";
import type { RollMode } from "../../foundry/version.ts";
import { ActorModel } from "../../models/actor.ts";
import type { ItemModel } from "../../models/item.ts";
import { modelAt, ownedBy } from "../../models/lookup.ts";
import { sceneRef } from "../../models/scene.ts";
import { forAnyone, seesNumbers } from "../../models/visibility.ts";
import { endingName } from "../../rules/effect.ts";
import { effectsDue, type HeldEffect } from "../../rules/expiry.ts";
import { endsAt, isMoment, type Moment } from "../../rules/moments.ts";
import { getAt, isList } from "../../rules/paths.ts";
import { coordinator } from "../../writes/submit.ts";
import { offeredAt, renewalsAt, wholeRenewal, withKeptDice } from "../../ui/ability-moments.ts";
import { expiryCard, type Due, type Expiry } from "./expiry-card.ts";

/** Lists every actor of the world and every unlinked token, on whichever scene it was left. */
export function allActors(): ActorModel[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
  const actors = [...game.actors.contents, ...tokens.map(({ actor }) => actor)];
  return actors.flatMap((actor) => modelAt(actor?.uuid, ActorModel) ?? []);
}

/** Lists the actors that `who` stands for: an actor's UUID, or a ruleset's id for all but its containers. */
export function actorsCalled(who: string): ActorModel[] {
  const one = modelAt(who, ActorModel);
  if (one) return [one];
  // Tokens go first, or each would lose what it inherits from its base while its own row still waited.
  const all = allActors().reverse();
  return all.filter(({ scope, tableRole }) => scope === who && tableRole !== "container");
}

/** Picks the roll mode of a card about an effect. One on a foe goes to the GMs, since it gives numbers away. */
export function audienceFor({ actor }: ActorModel): RollMode {
  return forAnyone(() => seesNumbers(actor.uuid)) ? "public" : "gm";
}

function rowFor(actor: ActorModel, ending: readonly HeldEffect[]): Due {
  const effects = ending.map(({ path, effect, item }) => {
    const holder = actor.itemAt(item);
    return { path, name: holder?.isSecret ? holder.publicName : endingName(effect, holder?.ref.name) };
  });
  return { ...actor.ref, effects };
}

/** Finds the token of an actor that was summoned until this moment, or until this time. */
function leavingAt({ actor: { token } }: ActorModel, when: Moment | number): Due["leaves"] {
  const [until, time] = ["until", "endsAt"].map((key) => getAt(token?.flags, `quinte.lasting.${key}`));
  const due =
    typeof when === "number"
      ? typeof time === "number" && time <= when
      : isList(until) && endsAt(until.filter(isMoment), when);
  return due && token?.parent && token.id ? { scene: sceneRef(token.parent), token: token.id } : undefined;
}

/** Works out what a moment does to one actor. Null when it does nothing. */
function dueOn(actor: ActorModel, when: Moment | number, cause?: Card): Due | null {
  const leaves = leavingAt(actor, when);
  if (leaves) return { ...rowFor(actor, []), leaves };
  const ending = effectsDue(actor.current.state, when).filter(
    (held) => !cause?.kind.spares?.(cause, actor.ref.uuid, held),
  );
  const [renewals, offers] =
    typeof when === "number" ? [[], []] : [renewalsAt(actor.current, when), offeredAt(actor.current, when)];
  if (ending.length + renewals.length + offers.length === 0) return null;
  return { ...rowFor(actor, ending), ...(renewals.length > 0 && { renewals }), ...(offers.length > 0 && { offers }) };
}

/** Names the actors that may share a card. A foe whose numbers are public has its own, since its token may be hidden. */
function groupOf(model: ActorModel): string {
  if (audienceFor(model) === "gm") return "foes";
  return model.actor.hasPlayerOwner ? "party" : model.ref.uuid;
}

/**
 * Marks a moment, or a time on the ruleset's clock, for some actors, and gives the cards that it posted. Every tab may
 * call it with the same `event`: only an actor's writer acts. `here` makes this tab act, when no other hears of it.
 * `cause` is the card that marks the moment.
 */
export async function reachMoment(
  when: Moment | number,
  actors: readonly ActorModel[],
  { event, here = false, cause }: { event: string; here?: boolean; cause?: Card },
): Promise<Card[]> {
  const groups = new Map<string, { first: ActorModel; targets: Due[] }>();
  for (const actor of actors) {
    const due = dueOn(actor, when, cause);
    if (!due || !(here || (await coordinator()?.leads((user) => ownedBy(actor.actor, user))))) continue;
    const group = groups.get(groupOf(actor)) ?? { first: actor, targets: [] };
    if (due.renewals) due.renewals = (await withKeptDice(actor, due.renewals)).renewals;
    group.targets.push(due);
    groups.set(groupOf(actor), group);
  }
  const cards: Card[] = [];
  for (const { first, targets } of groups.values()) {
    const data: Expiry = { moment: typeof when === "number" ? "clock" : when, targets };
    const once = [event, when, ...targets.map(({ uuid }) => uuid)].join();
    const actor = targets.length === 1 ? first : null;
    const card = await postCard(expiryCard, { actor, data, once, mode: audienceFor(first) });
    if (coreSettings.get().autoExpiry) await applyAll(card);
    if (card) cards.push(card);
  }
  return cards;
}

/** Ends one effect early. */
export async function endNow(actor: ActorModel, held: HeldEffect): Promise<void> {
  const data: Expiry = { moment: "now", targets: [rowFor(actor, [held])] };
  await applyAll(await postCard(expiryCard, { actor, data, mode: audienceFor(actor) }));
}

/** Brings back an item's uses and tokens, ahead of their moment. */
export async function renewNow(actor: ActorModel, item: ItemModel): Promise<void> {
  const { renewals, dice } = await withKeptDice(actor, wholeRenewal(item));
  const data: Expiry = { moment: "renewal", targets: [{ ...rowFor(actor, []), renewals }] };
  if (renewals.length > 0) await applyAll(await postCard(expiryCard, { actor, data, dice, mode: audienceFor(actor) }));
}
