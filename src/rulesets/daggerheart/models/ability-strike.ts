// An ability's damage, and what comes with it, is played on the damage card. These turn its outcomes into a strike.
import type { Played } from "../../../core/models/played.ts";
import type { Outcome } from "../../../core/rules/abilities/ability.ts";
import { modifiersOf, totalFor, type Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import type { Landing, Play } from "../../../core/rules/abilities/play.ts";
import { totalOf } from "../../../core/rules/modifier.ts";
import { withProficiency } from "../rules/abilities.ts";
import { TRAITS } from "../rules/equipment.ts";
import { CONDITIONS } from "../rules/harm.ts";
import type { DaggerheartCreature } from "./creature.ts";
import { damageStrike } from "./damage-strike.ts";
import type { Save, Strike } from "./strike.ts";

const HARMLESS = { count: 0, sides: 1, bonus: 0, types: ["physical"] } satisfies Partial<Strike>;

/** Tells whether an outcome is this impact, on the targets of a success. */
export function lands({ kind, what, to, on }: Pick<Outcome, "kind" | "what" | "to" | "on">, impact: string): boolean {
  return kind === "impact" && what === impact && to === "targets" && on === "success";
}

/** Picks the landings that the damage card plays. With no damage and no reaction roll, each has a row of its own. */
function partsOf({ landings, resist }: Play, armed: boolean): Partial<Record<string, Landing>> {
  const [damage, stress, slots] = ["damage", "markStress", "markArmor"].map((impact) =>
    // The damage card throws no dice but those of damage.
    landings.find((each) => lands(each, impact) && (impact === "damage" || !each.amount?.dice.length)),
  );
  const condition = landings.find(
    ({ kind, to, on, lasting }) => kind === "condition" && to === "targets" && on === "success" && !lasting,
  );
  return armed || damage || (resist && (stress ?? slots ?? condition)) ? { damage, stress, slots, condition } : {};
}

/** Gives the Difficulty of resisting a creature: the one that is set, else an adversary's own, which is its secret. */
export function resistedAt(actor: DaggerheartCreature | null, set?: number): Pick<Save, "difficulty" | "secret"> {
  const isOwn = set === undefined && actor?.defence.kind === "difficulty";
  return isOwn ? { difficulty: actor.defence.value, secret: actor.ref.uuid } : { difficulty: set ?? null };
}

/** Gives what one use of an ability does on the damage card, if anything. Its damage adds to a `weapon`'s. */
export function strikeOf(actor: DaggerheartCreature, played: Play, weapon: Strike | null = null): Strike | null {
  const parts = partsOf(played, !!weapon);
  if (Object.keys(parts).length === 0) return null;
  const { name, resist } = played;
  const { damage, stress, slots, condition } = parts;
  const { amount, options } = damage ?? {};
  const own = amount ? damageStrike(actor, { name, amount, options }) : { name, ...HARMLESS };
  const trait = TRAITS.find((id) => resist?.what.includes(id)) ?? "agility";
  return {
    ...(weapon ? { ...weapon, bonus: weapon.bonus + (amount?.value ?? 0), extra: amount?.dice } : own),
    stress: Math.max(0, (weapon?.stress ?? 0) + (stress?.amount?.value ?? 0)),
    forcedSlots: Math.max(0, (weapon?.forcedSlots ?? 0) + (slots?.amount?.value ?? 0)),
    condition: CONDITIONS.find((id) => id === condition?.what) ?? null,
    save: resist ? { trait, half: !!options?.includes("half"), ...resistedAt(actor, resist.difficulty) } : null,
  };
}

/** Adds to a strike the damage and the Proficiency that some abilities give it. */
export function withAdded(strike: Strike, adjustments: readonly Adjustment[]): Strike {
  const [bonuses, more] = [modifiersOf(adjustments, "damage"), totalFor(adjustments, "proficiency")];
  const dice = adjustments.flatMap((each) => (each.what === "damage" ? each.dice : []));
  if (bonuses.length + dice.length === 0 && more === 0) return strike;
  return {
    ...strike,
    count: withProficiency(strike.count, adjustments),
    bonus: strike.bonus + totalOf(bonuses),
    bonuses: [...(strike.bonuses ?? []), ...bonuses],
    extra: [...(strike.extra ?? []), ...dice],
  };
}

/** Takes out of the use of this key what its strike plays. Core's roll to resist stays if other outcomes need it. */
export function withoutStrike(plays: readonly Played[], key: string | undefined, armed = false): Played[] {
  return plays.map((played) => {
    const parts = played.key === key ? Object.values(partsOf(played, armed)) : [];
    if (parts.length === 0) return played;
    const landings = played.landings.filter((each) => !parts.includes(each));
    return { ...played, landings, resist: landings.some(({ to }) => to === "targets") ? played.resist : undefined };
  });
}
