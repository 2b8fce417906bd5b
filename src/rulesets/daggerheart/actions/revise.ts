// Replaces a roll's card once an ability has changed the roll.
import type { Card } from "../../../core/cards/card.ts";
import { withExtensions } from "../../../core/cards/chain.ts";
import { postCard, type Post } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { modifiersOf, totalFor, type Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { sum } from "../../../core/rules/track.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { whoControl } from "../../../core/ui/actor-control.ts";
import type { Control } from "../../../core/ui/controls.ts";
import { askRoll } from "../../../core/ui/roll-dialog.ts";
import { candidates } from "../../../core/ui/targets.ts";
import { attackCard } from "../cards/attack.ts";
import { damageCard } from "../cards/damage.ts";
import { dualityCard } from "../cards/duality.ts";
import { hindrancesOn, type RollFollowUp } from "../cards/follow-up.ts";
import { DaggerheartCreature } from "../models/creature.ts";
import { judgeTargets } from "../models/roll-input.ts";
import { settings, ticksFor } from "../models/settings.ts";
import { addedRolls, countFor } from "../rules/abilities.ts";
import { attack } from "../rules/adversary.ts";
import { damageRoll, withTotal } from "../rules/damage.ts";
import { test } from "../rules/duality.ts";
import { judgeHits } from "../rules/hits.ts";
import { revisedAttack, revisedDamage, revisedTest, type Revision } from "../rules/revision.ts";
import { alreadyCounted } from "./amenders.ts";

interface Revised<R> {
  roll: R;
  adjustments: Adjustment[];
  /** The targets that the roll gains. */
  added: DaggerheartCreature[];
  post: Omit<Post<object>, "data">;
}

/** Pays for the ability and throws the dice. With no ability, it plays the disadvantage that a target has imposed. */
async function askRevision<R>(
  actor: DaggerheartCreature,
  card: Card,
  { using, quick }: ActionContext,
  revision: (adjustments: readonly Adjustment[]) => Revision<R>,
): Promise<Revised<R> | null> {
  const has = (word: string): boolean => !!using?.outcomes.some(({ what }) => what === word);
  const [spreads, chooses] = [has("moreTargets"), has("rerollChosen")];
  const aimed = (using?.targets ?? []).map(({ uuid }) => uuid);
  const others = spreads ? candidates({ of: DaggerheartCreature, except: actor }) : [];
  const fresh = others.filter(({ ref }) => !aimed.includes(ref.uuid));
  const sides = card.is(damageCard) ? (card.data.rolls[0]?.sides ?? 1) : 1;
  const upTo: Control = { kind: "number", name: "upTo", label: t("QUINTE.daggerheart.abilities.rerollUpTo"), min: 1 };
  const made = await askRoll<{ who: string[]; upTo: number }, Adjustment[]>({
    scope: "daggerheart",
    title: using?.name ?? t("QUINTE.daggerheart.roll.disadvantage"),
    quick: quick && !spreads && !chooses,
    onlyIfChoices: true,
    needs: [actor.ref],
    initial: { who: [], upTo: Math.ceil(sides / 2) },
    abilities: { actor, using, situation: () => null },
    input: (values, { adjustments }) =>
      (using ? adjustments : hindrancesOn(card)).map((each) =>
        each.what === "rerollChosen" ? { ...each, what: "rerollDamage", value: values.upTo } : each,
      ),
    view(adjustments, { who }) {
      const count = totalFor(adjustments, "moreTargets");
      const miscounted = who.length > count ? refuse("tooMany", { count }) : null;
      return {
        controls: [...(spreads ? [whoControl(fresh, t("QUINTE.core.target.label"))] : []), ...(chooses ? [upTo] : [])],
        dice: revision(adjustments).dice,
        refusal: alreadyCounted(card) ?? (spreads && who.length === 0 ? refuse("pickSomeone") : miscounted),
      };
    },
  });
  if (!made) return null;
  const { input: adjustments, dice, abilities, values } = made;
  const added = fresh.filter(({ ref }) => values.who.includes(ref.uuid));
  const post = { actor: actor.current, dice, abilities, link: card.replace() };
  return { roll: revision(adjustments).revised(dice.faces), adjustments, added, post };
}

function hinderedAfter({ hindered = 0 }: RollFollowUp, adjustments: readonly Adjustment[]): number {
  return hindered + adjustments.filter(({ what }) => what === "hinder").length;
}

/** Revises a duality roll, an adversary's roll or a damage roll. */
export async function revise(actor: DaggerheartCreature, card: Card, context: ActionContext): Promise<Card | null> {
  if (card.is(dualityCard) && !card.data.blaze) {
    const { data } = card;
    const made = await askRevision(actor, card, context, (all) => revisedTest(data.roll, all));
    if (!made) return null;
    const { roll, adjustments, added, post } = made;
    const result = test(roll, settings.get());
    const bonuses = [...data.bonuses, ...modifiersOf(adjustments, "bonus")];
    const targets = [...judgeHits(data.targets, result), ...judgeTargets({ targets: added, adjustments: [] }, result)];
    const ticks = roll.reaction ? {} : ticksFor(result, data.ticks);
    return postCard(dualityCard, {
      ...post,
      data: { ...data, roll, result, bonuses, targets, ticks, hindered: hinderedAfter(data, adjustments) },
    });
  }
  if (card.is(attackCard)) {
    const { data } = card;
    const made = await askRevision(actor, card, context, (all) => revisedAttack(data.roll, all));
    if (!made) return null;
    const { roll, adjustments, added, post } = made;
    const result = attack(roll);
    const bonuses = [...data.bonuses, ...modifiersOf(adjustments, "bonus")];
    const targets = [...judgeHits(data.targets, result), ...judgeTargets({ targets: added, adjustments: [] }, result)];
    return postCard(attackCard, {
      ...post,
      data: { ...data, roll, result, bonuses, targets, hindered: hinderedAfter(data, adjustments) },
    });
  }
  if (!card.is(damageCard)) return notifyRefusal(refuse("noRevision"));
  const { data } = card;
  const made = await askRevision(actor, card, context, (all) => revisedDamage(data.rolls, all));
  if (!made) return null;
  const { roll: thrown, adjustments, post } = made;
  const critical = data.rolls.some((each) => each.critical);
  const rolls = [
    ...thrown.map((each) => (each.faces.length > 0 ? { ...each, ...damageRoll(each) } : each)),
    ...addedRolls(adjustments, critical),
  ];
  // The GM may have amended the total, so it moves by what the dice gained.
  const gained = sum(rolls.map(({ total }) => total)) - sum(data.rolls.map(({ total }) => total));
  const isMagic = countFor(adjustments, "asMagic") > 0;
  const typed = data.blow.hits.map((hit) => (isMagic ? { ...hit, types: ["magic"] as const } : hit));
  const hits = withTotal(typed, Math.max(0, sum(data.blow.hits.map(({ amount }) => amount)) + gained));
  const bonuses = [...(data.bonuses ?? []), ...modifiersOf(adjustments, "damage")];
  const targets = withExtensions(card);
  return postCard(damageCard, { ...post, data: { ...data, rolls, bonuses, targets, blow: { ...data.blow, hits } } });
}
