// Works out the form that a character takes, from one entry of the list and those that it builds on.
import { newAbility, type Ability } from "../../../core/rules/abilities/ability.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { largerDie } from "./companion.ts";
import { keptWith, type Feature } from "./features.ts";

/** What these rules read of a beastform. */
export interface Beast {
  tier: number;
  traitBonus: number;
  evasionBonus: number;
  damage: { sides: number; bonus: number };
  advantages: string[];
  features: Feature[];
  abilities: Ability[];
  fragile: boolean;
  evolved: { tier: number; damage: number; trait: number; evasion: number; dieSteps: number } | null;
  hybrid: { tier: number; forms: number; advantages: number; features: number } | null;
}

/** Tells whether an evolved or a hybrid form can build on another. */
export function buildsOn({ evolved, hybrid }: Beast, base: Beast): boolean {
  return !base.evolved && !base.hybrid && base.tier <= ((evolved ?? hybrid)?.tier ?? 0);
}

/** Gives a form with the bonuses of an evolved one. */
export function strengthened<B extends Beast>(base: B, by: NonNullable<Beast["evolved"]>): B {
  const { sides, bonus } = base.damage;
  return {
    ...base,
    traitBonus: base.traitBonus + by.trait,
    evasionBonus: base.evasionBonus + by.evasion,
    damage: { ...base.damage, sides: largerDie(sides, by.dieSteps), bonus: bonus + by.damage },
  };
}

/** Gives a hybrid with the advantages and the features, both by name, that it borrows from `bases`. */
export function blended<B extends Beast>(
  form: B,
  bases: readonly Beast[],
  chosen: { advantages: readonly string[]; features: readonly string[] },
): B | Refusal {
  const most = form.hybrid ?? { forms: 0, advantages: 0, features: 0 };
  if (bases.length !== most.forms) return refuse("pickForms", { count: most.forms });
  const advantages = [...new Set(bases.flatMap((base) => base.advantages))].filter((each) =>
    chosen.advantages.includes(each),
  );
  const names = new Set(chosen.features);
  // Two forms may share a feature, which is taken once.
  const taken = bases.map((base) => ({ base, kept: base.features.filter(({ name }) => names.delete(name)) }));
  const features = taken.flatMap(({ kept }) => kept);
  if (advantages.length > most.advantages) return refuse("tooManyAdvantages", { count: most.advantages });
  if (features.length > most.features) return refuse("tooManyFeatures", { count: most.features });
  const abilities = taken.flatMap(({ base, kept }, index) => {
    // Each form numbers its own abilities, so their ids may clash.
    const apart = (id: string): string => `form${index}${id}`;
    return keptWith(base.abilities, base.features, kept).map((ability) => ({
      ...ability,
      id: apart(ability.id),
      outcomes: ability.outcomes.map((each) =>
        each.kind === "grant" ? { ...each, options: each.options.map(apart) } : each,
      ),
    }));
  });
  return { ...form, advantages, features, abilities: [...form.abilities, ...abilities], hybrid: null };
}

/** Makes the abilities that give a form's advantages: always on attacks if it lists them, else when the player says. */
export function advantageAbilities(advantages: readonly string[]): Ability[] {
  const attacks = advantages.filter((each) => /^atta(ck|quer?)s?$/i.test(each.trim()));
  const others = advantages.filter((each) => !attacks.includes(each));
  const giving = (id: string, verbs: readonly string[], when: string, roll: string): Ability[] =>
    verbs.length === 0
      ? []
      : [
          newAbility({
            ...{ id, when, name: verbs.join(", ") },
            if: [{ on: "roll", values: [roll] }],
            outcomes: [{ kind: "adjust", what: "advantage" }],
          }),
        ];
  return [
    ...giving("formAttack", attacks, "always", "attack"),
    ...giving("formAdvantage", others, "beforeRoll", "duality"),
  ];
}
