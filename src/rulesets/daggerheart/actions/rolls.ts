import { t } from "../../../core/foundry/i18n.ts";
import type { Rollable, RollProvider } from "../../../core/ruleset/rolls.ts";
import { call } from "../cards/calls.ts";
import { DaggerheartAdversary } from "../models/adversary.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import { DaggerheartCompanion } from "../models/companion.ts";
import { DaggerheartCreature } from "../models/creature.ts";
import { DaggerheartEnvironment } from "../models/environment.ts";
import { DaggerheartWeapon } from "../models/items.ts";
import { TRAITS } from "../rules/equipment.ts";

/** The rollable id of a character's bare hands, or of an adversary's standard attack. */
export const PLAIN_ATTACK = "attack";
const REACTION: Rollable = { id: "reaction", group: "way", key: "QUINTE.daggerheart.roll.reaction" };

function attacksOf(actor: DaggerheartCreature): Rollable[] {
  const base = { group: "weapon", kind: "weapon" } as const;
  if (actor instanceof DaggerheartAdversary) {
    return [{ ...base, id: PLAIN_ATTACK, name: actor.attack.name || t("QUINTE.daggerheart.attack.title") }];
  }
  const beast =
    actor instanceof DaggerheartCharacter ? actor.beastform : actor instanceof DaggerheartCompanion && actor;
  if (beast) return [{ ...base, id: PLAIN_ATTACK, name: beast.natural.name }];
  const weapons =
    actor instanceof DaggerheartCharacter ? actor.inUse.filter((each) => each instanceof DaggerheartWeapon) : [];
  return [
    ...weapons.map(({ id, ref: { name } }) => ({ ...base, id, item: id, name })),
    { ...base, id: PLAIN_ATTACK, key: "QUINTE.daggerheart.attack.unarmed" },
  ];
}

/** What a sheet, a request, a command or a macro can roll. */
export const rolls: RollProvider<DaggerheartCreature> = {
  model: DaggerheartCreature,
  groups: { trait: "QUINTE.daggerheart.fields.trait", way: "QUINTE.daggerheart.table.way" },
  blanks: { way: "QUINTE.daggerheart.roll.action" },
  difficulty: { min: 0, max: 99, usual: 15 },

  rollables(actor) {
    if (actor instanceof DaggerheartEnvironment) return [];
    const traits = TRAITS.map((id) => ({ id, group: "trait", key: `QUINTE.daggerheart.stats.${id}` }));
    const own = actor ? attacksOf(actor) : [];
    if (actor instanceof DaggerheartCompanion) return own;
    return [...(actor instanceof DaggerheartAdversary ? [] : traits), REACTION, ...own];
  },

  actionFor(actor, what) {
    if (actor instanceof DaggerheartCompanion) return call("command", what.weapon ? { attack: "1" } : {});
    if (what.weapon) return call("attack", what.weapon === PLAIN_ATTACK ? {} : { weapon: what.weapon });
    const trait = TRAITS.find((id) => id === what.trait);
    // An adversary has no action roll.
    return call(what.way || actor instanceof DaggerheartAdversary ? "react" : "test", { trait });
  },
};
