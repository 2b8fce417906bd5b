import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import type { Fighter } from "./blows.ts";
import type { Share } from "./effects.ts";
import {
  actionsLeft,
  dodgeTerms,
  firstRefusal,
  hasCharged,
  parryTerms,
  type Act,
  type Edge,
  type Surprise,
  type Tactic,
  type Threat,
} from "./fight.ts";
import { HANDS, wayOf, type Arm } from "./gear.ts";
import type { RddSettings } from "./settings.ts";
import { asModifier, testInput, type Tester, type TestModifier, type TestOptions } from "./test-input.ts";
import { odds, type Attempt } from "./test.ts";

/** Names one side of a fight. */
export interface ActorName {
  uuid: string;
  name: string;
}

/** What a defence needs to know of whoever is attacked. */
export interface Defender extends Tester {
  fighter: Fighter;
  /** Every use of every weapon in hand, then bare hands. */
  arms: readonly Arm[];
  /** The round of the blow, and what the defender has done in it. */
  round: string;
  acts: readonly Act[];
  /** The surprise of a runner who fails their Vigilance roll. */
  surpriseIfCaught: Surprise;
}

/** An attack as its target sees it. */
export interface Blow extends Threat, Pick<Arm, "id" | "name" | "penetration"> {
  from: ActorName;
  target: ActorName;
  round: string;
  tactic: Tactic;
  /** What the defence takes: the difficulté libre, or the GM's figure against a missile. */
  difficulty: number;
  /** Weapon and +dom. */
  weight: number;
  /** What the attacker's effects add to the damage. */
  shares?: Share[];
  /** What the target's abilities add to their defence. */
  guards?: Share[];
  /** Force and weapon, against which a target keeps their feet. */
  push: number;
  edge: Edge | null;
}

/** One way to defend, legal or not. */
export interface DefenceOption {
  /** Null for the dodge. */
  arm: Arm | null;
  id: string;
  testOptions: TestOptions;
  act: Partial<Act> & Pick<Act, "round" | "kind">;
  refusal: Refusal | null;
  chance: number;
}

/** Gives the id of one use of one weapon. Macros store it. */
export function armKey({ id, skill }: Pick<Arm, "id" | "skill">): string {
  return `${id}-${skill}`;
}

/** Gives the malus for lacking the Force that a weapon needs. */
export function weakness(force: number, arm: Arm): TestModifier {
  return ["strength", Math.min(0, force - arm.strength)];
}

/** Tells why a weapon cannot be used in this way, whatever the round holds. */
export function armRefusal(inHand: readonly Arm[], arm: Arm): Refusal | null {
  const held = new Map<string, number>();
  for (const { id, hands } of inHand) if (id !== arm.id) held.set(id, Math.min(hands, held.get(id) ?? hands));
  const busy = [...held.values()].reduce((total, hands) => total + hands, 0);
  const needed = arm.id === HANDS ? 1 : arm.hands;
  return firstRefusal([
    [!inHand.some(({ id }) => id === arm.id), refuse("notInHand", { name: arm.name })],
    [arm.resistance === 0, refuse("broken", { name: arm.name })],
    [needed > 0 && busy + needed > 2, refuse("handsFull")],
  ]);
}

/** Tells whether someone ran during a round. */
export function isRunning(acts: readonly Act[]): boolean {
  return acts.some(({ kind }) => kind === "run");
}

/** The test that a runner makes to see a blow coming. */
export const WATCH: TestOptions = { row: "vue", skill: "vigilance" };

/** Gives a defence's chance of success. A runner who fails a Vigilance roll is one step more surprised. */
export function defenceChance(who: Defender, testOptions: TestOptions, settings: RddSettings): number {
  const chance = (input: Attempt): number => odds(input, settings).success;
  const attempt = testInput(who, testOptions);
  if (!isRunning(who.acts)) return chance(attempt);
  const alert = chance(testInput(who, WATCH));
  const caught = who.surpriseIfCaught === "totale" ? 0 : chance({ ...attempt, halvings: (attempt.halvings ?? 0) + 1 });
  return alert * chance(attempt) + (1 - alert) * caught;
}

/** Lists the dodge and every parry against a blow, each with its chance and any refusal. */
export function defenceOptions(who: Defender, blow: Blow, settings: RddSettings): DefenceOption[] {
  const { round, acts } = who;
  const way = wayOf(blow);
  const halvings = Number(blow.edge === "finesse");
  const imposed: TestModifier[] = [["attack", blow.difficulty], ...(blow.guards ?? []).map(asModifier)];
  const barred = firstRefusal([
    [who.surprise === "totale", refuse("helpless")],
    [way !== "melee" && isRunning(acts), refuse("running")],
  ]);
  const { penalty, extra, refusal } = dodgeTerms(
    acts,
    { level: who.skills.esquive, foe: blow.from.uuid, way },
    settings,
  );
  const dodge: Omit<DefenceOption, "chance"> = {
    arm: null,
    id: "dodge",
    testOptions: { row: "derobee", skill: "esquive", kind: "dodge", mods: [...imposed, ["repeat", penalty]], halvings },
    act: { kind: "dodge", round, foe: blow.from.uuid, penalty, extra },
    refusal,
  };
  // Bare hands are listed only where they can serve: they would otherwise be refused on every card.
  const arms = who.arms.filter((arm) => wayOf(arm) === "melee" && (arm.id !== HANDS || !blow.lethal));
  const parries = arms.map((arm): Omit<DefenceOption, "chance"> => {
    const terms = parryTerms(arm, blow);
    const mods: TestModifier[] = [
      ...imposed,
      weakness(who.fighter.carac.force, arm),
      ["charge", hasCharged(acts) ? -4 : 0],
    ];
    const used = actionsLeft(acts, arm.id) > 0 ? null : refuse("weaponUsed");
    return {
      arm,
      id: armKey(arm),
      testOptions: {
        row: "melee",
        skill: arm.skill,
        kind: "parry",
        weapon: arm.id,
        mods,
        halvings: halvings + (isRefusal(terms) ? 0 : terms.halvings),
      },
      act: { kind: "parry", round, weapon: arm.id },
      refusal: isRefusal(terms) ? terms : (armRefusal(who.arms, arm) ?? used),
    };
  });
  return [dodge, ...parries].map((guard) => {
    const chance = defenceChance(who, guard.testOptions, settings);
    return { ...guard, chance, refusal: barred ?? guard.refusal ?? (chance === 0 ? refuse("hopeless") : null) };
  });
}

/** Picks the legal defence with the best chance. */
export function bestDefence(guards: readonly DefenceOption[]): DefenceOption | undefined {
  return guards.filter(({ refusal }) => !refusal).sort((a, b) => b.chance - a.chance)[0];
}
