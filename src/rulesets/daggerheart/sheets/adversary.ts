import { signed, t } from "../../../core/foundry/words.ts";
import type { ActorSheetDefinition } from "../../../core/sheets/definition.ts";
import { rollAttack } from "../cards/attack.ts";
import { rollDamage } from "../cards/damage.ts";
import { riderNotes } from "../dialogs/damage.ts";
import type { Adversary } from "../models/adversary.ts";
import { formula, typesText } from "../models/strike.ts";
import { creatureActions, creatureContext } from "./creature.ts";

function attackRow({ attack, strike }: Adversary): object {
  const { name, range, modifier, modifierDice, damage } = attack;
  return {
    name: name || t("QUINTE.daggerheart.attack.title"),
    tags: [t(`QUINTE.daggerheart.ranges.${range}`), typesText(damage.types, damage.either)],
    notes: riderNotes(strike),
    toHit: modifierDice ? `+${formula({ ...modifierDice, bonus: modifier })}` : signed(modifier),
    formula: formula(strike),
  };
}

export const adversarySheet: ActorSheetDefinition<Adversary> = {
  size: { width: 560, height: 600 },
  header: "daggerheart/adversary-header",
  tabs: { fight: "daggerheart/adversary" },

  context: (actor) => ({
    ...creatureContext(actor),
    stats: [{ label: t("QUINTE.daggerheart.stats.difficulty"), value: actor.difficulty }],
    rank: `${t("QUINTE.daggerheart.fields.tier")} ${actor.tier} · ${t(`QUINTE.daggerheart.roles.${actor.role}`)}`,
    motives: actor.motives,
    attack: attackRow(actor),
  }),

  actions: {
    ...creatureActions,
    attack: (actor, { quick }) => rollAttack(actor, quick),
    damage: (actor, { quick }) => rollDamage(actor, { strike: actor.strike, quick }),
  },
};
