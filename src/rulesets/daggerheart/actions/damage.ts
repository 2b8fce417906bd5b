import { situationOf } from "../../../core/cards/abilities/reach.ts";
import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { modifierLines, titleWithTargets } from "../../../core/cards/view.ts";
import { signed, t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import type { CardLink } from "../../../core/models/card.ts";
import type { Ref } from "../../../core/models/lookup.ts";
import { modifiersOf, totalFor, type Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import type { Facts } from "../../../core/rules/abilities/applies.ts";
import { totalOf, type Modifier } from "../../../core/rules/modifier.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { clamp, sum } from "../../../core/rules/track.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { withArea } from "../../../core/ui/aiming.ts";
import type { Using } from "../../../core/ui/ability-choices.ts";
import { optionsOf, type Control } from "../../../core/ui/controls.ts";
import { askRoll, type AtOnce, type RollView } from "../../../core/ui/roll-dialog.ts";
import { targetPicker, type TargetUuids } from "../../../core/ui/targets.ts";
import { attackCard } from "../cards/attack.ts";
import type { DaggerheartActionArgs } from "../cards/calls.ts";
import { damageCard, type Damage } from "../cards/damage.ts";
import { dualityCard } from "../cards/duality.ts";
import { sideEffectNotes } from "../cards/words.ts";
import { strikeOf, withoutStrike } from "../models/ability-strike.ts";
import { DaggerheartAdversary } from "../models/adversary.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import { DaggerheartCreature } from "../models/creature.ts";
import type { DaggerheartWeapon } from "../models/items.ts";
import { settings } from "../models/settings.ts";
import { formula, isHarmless, type Healing, type Strike } from "../models/strike.ts";
import { addedRolls } from "../rules/abilities.ts";
import {
  DAMAGE_TYPES,
  damageRange,
  damageRoll,
  diceToThrow,
  groupDamage,
  MAX_SIDES,
  MOST_DICE,
  type DamageDice,
} from "../rules/damage.ts";
import { attackersControl, damageFacts, needsOf } from "./roll-dialog.ts";

interface DamageSetup {
  strike: Strike;
  /** A Tag Team partner's damage, which joins this source. */
  second?: Strike | null;
  /** How many minions made the attack together. */
  attackers?: number;
  critical?: boolean;
  /** Those whom the attack hit. With none, the dialog has a picker. */
  targets?: Ref[];
  /** An amount that the GM announced, rather than a roll. */
  announced?: boolean;
  /** Paid for with this roll. */
  using?: Using;
  /** That ability's healing, which follows on a card of its own. */
  healing?: Healing | null;
  /** The card of the roll that hit. */
  attack?: Card | null;
  /** The weapon whose damage is rolled with no attack roll. */
  weapon?: DaggerheartWeapon;
  /** Damage that lands at the same moment, from other sources. */
  prior?: Damage;
  quick?: boolean;
  atOnce?: AtOnce;
  link?: CardLink;
}

interface Values extends Strike {
  critical: boolean;
  halved: boolean;
  reduction: number;
  extraCount: number;
  extraSides: number;
  attackers: number;
  targets: TargetUuids;
}

interface Input {
  dice: DamageDice[];
  targets: Ref[];
  adjustments: Adjustment[];
}

const FLAT: Strike = { name: "", count: 0, sides: 6, bonus: 1, types: ["physical"] };
const MOST_EXTRA = 20;
/** What an attack's result tells of its damage. */
const ATTACK_RESULTS = ["success", "critical", "withHope", "withFear"];

/** Lists the dice. `paid` is an ability's strike for the cost that was chosen, which may be more than the least. */
function diceOf(
  values: Values,
  { strike, second }: DamageSetup,
  paid: Strike,
  adjustments: Adjustment[],
): DamageDice[] {
  const { attackers, extraCount, extraSides } = values;
  const more = paid.count - strike.count + (values.count > 0 ? totalFor(adjustments, "proficiency") : 0);
  const count = clamp(values.count + more, { min: 0, max: MOST_DICE });
  return [
    groupDamage({ ...values, count, bonus: values.bonus + paid.bonus - strike.bonus }, attackers),
    ...(second ? [second] : []),
    ...[...(paid.extra ?? []), ...(second?.extra ?? [])].map((each) => ({ ...each, bonus: 0 })),
    ...(extraCount > 0 ? [{ count: extraCount, sides: extraSides, bonus: 0 }] : []),
  ];
}

/** Gives what abilities can test of the damage. Null for damage that its actor does not roll. */
function factsOf({ announced, prior, strike, attack, weapon }: DamageSetup): Facts | null {
  if (announced || prior || isHarmless(strike)) return null;
  const own = weapon && { item: [weapon.id], score: [weapon.trait], range: [weapon.range] };
  const { result = [], ...facts } = attack ? situationOf(attack).facts : { ...own, result: [] };
  return { ...damageFacts(facts), result: result.filter((word) => ATTACK_RESULTS.includes(word)) };
}

/** Tells whether an attack was made from hiding, which it ends before its damage is rolled. */
function wasHidden(attack: Card | null | undefined): boolean {
  return !!attack && (attack.is(dualityCard) || attack.is(attackCard)) && !!attack.data.payment?.reveal;
}

/** Tells whether the type is the dealer's choice: the weapon offers either, or a Tag Team's two attacks differ. */
function choosesType({ strike, second }: DamageSetup): boolean {
  return !!strike.either || (!!second && (!!second.either || strike.types.join() !== second.types.join()));
}

function controlsOf(
  actor: DaggerheartCreature,
  { announced, prior, second, strike }: DamageSetup,
): { controls: Control[]; more: Control[] } {
  const label = (name: string): { name: string; label: string } => ({
    name,
    label: t(`QUINTE.daggerheart.damage.${name}`),
  });
  const options = optionsOf("QUINTE.daggerheart.types", DAMAGE_TYPES);
  const sides: Control = { kind: "number", ...label("sides"), min: 1, max: MAX_SIDES };
  const rolled: Control[] = [
    { kind: "number", ...label("count"), min: 0, max: MOST_DICE },
    ...(prior ? [sides] : []),
    { kind: "number", ...label("bonus"), min: -9999, max: 9999 },
    ...attackersControl(actor),
    { kind: "toggle", ...label("critical") },
  ];
  const flat: Control = { kind: "number", ...label("amount"), name: "bonus", min: 0, max: 9999 };
  const types: Control = { kind: "checks", ...label("types"), options, single: !!second || strike.either };
  const extra: Control[] = [
    ...(prior ? [] : [sides]),
    { kind: "number", ...label("extraCount"), min: 0, max: MOST_EXTRA },
    { kind: "number", ...label("extraSides"), min: 1, max: MAX_SIDES },
  ];
  return {
    controls: isHarmless(strike) ? [] : [...(announced ? [flat] : rolled), types],
    more: [
      ...(announced ? [] : extra),
      { kind: "toggle", ...label("direct") },
      { kind: "toggle", ...label("halved") },
      { kind: "number", ...label("reduction"), min: 0 },
      { kind: "number", ...label("stress"), min: 0 },
      { kind: "number", ...label("forcedSlots"), min: 0 },
    ],
  };
}

/** Lists the effects that the dice's bonuses include. Minions who attack together each bring theirs. */
function bonusesOf({ bonuses = [], attackers }: Values, { second }: DamageSetup): Modifier[] {
  return [...bonuses.map((each) => ({ ...each, value: each.value * attackers })), ...(second?.bonuses ?? [])];
}

function sumLines(
  { dice, adjustments }: Input,
  critical: boolean,
  bonuses: Modifier[],
): Pick<RollView, "lines" | "total"> {
  const plain = dice.map((each, index) => (index === 0 ? { ...each, bonus: each.bonus - totalOf(bonuses) } : each));
  const added = adjustments.flatMap(({ what, dice: more }) => (what === "damage" ? more : []));
  const flat = totalFor(adjustments, "damage");
  const whole = dice.map((each, index) => (index === 0 ? { ...each, bonus: each.bonus + flat } : each));
  const { least, most, criticalBonus } = damageRange(
    [...whole, ...added.map((each) => ({ ...each, bonus: 0 }))],
    critical,
  );
  const drops = dice.some((each) => diceToThrow(each) > each.count);
  return {
    lines: [
      { label: t("QUINTE.daggerheart.damage.title"), value: plain.map(formula).join(" + ") },
      ...modifierLines([...bonuses, ...modifiersOf(adjustments, "damage")]),
      ...(drops ? [{ label: t("QUINTE.daggerheart.fields.damage.dropLowest"), value: "" }] : []),
      ...(criticalBonus > 0 ? [{ label: t("QUINTE.daggerheart.damage.critical"), value: signed(criticalBonus) }] : []),
    ],
    total: { label: t("QUINTE.daggerheart.roll.total"), value: least === most ? String(most) : `${least}–${most}` },
  };
}

function damageOf(
  values: Values,
  setup: DamageSetup,
  { dice, targets, adjustments }: Input,
  faces: number[][],
): Damage {
  const { critical, types, direct, stress, forcedSlots, condition, halved, reduction, save } = values;
  const { prior, second, healing } = setup;
  const own = dice.map(({ sides, bonus, dropLowest }, index) => {
    const roll = { sides, bonus, critical, dropLowest, faces: faces[index] ?? [] };
    return { ...roll, ...damageRoll(roll) };
  });
  const rolls = [...own, ...addedRolls(adjustments, critical)];
  const amount = Math.max(0, sum(rolls.map(({ total }) => total)));
  const hits = isHarmless(setup.strike) && amount === 0 ? [] : [{ amount, types, direct }];
  return {
    name: second ? t("QUINTE.daggerheart.team.tag") : values.name,
    rolls: [...(prior?.rolls ?? []), ...rolls],
    bonuses: [...(prior?.bonuses ?? []), ...bonusesOf(values, setup), ...modifiersOf(adjustments, "damage")],
    blow: { hits: [...(prior?.blow.hits ?? []), ...hits], stress, forcedSlots, condition, halved, reduction },
    rules: prior?.rules ?? settings.get(),
    targets,
    save,
    facts: prior?.facts ?? factsOf(setup) ?? undefined,
    healing: prior?.healing ?? healing,
  };
}

/** Rolls damage, or takes an announced amount, and posts it for its targets. */
export async function rollDamage(actor: DaggerheartCreature, setup: DamageSetup): Promise<Card | null> {
  const { strike, critical = false, targets: struck = [], announced, using, weapon, quick, link } = setup;
  const picker = withArea(targetPicker({ of: DaggerheartCreature, except: actor }), actor, using?.area);
  const { controls, more } = controlsOf(actor, setup);
  const plain = {
    direct: false,
    halved: false,
    stress: 0,
    forcedSlots: 0,
    reduction: 0,
    extraCount: 0,
    extraSides: 6,
    attackers: setup.attackers ?? 1,
  };
  const given = Object.fromEntries(Object.entries(setup.prior?.blow ?? {}).filter(([, value]) => value));
  const title = t(announced ? "QUINTE.daggerheart.damage.take" : "QUINTE.daggerheart.damage.title");
  const made = await askRoll<Values, Input>({
    scope: "daggerheart",
    title: titleWithTargets(`${strike.name || actor.ref.name} · ${title}`, announced ? [] : struck),
    ...(announced || isHarmless(strike) ? { confirm: t("QUINTE.core.dialog.confirm") } : {}),
    quick,
    atOnce: setup.atOnce,
    needs: needsOf(actor, weapon),
    abilities: {
      actor,
      using,
      situation(values) {
        const [facts, { self = [] }] = [factsOf(setup), actor.current.abilities.facts];
        const hidden = wasHidden(setup.attack) && { self: [...self, "hidden"] };
        const result = [...(facts?.result ?? []), ...values.types];
        const targets = picker.chosen(struck.length > 0 ? struck.map(({ uuid }) => uuid) : values.targets);
        return (facts ?? using) ? { facts: { roll: [], ...facts, ...hidden, result }, targets } : null;
      },
    },
    initial: { ...plain, ...given, ...strike, critical, targets: picker.initial },
    input: (values, { adjustments, own }) => ({
      adjustments,
      dice: diceOf(values, setup, (own && strikeOf(actor.current, own)) ?? strike, adjustments),
      targets: struck.length > 0 ? struck : picker.chosen(values.targets).map(({ ref }) => ref),
    }),
    view: (input, values) => ({
      controls: [...(struck.length > 0 ? [] : [picker.control]), ...controls],
      more,
      undecided: choosesType(setup),
      ...(announced || isHarmless(strike) ? {} : sumLines(input, values.critical, bonusesOf(values, setup))),
      notes: sideEffectNotes(values),
      refusal: values.types.length === 0 ? refuse("noType") : null,
      dice: input.dice.map((each) => ({ count: diceToThrow(each), sides: each.sides })),
    }),
  });
  if (!made) return null;
  const { values, input, dice } = made;
  const abilities = withoutStrike(made.abilities, using?.key);
  return postCard(damageCard, {
    actor,
    data: damageOf(values, setup, input, dice.faces),
    dice,
    abilities,
    link,
    distances: made.distances,
  });
}

/** Takes damage that the GM announced, such as a fall. It meets the same thresholds and the same armour choice. */
export function sufferDamage(actor: DaggerheartCreature): Promise<Card | null> {
  return rollDamage(actor, { strike: FLAT, targets: [actor.ref], announced: true });
}

/** Adds a source to a damage card. The sum takes the card's place, so that it meets the thresholds once. */
export function addSource(actor: DaggerheartCreature, card: Card<Damage>): Promise<Card | null> {
  const prior = card.data;
  return rollDamage(actor, {
    strike: { ...FLAT, name: prior.name },
    prior,
    targets: prior.targets,
    link: card.replace(),
  });
}

/** Rolls the damage of a weapon, of bare hands or of a standard attack, with no attack roll. */
export async function rollWeaponDamage(
  actor: DaggerheartCreature,
  { itemId }: DaggerheartActionArgs["damage"],
  { quick }: ActionContext,
): Promise<Card | null> {
  if (actor instanceof DaggerheartCharacter) {
    const weapon = actor.weapon(itemId);
    const refusal = itemId && !weapon ? refuse("noItem") : actor.cannotAct();
    return refusal
      ? notifyRefusal(refusal, "daggerheart")
      : rollDamage(actor, { strike: actor.strike(weapon), weapon, quick });
  }
  return actor instanceof DaggerheartAdversary ? rollDamage(actor, { strike: actor.strike, quick }) : null;
}
