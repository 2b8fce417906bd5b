import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { comeDown, currentReve, vitals, WOUNDS, type Body, type Remedy, type Wound } from "./body.ts";
import { easeFatigue } from "./recovery.ts";
import { check, type Scene, type Script } from "./script.ts";
import type { Result } from "./test.ts";

/** A wound that is not yet treated takes first aid; after that, soins complets. */
export function careDifficulty({ level, treated, botches }: Wound): number {
  return -WOUNDS[level].weight - (treated ? 0 : botches);
}

export function firstAid(
  wound: Wound,
  { taskPoints, quality }: Pick<Result, "taskPoints" | "quality">,
): Wound | Refusal {
  if (wound.treated) return refuse("alreadyTreated");
  const aid = wound.aid + taskPoints;
  const botches = wound.botches + Number(quality === "echecTotal");
  return { ...wound, aid, botches, treated: aid >= WOUNDS[wound.level].weight };
}

export function fullCare(wound: Wound, { taskPoints }: Pick<Result, "taskPoints">, herb: number): Wound | Refusal {
  if (!wound.treated) return refuse("firstAidFirst");
  return { ...wound, care: Math.max(0, taskPoints), herb: Math.max(wound.herb, herb) };
}

/** What one dose takes from the bag, and gives. Each missing brin lowers the bonus. */
export function dose({ use, bonus, quantity, potion, name }: Remedy): { used: number; bonus: number } | Refusal {
  const needed = potion || use === "remede" ? 1 : Math.max(1, (use === "repos" ? 7 : 12) - bonus);
  const used = Math.min(needed, quantity);
  const left = bonus - (needed - used);
  return used > 0 && left > 0 ? { used, bonus: left } : refuse("tooFewBrins", { name });
}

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

function cures({ name }: Remedy, cure: string): boolean {
  return cure === "" || cure.trim().toLowerCase() === name.trim().toLowerCase();
}

function plainDose(draft: Body, remedy: Remedy, bonus: number): boolean {
  const { use } = remedy;
  const ill = draft.ills.find(({ kind, cure }) => (use === "remede" ? cures(remedy, cure) : kind === "poison"));
  const [wound] = worstFirst(draft.wounds);
  if (use === "vie" && draft.pvLost > 0 && !draft.tonic) draft.tonic = true;
  else if (use === "repos" && draft.fatigue > draft.peLost) easeFatigue(draft, draft.fatigue - bonus);
  else if (ill && (use === "remede" || use === "soin")) {
    ill.remedy = Math.max(ill.remedy, use === "soin" ? Math.floor(bonus / 2) : bonus);
  } else if (wound && use === "soin" && remedy.potion) wound.herb = Math.max(wound.herb, bonus);
  else return false;
  return true;
}

/** The patient takes one dose. A plain one that would do nothing is refused. */
export function* takeRemedy(draft: Body, remedy: Remedy, scene: Scene): Script<Refusal | null> {
  const taken = dose(remedy);
  if (isRefusal(taken)) return taken;
  if (vitals(draft, scene.settings).dead) return refuse("tooLate");
  const reve = currentReve(draft);
  if (!remedy.potion || remedy.reve === 0)
    return plainDose(draft, remedy, taken.bonus) ? null : refuse("noUse", { name: remedy.name });
  if ((yield* check(scene, { code: "resist" }, { characteristic: reve, adjustment: -8 })).success) {
    scene.log.push({ code: "resisted" });
    plainDose(draft, remedy, taken.bonus);
    return null;
  }
  const points = taken.bonus * remedy.reve;
  const { fatigue } = draft;
  if (remedy.use === "repos") easeFatigue(draft, fatigue - points);
  const used = remedy.use === "repos" ? fatigue - draft.fatigue : healByMagic(draft, points);
  if (reve > 0) draft.reveLost += 1;
  if (used > 0 || reve === 1) {
    if (!draft.states.includes("asleep")) draft.states.push("asleep");
    comeDown(draft);
  }
  scene.log.push({ code: "potion", n: 5 * used });
  return null;
}
