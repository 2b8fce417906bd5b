import { HIDDEN_DIFFICULTY } from "../../../core/models/visibility.ts";
import { isRefusal } from "../../../core/rules/refusal.ts";
import type { Amender } from "../../../core/ruleset/gm-tools.ts";
import { rollCard } from "../cards/roll.ts";
import type { Rolled } from "../cards/rolled.ts";
import { settings } from "../models/settings.ts";
import { harmOf, resizeMain, resultOf } from "../rules/roll.ts";
import { lotsFor } from "./post-roll.ts";

/** What each step, or the answer to it, depends on. */
const CAUSES: Record<string, ((rolled: Rolled) => unknown) | undefined> = {
  draw: ({ lots }) => lots.length,
  magic: ({ result }) => result.pouvoir,
  cast: ({ result }) => result.pouvoir,
  boxes: ({ harm }) => harm.dealt,
  damage: ({ harm }) => harm.taken,
  wound: ({ harm }) => harm.taken,
  endure: ({ harm }) => harm.taken,
  coup: ({ played }) => played?.item,
  gift: ({ result }) => result.outcome,
  critical: ({ result }) => result.critical,
};

function isUnchanged(step: string, before: Rolled, after: Rolled): boolean | undefined {
  const cause = CAUSES[step];
  return cause && cause(before) === cause(after);
}

/** The pari stays as it was declared: the main gains dice, or loses its last. */
const roll: Amender<Rolled> = {
  kind: rollCard,
  numbers: ({ data: { modifier, difficulty, foe, harm, veiled } }) => ({
    modifier: { value: modifier, label: "QUINTE.npq.roll.modifier" },
    difficulty: { value: difficulty, min: 0, secret: veiled ? HIDDEN_DIFFICULTY : (foe?.uuid ?? "") },
    damage: harm.taken + harm.dealt > 0 ? { value: harm.taken + harm.dealt, min: 0, secret: foe?.uuid } : undefined,
  }),
  dice: ({ data }, { modifier = data.modifier }) => [{ count: modifier - data.modifier, sides: 6 }],
  amend({ data }, { modifier = data.modifier, difficulty = data.difficulty, damage }, added) {
    const faces = resizeMain(data, modifier - data.modifier, added);
    if (isRefusal(faces)) return faces;
    const request = { ...data, modifier, difficulty, faces };
    const result = resultOf(request, settings.get());
    if (isRefusal(result)) return result;
    const harm = harmOf(request, result, settings.get());
    const side = data.harm.taken > 0 ? "taken" : "dealt";
    return { ...request, result, harm: damage === undefined || harm[side] === 0 ? harm : { ...harm, [side]: damage } };
  },
  finish: async (_, data, dice) => ({ data: { ...data, lots: await lotsFor(data, data.result, data.lots) }, dice }),
  settles: isUnchanged,
  keeps: (step, before, after) => isUnchanged(step, before, after) ?? false,
};

/** Tells how a GM amends a roll. */
export const amenders: Amender[] = [roll];
