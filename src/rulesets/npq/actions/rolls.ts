import type { ActionCall } from "../../../core/cards/offer.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { ActorModel } from "../../../core/models/actor.ts";
import type { Rollable, RollProvider } from "../../../core/ruleset/rolls.ts";
import { call } from "../cards/calls.ts";
import { terrainAspects } from "../models/aspects.ts";
import { NpqCharacter } from "../models/character.ts";
import { NpqFigurant } from "../models/figurant.ts";
import { NpqSpell } from "../models/items.ts";
import { ATTRIBUTS } from "../rules/character.ts";
import { RATINGS } from "../rules/harm.ts";

const FIGHT_ROLLS = ["attack", "defence"] as const;

/** Lists the rolls of a fight that need no weapon. */
export const fightRollables: Rollable[] = FIGHT_ROLLS.map((id) => ({
  id,
  group: "use",
  key: `QUINTE.npq.purposes.${id}`,
}));

const weaponId = (item: string): string => `attack-${item}`;

function ownRollables(actor: NpqCharacter): Rollable[] {
  const alone = { group: "use", kind: "weapon" } as const;
  const weapons = actor.equipped.filter(({ weapon }) => weapon);
  return [
    ...weapons.map(({ id, ref: { name } }) => ({ ...alone, id: weaponId(id), item: id, name })),
    ...actor.itemsOf(NpqSpell).map(({ id, ref: { name } }) => ({ ...alone, id, item: id, name })),
    ...fightRollables.map((each) => ({ ...each, ...alone })),
    ...[...actor.bonusAspects, ...actor.failles, ...terrainAspects()].map((each) => ({
      id: each.id,
      group: "aspect",
      item: each.item || undefined,
      name: each.name,
    })),
  ];
}

/** Lists a figurant's attacks, one for each rating. */
export function unrolledAttacks(actor: ActorModel): (ActionCall & { name: string })[] {
  if (!(actor instanceof NpqFigurant)) return [];
  return RATINGS.map((rating) => ({
    name: `${actor.talents[rating] || t("QUINTE.npq.purposes.attack")} · ${t(`QUINTE.npq.ratings.${rating}`)}`,
    ...call("threaten", { rating }),
  }));
}

/** Tells what a sheet, a request, a command or a macro can roll. */
export const rolls: RollProvider<NpqCharacter> = {
  model: NpqCharacter,
  groups: { attribut: "QUINTE.npq.fields.attribut", aspect: "QUINTE.npq.roll.aspects" },
  difficulty: { min: 0, max: 100, usual: 1 },

  rollables: (actor) => [
    ...ATTRIBUTS.map((id) => ({ id, group: "attribut", key: `QUINTE.npq.fields.attributs.${id}` })),
    ...(actor ? ownRollables(actor) : []),
  ],

  actionFor(actor, { attribut, aspect, use }) {
    const weapon = actor.gear.find(({ id }) => weaponId(id) === use);
    return call("test", {
      aspect,
      attribut: ATTRIBUTS.find((id) => id === attribut),
      purpose: weapon ? "attack" : FIGHT_ROLLS.find((id) => id === use),
      item: weapon?.id ?? actor.itemsOf(NpqSpell).find(({ id }) => id === use)?.id,
    });
  },
};
