import { folded } from "../../../core/rules/typed-input.ts";
import type { Rollable, RollProvider } from "../../../core/ruleset/rolls.ts";
import { party } from "../../../core/ui/targets.ts";
import { call } from "../cards/calls.ts";
import { groupOf, PoolCharacter } from "../models/character.ts";
import { namedLevel } from "../models/settings.ts";
import { DEFAULT_LEVEL, LEVELS } from "../rules/settings.ts";

const UNARMED = "unarmed";
const weaponId = (item: string): string => `attack-${item}`;

const ACTS = ["attack", "confront", "care"] as const;
const actId = (act: string): string => `act-${act}`;

/** Lists the rolls that an ability can make in place of a simple test. */
export const abilityRolls: Rollable[] = ACTS.map((act) => ({
  id: actId(act),
  group: "act",
  key: `QUINTE.pool.${act}.title`,
}));

function traitsOf({ traits }: PoolCharacter): Rollable[] {
  return traits.map((trait) => ({
    id: trait.id,
    group: groupOf(trait),
    item: trait.item,
    name: trait.name,
  }));
}

function gearOf({ gear }: PoolCharacter): Rollable[] {
  return gear
    .filter(({ inPlay }) => inPlay)
    .flatMap(({ id: item, ref: { name }, weapon, bonus }): Rollable[] => {
      if (weapon) return [{ id: weaponId(item), group: "weapon", kind: "weapon", item, name }];
      return bonus === 0 ? [] : [{ id: item, group: "others", item, name }];
    });
}

/** Tells what a sheet, a request, a command or a macro can roll. */
export const rolls: RollProvider<PoolCharacter> = {
  model: PoolCharacter,
  groups: {
    axe: "QUINTE.pool.roll.groups.axe",
    voie: "QUINTE.pool.roll.groups.voie",
    others: "QUINTE.pool.roll.groups.others",
  },
  difficulty: {
    min: Math.min(...LEVELS),
    max: Math.max(...LEVELS),
    usual: DEFAULT_LEVEL,
    level: namedLevel,
  },

  rollables(actor) {
    const unarmed: Rollable = { id: UNARMED, group: "weapon", kind: "weapon", key: "QUINTE.pool.attack.unarmed" };
    if (actor) return [...traitsOf(actor), ...gearOf(actor), unarmed];
    // The game has no list of traits, so a GM asks for those that the party has.
    const all = party(PoolCharacter).flatMap(traitsOf);
    return [...new Map(all.map((each) => [`${each.group} ${folded(each.name ?? "")}`, each])).values()].filter(
      ({ id }, index, kept) => kept.findIndex((each) => each.id === id) === index,
    );
  },

  actionFor(actor, { weapon, act, ...traits }) {
    if (!weapon) return call(ACTS.find((each) => actId(each) === act) ?? "test", traits);
    return call("attack", { weapon: actor.gear.find(({ id }) => weaponId(id) === weapon)?.id });
  },
};
