// Builds the abilities of one feature or spell from its sentences, in order.
import { newAbility, type Ability } from "../../../../core/rules/abilities/ability.ts";
import { ATTACK_ROLL, WEAPON_ATTACK } from "../../rules/abilities.ts";
import type { Deed } from "./deeds.ts";
import type { Statement } from "./sentence.ts";

/** Gives the `on` of a sentence's outcomes. Null where it names a result that no roll gives, or should name one. */
function branchOf({ result, follows, deeds }: Statement, { roll, resist }: Ability): string | null {
  if (deeds.some((deed) => deed.resist)) return result === "failure" || (roll && !result) ? null : "success";
  if (resist) return !result ? null : result === "failure" ? "success" : "resisted";
  if (roll) return follows ? null : (result ?? null);
  return result ? null : "success";
}

/** Gives the `when` of a new ability, with its tests. Null if its trigger and its outcomes do not go together. */
function timingOf({ trigger, uses, deeds, optional }: Statement): Pick<Ability, "when" | "if"> | null {
  const outcomes = deeds.filter(({ outcome }) => outcome);
  const [stage, ...others] = new Set(outcomes.map((deed) => deed.stage ?? (deed.lasts ? "always" : "")));
  const isFree = !uses && !deeds.some(({ cost }) => cost);
  const rolls = deeds.some(({ roll, resist }) => roll ?? resist);
  const timed = (when: string, tests = trigger?.tests ?? []): Pick<Ability, "when" | "if"> => ({
    when,
    if: newAbility({ if: [...tests, ...outcomes.flatMap((deed) => deed.tests ?? [])] }).if,
  });
  const given = trigger?.when ?? "";
  if (others.length > 0 || (rolls && (!!stage || !!given))) return null;
  if (stage === "always") return !isFree ? null : given === "switch" ? timed(given, []) : trigger ? null : timed(stage);
  if (!stage) return given === "switch" ? null : timed(given || "use");
  if (outcomes.length > 1) return null;
  // Damage is only rolled after a hit, so that trigger needs no test of its own.
  if (trigger?.hit && outcomes[0]?.outcome?.what === "damage") return timed(stage, []);
  if (given && given !== "switch") return given === stage ? timed(stage) : null;
  if (stage === "beforeRoll" && isFree && !optional) return timed("always");
  return isFree && !trigger ? null : timed(stage);
}

function withDeed(ability: Ability, { cost, roll, resist, outcome, half }: Deed, on: string | null): Ability | null {
  const { outcomes, when } = ability;
  const isUnderWay = !!(ability.roll ?? ability.resist) || outcomes.length > 0;
  if (cost) {
    const [track, amount] = cost;
    const isPrice = !(ability.roll ?? ability.resist) && outcomes.length === 0 && !(track in ability.cost);
    return isPrice ? { ...ability, cost: { ...ability.cost, [track]: amount } } : null;
  }
  if (roll) return isUnderWay || when !== "use" ? null : { ...ability, roll };
  if (resist) return ability.resist || outcomes.length > 0 || !on || when !== "use" ? null : { ...ability, resist };
  const damage = outcomes.find(({ what, kind }) => kind === "impact" && what === "damage");
  if (half) {
    const halved = outcomes.map((each) => (each === damage ? { ...each, options: [...each.options, "half"] } : each));
    return damage && on === "resisted" ? { ...ability, outcomes: halved } : null;
  }
  if (!on || (damage && outcome?.what === "damage")) return null;
  return newAbility({ ...ability, outcomes: [...outcomes, { ...outcome, on: when === "use" ? on : "always" }] });
}

/** Keeps an attack from dealing a weapon's damage. */
export function disarm(ability?: Ability): void {
  if (ability?.roll?.what[0] === WEAPON_ATTACK) ability.roll = { ...ability.roll, what: [ATTACK_ROLL] };
}

/** Collects the abilities of one feature or spell. */
export class Section {
  readonly abilities: Ability[] = [];
  /** Something that was not read may govern whatever follows. */
  doubtful = false;

  #start(statement: Statement, opensParagraph: boolean): Ability | null {
    const { uses, deeds, besides, result } = statement;
    const timing = timingOf(statement);
    if (!timing || result) return null;
    const hasPrice = !!uses || deeds.some(({ cost }) => cost);
    // What follows a power that is used may hold only while that power does, unless it stands apart with its own price.
    const isApart = hasPrice && (opensParagraph || !!besides);
    if (!isApart && (this.doubtful || this.abilities.some(({ when }) => when !== "always"))) {
      // Fiction that leads up to a first price or roll takes nothing from it.
      if (this.abilities.length > 0 || !(hasPrice || deeds[0]?.roll)) return null;
    }
    return newAbility({ ...timing, uses });
  }

  /** Takes in a sentence. Gives false, and changes nothing, if an ability cannot hold all of it. */
  add(statement: Statement, opensParagraph: boolean): boolean {
    const { uses, trigger, deeds, result, follows, optional } = statement;
    const last = this.abilities.at(-1);
    const opens = !!(uses ?? trigger) || deeds.some(({ cost }) => cost);
    const goesOn = last?.when === "use" && !opens && (!opensParagraph || !!result || !!follows);
    if (goesOn && (optional || this.doubtful || deeds.some(({ stage, lasts }) => stage ?? lasts))) return false;
    // A roll that has a purpose of its own is not what the price before it pays for.
    if (goesOn && statement.hasPurpose && Object.keys(last.cost).length > 0) return false;
    let ability = goesOn ? last : this.#start(statement, opensParagraph);
    for (const deed of deeds) ability &&= withDeed(ability, deed, branchOf(statement, ability));
    if (!ability) return false;
    // An attack that states its damage deals that, and no weapon's.
    if (ability.outcomes.some(({ what }) => what === "damage")) disarm(ability);
    this.abilities.splice(goesOn ? -1 : this.abilities.length, 1, ability);
    this.doubtful &&= goesOn;
    return true;
  }
}
