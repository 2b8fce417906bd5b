// Passive features that change their owner's own numbers.
import type { Data } from "../../../core/rules/paths.ts";
import { damageIn, natureOf } from "./damage.ts";
import { forcedSlots, sentencesOf } from "./effects.ts";

export interface Passive {
  /** Fields of the adversary, by path. */
  owner?: Data;
  /** What holds for each of its attacks. */
  attacks?: { direct?: boolean; forcedSlots?: number };
  /** The feature's own fields. Absent when the rest of its text may still ask for something. */
  own?: Data;
}

const DEFENCE =
  /(resist(?:ant|ance|e)|immun(?:e|ity|ise))e? (?:to|aux|contre les) (?:degats )?((?:(?:physi|magi)\w+(?: and | et )?){1,2})/;
const DIRECT = /(standard )?atta(?:ck|que)s?( standard)? (?:de [^,.]{1,40} )?(?:deals? direct damage|inflige(?:nt)? des degats directs)\.?$/; // prettier-ignore
const ON_HIT = /^(?:when the [^,]{1,40} makes a successful attack|(?:quand|lorsqu)[^,]{1,40} reussit une attaque), (?:the target|la cible)/; // prettier-ignore
const DIFFICULTY = /\+(\d{1,2}) (?:bonus to (?:their|its) difficulty|a (?:sa|leur) difficulte)/;
const REDUCTION = /takes? (physical |magic )?damage, reduce it by (\d{1,2})\b|subit des degats( \w+)?, reduisez-les de (\d{1,2})\b/; // prettier-ignore
/** For a minion or a horde whose name does not give its number. */
const AMOUNT = /(?:every|deals?|de|inflige) (\d{1,2}(?:d\d{1,3}(?:[+-]\d{1,3})?)?) (?:\w+ )?(?:damage|d[eé]g[aâ]ts)/i;
const CONDITIONAL = /\b(while|if|when|tant qu|si |quand|lorsqu)/;

function modifier(stat: string, value: string | undefined, switchable: boolean): Passive {
  return { own: { switchable, modifiers: [{ stat, value: Number(value) }] } };
}

/** Null for a passive that changes none. */
export function passiveOf(name: string, text: string): Passive | null {
  const [, word = "", aside] = /^(minion|sbire|horde)(?: ?\((.{1,20})\))?$/i.exec(name) ?? [];
  const dice = word ? damageIn(aside ?? AMOUNT.exec(text)?.[1] ?? "") : null;
  if (dice && word.toLowerCase() === "horde") return { owner: { horde: { ...dice, count: dice.count ?? 1 } }, own: {} };
  if (dice?.count === 0 && dice.bonus > 0) return { owner: { minion: dice.bonus }, own: {} };

  const sentences = sentencesOf(text);
  const [first = ""] = sentences;
  const always = sentences.filter((each) => !CONDITIONAL.test(each));
  const [, defence, against = ""] = DEFENCE.exec(always.join(" ")) ?? [];
  const types = natureOf(against)?.types;
  if (defence && types) return { owner: { [defence.startsWith("res") ? "resistances" : "immunities"]: types } };
  const direct = always.map((each) => DIRECT.exec(each)).find(Boolean);
  if (direct)
    return {
      owner: { "attack.damage.direct": true },
      attacks: (direct[1] ?? direct[2]) ? {} : { direct: true },
      own: {},
    };
  const slots = ON_HIT.test(first) ? forcedSlots(first) : 0;
  if (slots > 0) return { owner: { "attack.forcedSlots": slots }, attacks: { forcedSlots: slots }, own: {} };
  const harder = DIFFICULTY.exec(first);
  if (harder) return modifier("difficulty", harder[1], CONDITIONAL.test(first));
  // A reduction holds against every type, so one that names a type waits for the GM's switch.
  const less = REDUCTION.exec(sentences.join(" "));
  return less && modifier("reduction", less[2] ?? less[4], (less[1] ?? less[3]) !== undefined);
}
