import { integer } from "../../../core/rules/check.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { field, type ValueOf } from "../../../core/rules/schema.ts";
import type { Body, Vitals } from "./body.ts";
import { HANDS, wayOf, type Arm, type Mode, type Way } from "./gear.ts";
import { setting, type RddSettings } from "./settings.ts";

/** The phases of a round, in order. */
export const PHASES = ["magie", "tir", "lancer", "melee", "mains", "mouvement"] as const;
/** One phase of a round. */
export type Phase = (typeof PHASES)[number];

/** Gives the phase in which a weapon acts. */
export function phaseOf(arm: Arm): Phase {
  return arm.id === HANDS ? "mains" : wayOf(arm);
}

/** Gives the number that the d6 of initiative is added to. */
export function initiativeFactor({ characteristic, level }: { characteristic: number; level: number }): number {
  return Math.floor(integer("characteristic", characteristic, 0) / 2) + integer("level", level);
}

/** What can be done in a round. */
// prettier-ignore
export const ACT_KINDS = ["attack", "parry", "dodge", "bonus", "move", "run", "draw", "aid", "dream", "spell", "attune", "struggle"] as const;

/** Something done in a round. `bonus` is the action that a rapidité gives. */
export const ACT = field.object({
  id: field.id(),
  round: field.id(),
  kind: field.choice("QUINTE.rdd.acts", ACT_KINDS),
  /** A weapon's id, or the name of a spell that takes effect next round. */
  weapon: field.id(),
  foe: field.id(),
  libre: field.int(),
  penalty: field.int(),
  tactic: field.id(),
  /** A defence that was a particulière. */
  keen: field.bool(),
  /** A dodge that a particulière gave, or a round that began in the TMR. */
  extra: field.bool(),
});

/** Something done in a round. */
export type Act = ValueOf<typeof ACT>;

/** What each tactic adds to the attack and to its damage. */
export const TACTICS = {
  none: { hit: 0, damage: 0 },
  charge: { hit: 4, damage: 2 },
  feinte: { hit: 1, damage: 1 },
  empoignade: { hit: 0, damage: 0 },
};
/** One tactic of a melee attack. */
export type Tactic = keyof typeof TACTICS;

function ofKind(acts: readonly Act[], ...kinds: Act["kind"][]): Act[] {
  return acts.filter(({ kind }) => kinds.includes(kind));
}

/** Counts the attacks or parries that a weapon still has this round. */
export function actionsLeft(acts: readonly Act[], weapon: string): number {
  const own = acts.filter((act) => act.weapon === weapon);
  return 1 + ofKind(own, "bonus").length - ofKind(own, "attack", "parry").filter(({ keen }) => !keen).length;
}

/** Tells whether someone charged this round. */
export function hasCharged(acts: readonly Act[]): boolean {
  return acts.some(({ tactic }) => tactic === "charge");
}

/** Gives an attack's malus and any refusal, from the round so far. `tied` is the first attack of a two-weapon pair. */
export function attackTerms(
  acts: readonly Act[],
  { weapon, foe, libre }: Pick<Act, "weapon" | "foe" | "libre">,
): { penalty: number; tied?: Act; refusal: Refusal | null } {
  const attacks = ofKind(acts, "attack");
  const earlier = attacks.find((act) => act.weapon === weapon);
  const tied = earlier ? undefined : attacks[0];
  const reasons: [boolean, Refusal][] = [
    [ofKind(acts, "move", "run", "draw", "aid", "dream", "struggle").length > 0, refuse("busy")],
    [actionsLeft(acts, weapon) <= 0, refuse("weaponUsed")],
    [!earlier && new Set(attacks.map((act) => act.weapon)).size > 1, refuse("thirdWeapon")],
    [!!tied && (tied.foe !== foe || tied.libre !== libre), refuse("sameMove", { libre: tied?.libre ?? 0 })],
  ];
  return { penalty: tied ? -5 : (earlier?.penalty ?? 0), tied, refusal: firstRefusal(reasons) };
}

/** Gives the first refusal whose condition holds. */
export function firstRefusal(reasons: readonly [holds: boolean, refusal: Refusal][]): Refusal | null {
  return reasons.find(([holds]) => holds)?.[1] ?? null;
}

/** Counts the dodges that a level of Esquive allows in a round. */
export function dodgesAllowed(level: number, settings: RddSettings = {}): number {
  return setting(settings, "dodgeRule") === "book" ? 1 : 1 + Math.floor(Math.max(0, integer("level", level)) / 3);
}

