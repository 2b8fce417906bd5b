import type { Rollable, RollProvider } from "../../../core/ruleset/rolls.ts";
import { call } from "../cards/calls.ts";
import { RddActor } from "../models/actor.ts";
import { RddWeapon } from "../models/items.ts";
import { RddSpell } from "../models/magic.ts";
import { scoreKey, scoreName } from "../models/names.ts";
import { ROLLED } from "../rules/character.ts";
import { armKey } from "../rules/defences.ts";
import { BARE_HANDS } from "../rules/gear.ts";
import { SKILLS } from "../rules/skills.ts";

const ownSkillId = (id: string): string => `own-${id}`;

function houseSkillsOf(actor: RddActor): Rollable[] {
  return actor.namedOwnSkills.map(({ id, name }) => ({ id: ownSkillId(id), group: "skill", name }));
}

function armsOf(actor: RddActor): Rollable[] {
  const base = { group: "arm", kind: "weapon" } as const;
  const uses = actor.itemsOf(RddWeapon).flatMap((weapon) =>
    actor.armsOf(weapon).map((arm, index) => ({
      ...base,
      id: armKey(arm),
      item: weapon.id,
      name: index === 0 ? arm.name : `${arm.name} (${scoreName(arm.skill)})`,
    })),
  );
  return [...uses, { ...base, id: armKey(BARE_HANDS), key: "QUINTE.rdd.fight.bareHands" }];
}

function spellsOf(actor: RddActor): Rollable[] {
  return actor
    .itemsOf(RddSpell)
    .map(({ id, ref }) => ({ id, item: id, name: ref.name, group: "spell", kind: "action" }));
}

/** What a sheet, a request, a command or a macro can roll. */
export const rolls: RollProvider<RddActor> = {
  model: RddActor,
  groups: { row: "QUINTE.rdd.test.row", skill: "QUINTE.rdd.test.skill" },
  difficulty: { min: -30, max: 30, usual: -2, signed: true },

  rollables: (actor) => [
    ...ROLLED.map((id) => ({ id, group: "row", key: scoreKey(id) })),
    ...SKILLS.map((id) => ({ id, group: "skill", key: `QUINTE.rdd.fields.skills.${id}` })),
    ...(actor ? [...houseSkillsOf(actor), ...armsOf(actor), ...spellsOf(actor)] : []),
  ],

  actionFor(actor, what) {
    if (what.spell) return call("openMap", { spell: what.spell });
    if (what.arm) return call("attack", { arm: what.arm });
    return call("test", {
      row: ROLLED.find((id) => id === what.row),
      skill: SKILLS.find((id) => id === what.skill),
      own: actor.ownSkills.find(({ id }) => ownSkillId(id) === what.skill)?.id,
    });
  },
};
