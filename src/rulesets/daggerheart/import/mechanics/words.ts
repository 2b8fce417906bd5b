// The builders in which the table is written. Each gives a part of an ability.
import type { LATER, PERIODS, RECEIVERS, Tokens, WHENS, WHOSE } from "../../../../core/rules/abilities/ability.ts";
import type { Moment } from "../../../../core/rules/moments.ts";
import { ATTACK_ROLL, SPELLCAST, WEAPON_ATTACK, type ADJUSTMENTS } from "../../rules/abilities.ts";
import { TRAITS, type Trait } from "../../rules/equipment.ts";
import type { Condition } from "../../rules/harm.ts";
import { LAST_ROLL, merged, type Doing, type Part } from "./entry.ts";

type Amount = number | string;
type Period = (typeof PERIODS)[number];
type Builder = (...parts: (Part | string)[]) => Part;

/** Joins parts that several abilities share. */
export const all: Builder = (...parts) => merged(parts);

// When an ability comes into play.

/** Starts an ability that comes into play at a stage or a moment. */
export function at(when: (typeof WHENS)[number], ...first: Part[]): Builder {
  return (...parts) => merged([{ when }, ...first, ...parts]);
}
const test =
  (on: string) =>
  (...values: string[]): Part => ({ if: [{ on, values }] });
export const roll = test("roll");
export const result = test("result");
export const success = result("success");
export const failure = result("failure");

export const use = at("use");
export const always = at("always");
export const toggle = at("switch");
export const before = at("beforeRoll");
export const after = at("afterRoll");
export const targeted = at("targeted", roll("attack"));
export const harmed = at("damage");
export const afterHit = at("afterRoll", roll("attack"), success);
export const afterDamage = at("afterRoll", roll("damage"));
export const afterCritical = at("afterRoll", roll("attack"), result("critical"));
/** Follows from the roll of the entry's ability before it, whatever its result. */
export const afterIt = at("afterRoll", roll(LAST_ROLL));
/** Follows from that roll's success, which is how a cost or a limit is taken only then. */
export const onSuccess = at("afterRoll", roll(LAST_ROLL), success);
export const whose = (who: (typeof WHOSE)[number]): Part => ({ whose: who });
export const named = (name: string): Part => ({ name });

// Its conditions.

export const score = test("score");
export const self = test("self");
export const target = test("target");
export const equipped = test("equipped");
/** Leaves a condition to the table. Its few words are ours. */
export const judged = test("judged");
export const withItem = test("withItem")();
export const melee = test("range")("melee");
export const least = (value: string, bound: Amount = 1): Part => test("atLeast")(value, String(bound));
export const not = (part: Part): Part => ({ if: part.if?.map((each) => ({ ...each, not: true })) });
export const hasTokens = least("tokens");
export const wounds = least("marks");

// Its cost, its limit and its rolls.

const pays =
  (track: string) =>
  (count = 1): Part => ({ cost: { [track]: count } });
export const hope = pays("hope");
export const stress = pays("stress");
export const armor = pays("armor");
export const fear = pays("fear");
export const token = pays("tokens")();
export const consumed = pays("quantity")();
/** Lets the cost be paid several times at once. Amounts read the number as `times`. */
export const upTo = (most: Amount): Part => ({ repeat: String(most) });
export const anyHope = all(hope(), upTo("hope"));
export const anyStress = all(stress(), upTo("stressLeft"));
export const anyTokens = all(token, upTo("tokens"));
export const per = (period: Period | "", max = 1): Part => ({ uses: { max, per: period } });

const rolls =
  (...what: string[]) =>
  (difficulty: number | null = null): Part => ({ roll: { what, difficulty } });
export const cast = rolls(SPELLCAST);
export const rollOf = (trait: Trait, difficulty?: number): Part => rolls(trait)(difficulty);
export const reaction = (...what: string[]): Part => rolls("reaction", ...what)();
export const weaponAttack = rolls(WEAPON_ATTACK)();
export const attackRoll = (...trait: Trait[]): Part => rolls(ATTACK_ROLL, ...trait)();
export const resist = (difficulty: Amount): Part => ({ resist: { what: [], difficulty: String(difficulty) } });

