// Spending dream points, and leaving the Terres Médianes when none is left.
import { refuse, type Refusal } from "../../../../core/rules/refusal.ts";
import { comeDown, currentReve, type Body } from "../body.ts";
import type { ScriptContext } from "../script.ts";
import { inTmr } from "../slumber.ts";

/** What the scripts of a visit to the TMR read and write. */
export interface VisitContext extends ScriptContext {
  /** The round being fought, or nothing outside a fight. */
  round: string;
  /** The spells let go during this step. */
  spells: string[];
  /** Set while a die is asked for whose face would give a hidden cell away. */
  secret?: boolean;
}

/** Brings the dreamer down, and logs it. */
export function endVisit(draft: Body, visit: VisitContext): void {
  if (draft.tmr.pace) visit.log.push({ code: "down" });
  comeDown(draft);
}

/** Ends the visit of someone who has run out of rêve or strength. */
export function staysInTmr(draft: Body, visit: VisitContext): boolean {
  if (inTmr(draft, visit.settings)) return true;
  endVisit(draft, visit);
  return false;
}

/** Spends rêve. A dreamer with none left falls asleep. */
export function spendReve(draft: Body, points: number, { log }: ScriptContext): void {
  draft.reveLost += Math.min(points, currentReve(draft));
  if (currentReve(draft) > 0 || draft.states.includes("asleep")) return;
  draft.states.push("asleep");
  log.push({ code: "drained" });
}

/** Pays for a magic item. Anyone may use one, down to their last point of rêve. */
export function activate(draft: Body, cost: number, visit: VisitContext): Refusal | null {
  const reve = currentReve(draft);
  if (reve < cost) return refuse("tooLittleReve", { needs: cost, reve });
  spendReve(draft, cost, visit);
  if (draft.tmr.pace) staysInTmr(draft, visit);
  return null;
}
