// Herbs, potions and healing by magic.
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { comeDown, currentReve, UNITS, vitals, WOUNDS, type Body, type Remedy, type Wound } from "./body.ts";
import { easeFatigue } from "./recovery.ts";
import { check, type Script, type ScriptContext } from "./script.ts";

/** Counts the brins in a full dose. A remedy or a potion is counted in doses. */
export function fullDose({ use, bonus, potion }: Pick<Remedy, "use" | "bonus" | "potion">): number {
  return potion || use === "remede" ? 1 : Math.max(1, (use === "repos" ? 7 : 12) - bonus);
}

/** Gives what one dose takes from the bag, and its bonus. Each missing brin lowers the bonus. */
export function dose({ use, bonus, quantity, potion, name }: Remedy): { used: number; bonus: number } | Refusal {
  const needed = fullDose({ use, bonus, potion });
  const used = Math.min(needed, quantity);
  const left = bonus - (needed - used);
  return used > 0 && left > 0 ? { used, bonus: left } : refuse("tooFewBrins", { name });
}

/** Sorts wounds from the worst down. */
export function worstFirst(wounds: readonly Wound[]): Wound[] {
  return [...wounds].sort((a, b) => WOUNDS[b.level].weight - WOUNDS[a.level].weight);
}

/** Spends a potion's points on illness, then wounds, then PV, never in part. It gives the points used. */
export function healByMagic(draft: Body, points: number): number {
  let left = points;
  const pay = (cost: number): boolean => {
    if (cost > left) return false;
    left -= cost;
    return true;
  };
  draft.ills = draft.ills.filter(({ malignite }) => !pay(malignite));
  const healed = draft.ills.length > 0 ? [] : worstFirst(draft.wounds).filter(({ level }) => pay(WOUNDS[level].weight));
  draft.wounds = draft.wounds.filter((wound) => !healed.includes(wound));
  while (draft.ills.length + draft.wounds.length === 0 && draft.pvLost > 0 && pay(2)) draft.pvLost -= 1;
  return points - left;
}

/** Spends a rest potion's points on fatigue, counted or not. It gives the points used. */
function restByMagic(draft: Body, points: number): number {
  const { fatigue, marchFatigue } = draft;
  easeFatigue(draft, fatigue - points);
  draft.marchFatigue = Math.max(0, marchFatigue - points);
  return Math.max(fatigue - draft.fatigue, marchFatigue - draft.marchFatigue);
}

/** Tells whether a remedy is the one that an illness asks for. */
export function cures({ name }: Pick<Remedy, "name">, cure: string): boolean {
  return cure === "" || cure.trim().toLowerCase() === name.trim().toLowerCase();
}

function plainDose(draft: Body, remedy: Remedy, bonus: number): boolean {
  const { use } = remedy;
  const ill = draft.ills.find(({ kind, cure }) => (use === "remede" ? cures(remedy, cure) : kind === "poison"));
  const [wound] = worstFirst(draft.wounds);
  if (use === "vie" && draft.pvLost > 0 && !draft.tonic) draft.tonic = true;
  else if (use === "repos" && draft.fatigue > draft.peLost) easeFatigue(draft, draft.fatigue - bonus);
  else if (use === "repos" && draft.marchFatigue > 0) draft.marchFatigue = Math.max(0, draft.marchFatigue - bonus);
  else if (ill && (use === "remede" || use === "soin")) {
    ill.remedy = Math.max(ill.remedy, use === "soin" ? Math.floor(bonus / 2) : bonus);
  } else if (wound && use === "soin" && remedy.potion) wound.herb = Math.max(wound.herb, bonus);
  // A refusal would tell for free which remedy an unknown illness needs.
  else return use === "remede" && draft.ills.some(({ veiled }) => veiled);
  return true;
}

/** Makes a patient take one dose. A plain one that would do nothing is refused. */
export function* takeRemedy(draft: Body, remedy: Remedy, context: ScriptContext): Script<Refusal | null> {
  const taken = dose(remedy);
  if (isRefusal(taken)) return taken;
  if (vitals(draft, context.settings).dead) return refuse("tooLate");
  const reve = currentReve(draft);
  if (!remedy.potion || remedy.reve === 0)
    return plainDose(draft, remedy, taken.bonus) ? null : refuse("noUse", { name: remedy.name });
  if ((yield* check(context, { code: "resist" }, { characteristic: reve, adjustment: -8 })).success) {
    context.log.push({ code: "resisted" });
    plainDose(draft, remedy, taken.bonus);
    return null;
  }
  const points = taken.bonus * remedy.reve;
  const used = remedy.use === "repos" ? restByMagic(draft, points) : healByMagic(draft, points);
  if (reve > 0) draft.reveLost += 1;
  if (used > 0 || reve === 1) {
    if (!draft.states.includes("asleep")) draft.states.push("asleep");
    comeDown(draft);
  }
  draft.forcedSleep = Math.max(draft.forcedSleep, 5 * used * UNITS.minute);
  context.log.push({ code: "potion", n: 5 * used });
  return null;
}