/** Gives the item tokens that start at their maximum. Abilities that share a limit of use each spend one. */
export function supply(max: Amount, period: Period | "", sides = ""): { tokens: Partial<Tokens> } {
  return { tokens: { max: String(max), per: period, sides } };
}
/** Gives the item tokens that start at none. */
export function counter(max: Amount = "", period: Period | "" = ""): { tokens: Partial<Tokens> } {
  return { tokens: { max: String(max), per: period, full: false } };
}

// What it does. Harm goes to the targets, and the rest to its owner, unless `to` says otherwise.

const does = (doing: Doing): Part => ({ outcomes: [doing] });
function each(change: Doing, parts: Part[]): Part {
  const part = merged(parts);
  return { ...part, outcomes: part.outcomes?.map((outcome) => ({ ...outcome, ...change })) };
}
export const to = (who: (typeof RECEIVERS)[number], ...parts: Part[]): Part => each({ to: who }, parts);
export const them = (...parts: Part[]): Part => to("targets", ...parts);
export const me = (...parts: Part[]): Part => to("self", ...parts);
export const on = (outcome: string, ...parts: Part[]): Part => each({ on: outcome }, parts);
export const until = (ends: Moment | Moment[], ...parts: Part[]): Part => each({ until: [ends].flat() }, parts);

/** Gives the builder of one of the vocabulary's impacts. */
export function impact(what: string, receiver = "self"): (amount?: Amount, ...options: string[]) => Part {
  return (amount = "", ...options) => does({ what, amount: String(amount), options, to: receiver });
}
const damage = impact("damage", "targets");
export const magic = (amount: Amount, ...options: string[]): Part => damage(amount, "magic", ...options);
export const physical = (amount: Amount, ...options: string[]): Part => damage(amount, "physical", ...options);
export const clearHp = impact("clearHitPoints");
export const clearStress = impact("clearStress");
export const clearArmor = impact("clearArmor");
export const gainHope = impact("gainHope");
export const markHp = impact("markHitPoints", "targets");
export const markStress = impact("markStress", "targets");
export const loseHope = impact("loseHope");
export const gainFear = impact("gainFear");
export const loseFear = impact("loseFear");
export const toVault = impact("toVault")();
export const riskVault = impact("riskVault");
export const sameDamage = (...options: string[]): Part => impact("sameDamage", "targets")("", ...options);
export const leaveHp = impact("leaveHitPoints");
export const tableRoll = impact("roll");
export const end = (name: string): Part => does({ what: "endEffect", name });
export const tokens = (amount: Amount): Part => does({ kind: "tokens", amount: String(amount) });
export const dropTokens = tokens("-tokens");
const condition = (what: Condition, receiver: string): Part => does({ kind: "condition", what, to: receiver });
export const vulnerable = condition("vulnerable", "targets");
export const restrained = condition("restrained", "targets");
export const hidden = condition("hidden", "self");
export const cure = (what: Condition): Part => does({ kind: "cure", what });

/** Changes the roll or the harm at hand. */
export function adjust(what: keyof typeof ADJUSTMENTS, amount: Amount = "", ...options: string[]): Part {
  return does({ kind: "adjust", what, amount: String(amount), options });
}
export const bonus = (amount: Amount): Part => adjust("bonus", amount);
export const extra = (amount: Amount): Part => adjust("damage", amount);
export const ease = (amount: Amount = 1, ...options: string[]): Part => adjust("severity", amount, ...options);
export const advantage = adjust("advantage");
export const reroll = adjust("reroll");
export const negate = adjust("negate");
export const d20Hope = adjust("hopeDie", 20);

/** Adds to scores, by their paths in `system`. */
export function boost(changes: Record<string, Amount>, type = "add"): Part {
  const listed = Object.entries(changes).map(([path, value]) => ({
    key: `system.${path}`,
    type,
    value: String(value),
  }));
  return does({ kind: "effect", changes: listed });
}
export const thresholds = (amount: Amount): Part => boost({ "thresholds.major": amount, "thresholds.severe": amount });
export const everyTrait = (amount: Amount): Part =>
  boost(Object.fromEntries(TRAITS.map((trait) => [`traits.${trait}`, amount])));
