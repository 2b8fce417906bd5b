import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { plural, t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import type { CardLink } from "../../../core/models/card.ts";
import type { Ref } from "../../../core/models/lookup.ts";
import { adjustmentsOf, totalFor } from "../../../core/rules/abilities/adjustments.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { refsOf, whoControl } from "../../../core/ui/actor-control.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { alliesOf, candidates, targetPicker, type TargetUuids } from "../../../core/ui/targets.ts";
import type { DaggerheartActionArgs } from "../cards/calls.ts";
import { damageCard, type Damage } from "../cards/damage.ts";
import { dualityCard } from "../cards/duality.ts";
import { healingCard } from "../cards/healing.ts";
import { DaggerheartAdversary } from "../models/adversary.ts";
import { DaggerheartCreature } from "../models/creature.ts";
import { judgeHits } from "../rules/hits.ts";

/** Posts the same damage for other targets. Its cost is not paid again. */
async function postFor(
  card: Card<Damage>,
  actor: DaggerheartCreature | null,
  targets: Ref[],
  link: CardLink,
): Promise<Card | null> {
  if (targets.length === 0) return null;
  return postCard(damageCard, { actor, data: { ...card.data, payment: {}, targets }, link });
}

/** Deals a card's damage to more targets, whom the user picks. */
export async function addTargets(actor: DaggerheartCreature, card: Card<Damage>): Promise<Card | null> {
  const picker = targetPicker({ of: DaggerheartCreature });
  const picked = await ask<{ targets: TargetUuids }>({
    scope: "daggerheart",
    title: t("QUINTE.core.target.pick"),
    initial: { targets: picker.initial },
    view: ({ targets }) => ({
      controls: [picker.control],
      refusal: picker.chosen(targets).length === 0 ? refuse("pickSomeone") : null,
    }),
  });
  return postFor(
    card,
    actor,
    picker.chosen(picked?.targets ?? []).map(({ ref }) => ref),
    card.extend(),
  );
}

/** Deals a card's damage to more minions. The GM judges which are in range, and would have been hit. */
export async function defeatMinions(
  card: Card<Damage>,
  { count }: DaggerheartActionArgs["defeatMinions"],
): Promise<Card | null> {
  const struck = card.data.targets.map(({ uuid }) => uuid);
  const standing = candidates({ of: DaggerheartAdversary }).filter(
    (each) => each.isMinion && !each.defeated && !struck.includes(each.ref.uuid),
  );
  const targets = await pickUpTo(count, plural("QUINTE.daggerheart.damage.overkill", count), standing);
  return postFor(card, null, targets, card.answer("minions"));
}

/** Lists a card and those that led to it, the nearest first. */
function chainTo(card: Card | null | undefined): Card[] {
  return card ? [card, ...chainTo(card.parent)] : [];
}

/** Deals again the damage that an ability answered. With `chosen` the user picks who takes it, and with `others`
 * its attack must also hit them. `ifCancelled` and `reduced` read what the same use did to that damage.
 */
export async function repeatDamage(
  actor: DaggerheartCreature,
  { name, targets, step, options }: DaggerheartActionArgs["repeatDamage"],
  { card }: ActionContext,
): Promise<Card | null> {
  const chain = chainTo(card);
  const source = chain.find((each) => each.is(damageCard));
  if (!card || !source) return notifyRefusal(refuse("noCard"));
  const own = card.abilities.flatMap(adjustmentsOf);
  if (options.includes("ifCancelled") && totalFor(own, "negate") < 1) return notifyRefusal(refuse("nothing"));
  const { rolls, blow, rules } = source.data;
  let reached = targets;
  if (options.includes("others") || options.includes("chosen")) {
    const struck = source.data.targets.map(({ uuid }) => uuid);
    const rest = candidates({ of: DaggerheartCreature, except: actor }).filter(({ ref }) => !struck.includes(ref.uuid));
    const picked = (await pickUpTo(rest.length, name, rest)).map(({ uuid }) => uuid);
    if (picked.length === 0) return null;
    const guards = rest.flatMap(({ ref, defence }) => (picked.includes(ref.uuid) ? { ref, value: defence.value } : []));
    const attack = options.includes("others") && chain.find((each) => each.is(dualityCard))?.data.result;
    reached = (attack ? judgeHits(guards, attack).filter(({ hit }) => hit) : guards).map(({ ref }) => ref);
    if (reached.length === 0) return notifyRefusal(refuse("missesAll"), "daggerheart");
  }
  const isReduction = options.includes("reduced");
  const hits = isReduction ? [{ amount: totalFor(own, "reduction"), types: ["physical"] as const }] : blow.hits;
  const same = { hits, halved: options.includes("halved") };
  const data = { name, rolls: isReduction ? [] : rolls, rules, blow: same, targets: reached, facts: { roll: [name] } };
  return postCard(damageCard, { actor, data, link: card.answer(step) });
}

/** Clears Hit Points on the allies that the user picks, up to the number that was rolled. */
export async function healAllies(
  actor: DaggerheartCreature,
  { name, count, amount, step }: DaggerheartActionArgs["healAllies"],
  { card }: ActionContext,
): Promise<Card | null> {
  const targets = await pickUpTo(count, name, alliesOf(actor, DaggerheartCreature));
  if (targets.length === 0) return null;
  const healing = { name, count: 0, sides: 6, bonus: amount, track: "hitPoints", self: false } as const;
  return postCard(healingCard, { actor, data: { healing, faces: [], amount, targets }, link: card?.answer(step) });
}

/** Asks for some of the actors. Empty if the dialog is dismissed. */
async function pickUpTo(most: number, title: string, among: readonly DaggerheartCreature[]): Promise<Ref[]> {
  const picked = await ask<{ who: string[] }>({
    scope: "daggerheart",
    title,
    initial: { who: [] },
    view: ({ who }) => ({
      controls: [whoControl(among, t("QUINTE.core.target.label"))],
      refusal: who.length === 0 ? refuse("pickSomeone") : who.length > most ? refuse("tooMany", { count: most }) : null,
    }),
  });
  return refsOf(among, picked?.who ?? []);
}
