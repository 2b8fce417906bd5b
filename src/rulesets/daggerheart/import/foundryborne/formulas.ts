// Reads the peer's formulas and its damage, which it has stored in three shapes.
import type { PeerDocument } from "../../../../core/import/peers/document.ts";
import type { PeerFields } from "../../../../core/import/peers/fields.ts";
import { amountOf } from "../../../../core/rules/abilities/formula.ts";
import { getAt } from "../../../../core/rules/paths.ts";
import { isRefusal } from "../../../../core/rules/refusal.ts";
import type { DamageType } from "../../rules/damage.ts";
import { TRAITS } from "../../rules/equipment.ts";
import { textsAt } from "./scope.ts";

/** Our name for each number that the peer's formulas read. */
const SCORES: Record<string, string> = {
  ...{ prof: "proficiency", proficiency: "proficiency", cast: "spellcast", spellcastModifier: "spellcast" },
  ...{ tier: "tier", level: "level", "levelData.level.current": "level", scale: "times", partySize: "party" },
  ...{ armorScore: "armorScore", "armorScore.max": "armorScore", "resources.hope.value": "hope" },
  ...{ "resources.hitPoints.value": "hitPoints", "resources.stress.value": "stress", "item.resource.value": "tokens" },
  ...Object.fromEntries(TRAITS.map((id) => [`traits.${id}.value`, id])),
};
const ANY_SCORES = Object.fromEntries(Object.values(SCORES).map((name) => [name, 1]));
/** The peer writes a number of dice right against them, as in `@profd8`. */
const REFERENCE = /(ITEM\.|ORIGIN\.)?@(?:system\.)?([a-z][a-z.]*?)(?=d\d|[^a-z.]|$)/gi;

/** Translates a formula. Undefined if it reads a number or uses a notation that Quinte lacks. */
export function formulaOf(given: unknown, item: PeerDocument): string | undefined {
  if (typeof given !== "string" && typeof given !== "number") return undefined;
  const formula = String(given)
    .trim()
    .replace(/^\+/, "")
    .replace(REFERENCE, (whole, holder: string | undefined, path: string) => {
      if (holder === "ITEM.") return path === "tier" ? String(Number(getAt(item.source, "system.tier"))) : whole;
      return Object.hasOwn(SCORES, path) ? `(${SCORES[path] ?? ""})` : whole;
    })
    .replace(/(?<![\w])\((\w+)\)(?!d)/g, "$1");
  const amount = formula === "" || formula.includes("@") ? null : amountOf(formula, ANY_SCORES);
  if (!amount || isRefusal(amount)) return undefined;
  return /[a-z]/i.test(formula) ? formula : String(amount.value);
}

/** Reads dice as the peer's formula for them. */
export function diceAt(value: PeerFields): string {
  value.ignore("");
  if (value.bool("custom.enabled")) return value.text("custom.formula");
  const multiplier = value.text("multiplier") || "flat";
  const count = multiplier === "flat" ? (value.int("flatMultiplier") ?? 1) : `@${multiplier}`;
  const bonus = value.int("bonus") ?? 0;
  return count === 0 ? String(bonus) : `${count}${value.text("dice") || "d6"}${bonus > 0 ? "+" : ""}${bonus || ""}`;
}

/** Holds what an action does to one track. */
export interface DamagePart {
  track: string;
  /** In the peer's notation. */
  formula: string;
  /** The other formula: a horde's once it is thinned, or that of a roll with Fear. */
  other: string;
  types: DamageType[];
  direct: boolean;
  /** It goes against thresholds, where the others mark their track. */
  isDamage: boolean;
  fields: PeerFields;
}

/** Reads the damage or the healing of an action. */
export function damageOf(action: PeerFields): DamagePart[] {
  const main = action.records("damage").filter(({ key }) => key === "main");
  const listed = [...main, ...action.records("damage.parts")];
  const isDirect = action.bool("damage.direct");
  return [...listed, ...action.records("damage.resources")].map((fields) => {
    const track = fields.text("applyTo") || "hitPoints";
    const types = textsAt(fields, "type").map((type): DamageType => (type === "magical" ? "magic" : "physical"));
    const formula = diceAt(fields.at("value"));
    fields.ignore("base", "itemId");
    return {
      ...{ track, formula, types, fields },
      other: fields.peek("valueAlt") ? diceAt(fields.at("valueAlt")) : "",
      direct: fields.bool("direct") || isDirect,
      isDamage: track === "hitPoints" && listed.includes(fields) && (types.length > 0 || !/^\d+$/.test(formula)),
    };
  });
}
