// What a round of a fight leaves room for, and who goes first.
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import type { Row } from "./character.ts";
import { armKey } from "./defences.ts";
import { NO_EFFECTS, totalShare } from "./effects.ts";
import { initiativeFactor, phaseOf, type Act, type Phase } from "./fight.ts";
import { BARE_HANDS, wayOf, type Arm } from "./gear.ts";
import type { Skill } from "./skills.ts";
import { bestVoie } from "./slumber.ts";
import { scoresFor, type Tester } from "./test-input.ts";

/** Where someone stands in a round, before the d6. */
export interface Stance {
  phase: Phase;
  factor: number;
  reach: number;
}

interface Declared {
  /** `magie`, `mouvement`, a weapon's key, or nothing for the first weapon in hand. */
  stance: string;
  /** The round began in the TMR. */
  dreams: boolean;
  arms: readonly Arm[];
}

/** Gives the phase and the initiative factor of what someone has said that they will do. */
export function stanceFor(
  who: Pick<Tester, "rows" | "skills" | "effects" | "ratings">,
  { stance, dreams, arms }: Declared,
): Stance {
  const { skills, effects = NO_EFFECTS } = who;
  const bonus = totalShare(effects.to("initiative"));
  const factor = (row: Row, skill: Skill, weapon?: string): number => {
    const { characteristic, level = 0 } = scoresFor(who, { row, skill, weapon });
    return initiativeFactor({ characteristic, level }) + bonus;
  };
  if (stance === "magie" || dreams) return { phase: "magie", factor: factor("reve", bestVoie({ skills })), reach: 0 };
  if (stance === "mouvement") return { phase: "mouvement", factor: bonus, reach: 0 };
  const weapons = arms.filter(({ parry }) => parry !== "boucliers");
  const arm = weapons.find((each) => armKey(each) === stance) ?? weapons[0] ?? BARE_HANDS;
  const phase = phaseOf(arm);
  return { phase, factor: factor(wayOf(arm), arm.skill, arm.id), reach: phase === "melee" ? arm.reach : 0 };
}

/** Lists the acts that take up a round. Defences and the bonus of a rapidité do not. */
export function mainActs(acts: readonly Act[]): Act[] {
  return acts.filter(({ kind }) => !["parry", "dodge", "bonus", "attune"].includes(kind));
}

/** Tells why a round has no room for haut-rêve, which takes all of it and allows one climb. */
export function dreamRoundRefusal(acts: readonly Act[], dreaming: boolean): Refusal | null {
  return mainActs(acts).some(({ kind }) => !dreaming || (kind !== "dream" && kind !== "spell")) ? refuse("busy") : null;
}
