import type { Click } from "../../../core/apps/events.ts";
import { signed, t } from "../../../core/foundry/words.ts";
import type { ActorSheetDefinition } from "../../../core/sheets/definition.ts";
import { commit } from "../../../core/sheets/editing.ts";
import { itemRow, meter } from "../../../core/sheets/parts.ts";
import { rollDamage } from "../cards/damage.ts";
import { rollDuality } from "../cards/duality.ts";
import { total, type Character } from "../models/character.ts";
import { Armor, Weapon } from "../models/items.ts";
import { formula, type Bonus } from "../models/strike.ts";
import { clash, tierOf, TRAITS, type Trait } from "../rules/index.ts";
import { creatureActions, creatureContext } from "./creature.ts";

function why(bonuses: readonly Bonus[]): string {
  return bonuses.map(({ name, value }) => `${name} ${signed(value)}`).join("\n");
}

/** Bare hands use the better of Strength and Finesse. */
function attackTrait(actor: Character, weapon: Weapon | undefined): Trait {
  const nimble = total(actor.traitBonuses("finesse")) > total(actor.traitBonuses("strength"));
  return weapon?.trait ?? (nimble ? "finesse" : "strength");
}

function attackNumbers(actor: Character, weapon: Weapon | undefined): object {
  const bonuses = [...actor.traitBonuses(attackTrait(actor, weapon)), ...actor.weaponBonuses("attack", weapon)];
  return { toHit: signed(total(bonuses)), why: why(bonuses), formula: formula(actor.strike(weapon)) };
}

function gearRow(actor: Character, gear: Weapon | Armor): object {
  const row = itemRow(gear);
  const count = actor.armorMarks[gear.id] ?? 0;
  const notes = [
    ...(count > 0 ? [t("QUINTE.daggerheart.sheet.marked", { count })] : []),
    ...(gear.tier > tierOf(actor.level) ? [t("QUINTE.daggerheart.sheet.aboveTier", { tier: gear.tier })] : []),
  ];
  return {
    ...row,
    ...(gear instanceof Weapon ? attackNumbers(actor, gear) : {}),
    tags: [...row.tags, ...notes],
    inUse: actor.inUse.includes(gear),
  };
}

async function toggleEquipped(actor: Character, { data }: Click): Promise<void> {
  const chosen = actor.gear.find(({ id }) => id === data.itemId);
  if (!chosen) return;
  const to = !actor.inUse.includes(chosen);
  const inTheWay = actor.gear.filter(
    (each) => to && each !== chosen && each.equipped && clash(each.place, chosen.place),
  );
  for (const each of inTheWay) await commit(each, { path: "equipped", edit: { to: false } });
  await commit(chosen, { path: "equipped", edit: { to } });
}

function weaponAt(actor: Character, { data }: Click): Weapon | undefined {
  return actor.itemsOf(Weapon).find(({ id }) => id === data.itemId);
}

export const characterSheet: ActorSheetDefinition<Character> = {
  size: { width: 700, height: 720 },
  header: "daggerheart/character-header",
  tabs: { fight: "daggerheart/character" },

  context(actor) {
    const { value, armor } = actor.guard;
    const base = { name: t("QUINTE.daggerheart.sheet.base"), value: actor.evasion };
    return {
      ...creatureContext(actor),
      hope: meter(actor, "hope.value", { pips: true }),
      slots: armor && meter(actor, armor.path, { pips: true }),
      stats: [
        { label: t("QUINTE.daggerheart.fields.level"), value: actor.level },
        { label: t("QUINTE.daggerheart.fields.proficiency"), value: actor.proficiency },
        { label: t("QUINTE.daggerheart.stats.evasion"), value, why: why([base, ...actor.bonuses("evasion")]) },
      ],
      traits: TRAITS.map((id) => ({
        id,
        label: t(`QUINTE.daggerheart.stats.${id}`),
        value: total(actor.traitBonuses(id)),
        why: why(actor.traitBonuses(id)),
      })),
      weapons: actor.itemsOf(Weapon).map((each) => gearRow(actor, each)),
      armors: actor.itemsOf(Armor).map((each) => gearRow(actor, each)),
      unarmed: attackNumbers(actor, undefined),
    };
  },

  actions: {
    ...creatureActions,
    equip: toggleEquipped,
    test: (actor, { data, quick }) =>
      rollDuality(actor, { trait: TRAITS.find((each) => each === data.trait) ?? "agility", quick }),
    attack(actor, click) {
      const weapon = weaponAt(actor, click);
      return rollDuality(actor, { trait: attackTrait(actor, weapon), attack: { weapon }, quick: click.quick });
    },
    damage: (actor, click) => rollDamage(actor, { strike: actor.strike(weaponAt(actor, click)), quick: click.quick }),
  },
};
