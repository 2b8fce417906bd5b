import { standingDefences } from "../../../core/cards/abilities/answers.ts";
import { situationOf } from "../../../core/cards/abilities/reach.ts";
import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import {
  adjustmentsOf,
  averageOver,
  modifiersOf,
  spreadOf,
  totalFor,
  type Adjustment,
} from "../../../core/rules/abilities/adjustments.ts";
import { chance, type Distribution } from "../../../core/rules/distribution.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { optionsOf, type Control } from "../../../core/ui/controls.ts";
import type { Odds } from "../../../core/ui/dialog.ts";
import { pickActors, targetPicker } from "../../../core/ui/targets.ts";
import { attackCard, damageLines, damageOf, type Attack, type Blow } from "../cards/attack.ts";
import type { PoolActionArgs } from "../cards/calls.ts";
import type { Rolled } from "../cards/roll.ts";
import { PoolCharacter } from "../models/character.ts";
import { DEFENCES } from "../models/items.ts";
import { askPool, missingTarget } from "./pool-dialog.ts";

function controls({ harmless }: Blow, armed: boolean): Control[] {
  const options = optionsOf("QUINTE.pool.defences", DEFENCES);
  const cover: Control = { kind: "number", name: "cover", label: t("QUINTE.pool.attack.cover"), min: 0 };
  if (armed) return [cover];
  const weapon: Control = { kind: "number", name: "weapon", label: t("QUINTE.pool.attack.weapon") };
  return [
    { kind: "choice", name: "against", label: t("QUINTE.pool.attack.against"), options },
    { kind: "toggle", name: "harmless", label: t("QUINTE.pool.attack.harmless") },
    ...(harmless ? [] : [weapon]),
    cover,
  ];
}

/** Gives a target's defence, with its abilities that are always on. */
function defenceOf(target: PoolCharacter, { against }: Blow, adjustments: readonly Adjustment[]): number {
  const own = adjustments.filter((each) => each.target === target.ref.uuid);
  return target.defenceTotal[against] + totalFor(own, "defence");
}

function oddsAgainst(target: PoolCharacter, blow: Blow, spread: Distribution, adjustments: Adjustment[]): Odds[] {
  const defence = defenceOf(target, blow, adjustments);
  const odds = (key: string, holds: (result: ReturnType<typeof damageOf>) => boolean): Odds => ({
    label: t(`QUINTE.pool.attack.odds.${key}`, { name: target.ref.name }),
    chance: averageOver(spreadOf(adjustments, "damage"), (added) =>
      chance(spread, (successes) => holds(damageOf({ ...blow, weapon: blow.weapon + added }, successes, defence))),
    ),
    secret: target.ref.uuid,
  });
  if (blow.harmless) return [odds("works", ({ works }) => works)];
  const harms = odds("harms", (result) => result.damage > 0);
  return target.defeated ? [harms] : [harms, odds("fells", (result) => result.damage >= target.health.value)];
}

function strike(
  { successes }: Rolled,
  blow: Blow,
  target: PoolCharacter,
  adjustments: readonly Adjustment[],
): Attack["targets"][number] {
  const defence = defenceOf(target, blow, adjustments);
  const result = damageOf(blow, successes, defence);
  return { ...target.ref, defence, damage: result.damage, works: result.works };
}

/** Rolls an attack on the user's targets, with a weapon or unarmed. */
export async function rollAttack(
  actor: PoolCharacter,
  { weapon: wanted, ...start }: PoolActionArgs["attack"],
  context: ActionContext,
): Promise<Card | null> {
  // A weapon's own ability attacks with it.
  const item = wanted ?? (context.using && actor.abilities.at(context.using.key)?.item);
  const gear = actor.gear.find(({ id, weapon }) => id === item && weapon);
  const { damage: weapon = 0, against = "physical", voie = "" } = gear?.weapon ?? {};
  const from = gear && actor.voieFor(gear);
  const picker = targetPicker({ of: PoolCharacter, except: actor }, { attacker: actor });
  const first: Blow = { name: gear?.ref.name ?? "", weapon, against, cover: 0, harmless: false };
  const blowOf = ({ weapon, against, cover, harmless }: Blow, adjustments: Adjustment[]): Blow => ({
    ...first,
    weapon,
    against,
    cover,
    harmless,
    effects: [...actor.current.bonusesTo("damage"), ...modifiersOf(adjustments, "damage")],
  });
  const made = await askPool(actor, context, {
    ...start,
    kind: "attack",
    title: first.name || t("QUINTE.pool.attack.title"),
    from,
    gear: gear?.id,
    remembered: context.using
      ? undefined
      : { topic: `attack ${gear?.id ?? ""}`, names: ["against", "harmless", "weapon"] },
    needs: gear && [gear.ref],
    refusal: ({ targets }) => missingTarget(targets),
    initial: { ...first, targets: picker.initial },
    controls: (values) => [picker.control, ...controls(values, !!gear)],
    targets: ({ targets }) => picker.chosen(targets),
    against: (values) => values.against,
    lines: (values, adjustments) => damageLines(blowOf(values, adjustments)),
    odds: (values, spread, _, adjustments) => [
      { label: t("QUINTE.pool.attack.hit"), chance: chance(spread, (successes) => successes >= 1) },
      ...picker
        .chosen(values.targets)
        .flatMap((target) => oddsAgainst(target, blowOf(values, adjustments), spread, adjustments)),
    ],
    notes: voie && !from ? [t("QUINTE.pool.attack.noVoie", { voie })] : [],
  });
  if (!made) return null;
  const { rolled, dice, values, abilities, adjustments } = made;
  picker.remember(values.targets);
  const blow = blowOf(values, adjustments);
  const targets = picker.chosen(values.targets).map((target) => strike(rolled, blow, target, adjustments));
  return postCard(attackCard, { actor, data: { rolled, blow, targets }, dice, abilities, link: made.link });
}

/** Carries a hit that was rolled with no target to those that the user now picks. */
export async function chooseTargets(card: Card<Attack>, _args: object, { actor }: ActionContext): Promise<Card | null> {
  const picked = await pickActors("pool", { of: PoolCharacter, except: actor ?? undefined });
  if (picked.length === 0) return null;
  const abilities = picked.flatMap((target) => standingDefences(target, actor, situationOf(card).facts));
  const guards = abilities.flatMap((each) => adjustmentsOf(each).map((own) => ({ ...own, target: each.owner.uuid })));
  const targets = picked.map((target) => strike(card.data.rolled, card.data.blow, target, guards));
  return postCard(attackCard, { actor, data: { ...card.data, targets }, abilities, link: card.extend() });
}