/** Keeps conditions off while it lasts. */
export const immuneTo = (...conditions: Condition[]): Part =>
  boost(Object.fromEntries(conditions.map((id) => [`conditions.${id}`, "false"])), "override");
/** Leaves on the targets an effect with a name and no change, which other abilities can test. */
export const mark = (name: string): Part => does({ kind: "effect", name, to: "targets" });
/** Names the effect that an outcome leaves. */
export const as = (name: string, part: Part): Part => each({ name }, [part]);

function granting(later: (typeof LATER)[number], given: Part[]): Part {
  const [{ when, label, if: tests = [], outcomes = [] } = {}, ...others] = given;
  const [outcome, ...more] = outcomes;
  const isImposed = when === "always" && others.length === 0;
  const often = later === "one" && isImposed ? "next" : later;
  // One plain change to a roll needs no ability of its own, and so reads better.
  const isPlain =
    isImposed && !label && more.length === 0 && tests.length < 2 && tests.every(({ on }) => on === "roll");
  return isPlain && outcome?.kind === "adjust"
    ? does({ ...outcome, later: often, rolls: tests[0]?.values ?? [] })
    : does({ kind: "grant", later: often, grants: given });
}
/** Gives abilities for as long as the outcome lasts. */
export const grant = (...given: Part[]): Part => granting("every", given);
/** Gives abilities, of which one may be used once. */
export const grantOnce = (...given: Part[]): Part => granting("one", given);

// Amounts and abilities that many entries share.

/** Is more than any track holds. */
export const ALL = 99;
/** Gives as many dice as the Proficiency, such as `prof("d8+2")`. */
export const prof = (dice: string): string => `(proficiency)${dice}`;
export const WEAPON_DAMAGE = prof("d(weaponDie) + weaponBonus");
/** Takes an ally's damage in their place. */
export const intercept = all(whose("ally"), negate, me(sameDamage()));
/** Offers advantage on the rolls that the table judges to fit. */
export const advantageOn = (what: string, ...parts: Part[]): Part => before(judged(what), ...parts, advantage);
/** Makes one ability for each choice. */
export function oneOf(shared: Part, choices: Record<string, Part>): Part[] {
  return Object.entries(choices).map(([label, choice]) => all(shared, label, choice));
}
/** Makes one ability for each trait. */
export function anyTrait(make: (trait: Trait) => Part): Part[] {
  return TRAITS.map((trait) => all(make(trait), trait.charAt(0).toUpperCase() + trait.slice(1)));
}
export const HOPE_OR_STRESS = { Hope: gainHope(1), Stress: clearStress(1) };
/** Gives the choice between Hit Points and Stress to clear on the targets. */
export function healThem(hitPoints: Amount, stressed = hitPoints): Record<string, Part> {
  return { HP: them(clearHp(hitPoints)), Stress: them(clearStress(stressed)) };
}
/** Gives an ally a Help die of another size, or for another price. */
export const helpDie = (sides: number, ...parts: (Part | string)[]): Part =>
  before(whose("ally"), roll("action"), ...parts, bonus(`1d${sides}`));
/** Lowers the severity in place of an armour slot, on a lucky die. */
export const spareArmor = (dice: string, reading: string, ...parts: Part[]): Part =>
  harmed(least("armorLeft"), wounds, ...parts, ease(dice, reading));
/** Lets its bearer take, on each of their actions, the damage of a condition that lingers. */
export const lingers = (name: string, harm: Part): Part =>
  as(name, them(grant(after(named(name), roll("action", "attack"), me(harm)))));
export const EITHER_DIE = { "Hope Die": adjust("rerollHope"), "Fear Die": adjust("rerollFear") };
/** These two need no duration: the next downtime moves, or the next recall, use them up. */
export const EXTRA_MOVE = boost({ "bonuses.downtime": 1 });
export const FREE_RECALL = boost({ "bonuses.recall": ALL });