/** Gives a dodge's malus and any refusal, from the round so far. `extra` is true when a particulière gave it. */
export function dodgeTerms(
  acts: readonly Act[],
  { level, foe, way }: { level: number; foe: string; way: Way },
  settings: RddSettings = {},
): { penalty: number; extra: boolean; refusal: Refusal | null } {
  const dodges = ofKind(acts, "dodge");
  const usual = dodges.filter(({ extra }) => !extra);
  const gift = dodges.filter(({ keen }) => keen)[dodges.length - usual.length];
  const house = setting(settings, "dodgeRule") === "house";
  const most = hasCharged(acts) ? 1 : dodgesAllowed(level, settings);
  const refusal = firstRefusal([
    [way === "tir", refuse("noDodgingShots")],
    [!gift && usual.length >= most, refuse("noDodgeLeft", { most })],
    [!gift && usual.some((act) => act.foe === foe), refuse("sameAttacker")],
  ]);
  return { penalty: gift?.penalty ?? (house ? 0 - 3 * usual.length : 0), extra: !!gift, refusal };
}

/** What a defender needs to know of the weapon that comes. */
export type Threat = Pick<Arm, "skill" | "parry" | "lethal">;

/** Tells how many times a parry's chance is halved, or why there is no parry. */
export function parryTerms(guard: Pick<Arm, "skill" | "parry">, threat: Threat): { halvings: number } | Refusal {
  const [own, other] = [guard.parry, threat.parry ?? ""];
  if (own === "boucliers") return { halvings: 0 };
  if (wayOf(threat) !== "melee" || threat.skill === "fleau") return refuse("shieldOnly");
  if (!own || guard.skill === "fleau" || wayOf(guard) !== "melee") return refuse("cannotParry");
  if (own === "mains" && threat.lethal) return refuse("bareHands");
  const both = (pattern: RegExp): boolean => pattern.test(own) && pattern.test(other);
  const matched = own === other || both(/^epees/) || both(/^(dagues|epeesCourtes)$/);
  return { halvings: Number(own === "haches" || own === "hast" || !matched) };
}

/** A particulière that an attack may choose. */
export type Edge = "force" | "finesse" | "rapidite";

/** Lists the particulières that an attack may choose from. */
export function edges(arm: Pick<Arm, "skill" | "rapide">, libre: number, tactic: Tactic): Edge[] {
  const bold = wayOf(arm) === "melee" && libre <= -1;
  const open = {
    force: tactic !== "empoignade",
    finesse: bold || tactic === "empoignade",
    rapidite: bold && arm.rapide,
  };
  return (Object.keys(open) as Edge[]).filter((edge) => open[edge]);
}

/** The malus of a missile for what its target is doing. */
export const ACTIVITIES = { still: 0, active: -3, moving: -4, zigzag: -5 };

/** Gives the malus of a range, or refuses a shot beyond the extreme one. */
export function rangeModifier(
  { short, medium, extreme }: NonNullable<Mode["range"]>,
  metres: number,
): number | Refusal {
  if (metres > extreme) return refuse("outOfRange", { extreme });
  return metres <= short ? 0 : metres <= medium ? -3 : -5;
}

/** Gives the modifier of a missile for its target's Taille. */
export function sizeModifier(taille: number): number {
  return [-8, -4, -2, 0, 2][[1, 3, 5, 15, 20].findIndex((top) => taille <= top)] ?? 4;
}

/** Gives a weapon's damage, with the +dom that its use allows. */
export function weaponDamage(arm: Pick<Arm, "skill" | "damage">, dom: number): number {
  const way = wayOf(arm);
  return arm.damage + (way === "melee" ? dom : way === "tir" ? 0 : Math.max(0, Math.min(dom, arm.damage)));
}

/** How surprised a fighter is. */
export type Surprise = "none" | "demi" | "totale";

/** Lists the causes of someone's surprise. `held` is true when an opponent's hold restrains them. */
export function surpriseCauses(
  { stunned, shaken, states }: Pick<Body, "stunned" | "shaken" | "states">,
  { held = false, dreaming = false } = {},
): string[] {
  return [
    stunned > 0 && "stunned",
    shaken > 0 && "shaken",
    states.includes("prone") && "prone",
    (held || states.includes("restrained")) && "restrained",
    dreaming && "dreaming",
  ].filter((cause) => cause !== false);
}

/** Tells whether someone cannot see a blow coming at all. */
export function isHelpless({ states }: Pick<Body, "states">, { unconscious }: Vitals): boolean {
  return unconscious || states.includes("blind");
}

/** Gives the surprise that a number of causes come to. */
export function surpriseFrom(causes: number, helpless: boolean): Surprise {
  return helpless || causes > 1 ? "totale" : causes === 1 ? "demi" : "none";
}

/** What a target's surprise adds to the attack and to its damage. */
export const SURPRISES = { none: { hit: 0, damage: 0 }, demi: { hit: 0, damage: 1 }, totale: { hit: 6, damage: 10 } };

/** Gives the exact chance that a blow lands. A particulière is taken as finesse where that is open. */
export function landingChance(
  attack: { success: number; particuliere: number },
  defence: { plain: number; finesse: number },
): number {
  return (attack.success - attack.particuliere) * (1 - defence.plain) + attack.particuliere * (1 - defence.finesse);
}
