import { signed, t } from "../../../core/foundry/i18n.ts";
import { totalOf } from "../../../core/rules/modifier.ts";
import type { ActorSheetDefinition } from "../../../core/ui/sheet-definition.ts";
import { itemRow, sourcesText, type ItemRowContext } from "../../../core/ui/sheet-parts.ts";
import { PLAIN_ATTACK } from "../actions/rolls.ts";
import { mayScale, scaleFromSheet } from "../actions/scale.ts";
import { sideEffectNotes } from "../cards/words.ts";
import type { DaggerheartAdversary } from "../models/adversary.ts";
import { DaggerheartArmor, DaggerheartWeapon } from "../models/items.ts";
import { formula, typesText } from "../models/strike.ts";
import { countdownActions, countdownRows, type CountdownRow } from "./countdowns.ts";
import {
  bonusesText,
  creatureActions,
  creatureContext,
  type CreatureContext,
  type HeaderStat,
  type StrikeButtons,
} from "./creature.ts";

interface AttackRow extends StrikeButtons {
  name: string;
  tags: string[];
  notes: string[];
}

interface AdversaryContext extends CreatureContext {
  stats: HeaderStat[];
  scalable: boolean;
  motives: string;
  countdowns: CountdownRow[];
  attack: AttackRow;
  features: ItemRowContext[];
  /** Weapons and armour, which it carries but does not use. */
  gear: ItemRowContext[];
}

function attackRow(actor: DaggerheartAdversary): AttackRow {
  const { attack, strike, isWeakened, minion } = actor;
  const { name, range, modifierDice, damage } = attack;
  const modifier = totalOf(actor.attackBonuses);
  return {
    name: name || t("QUINTE.daggerheart.attack.title"),
    tags: [t(`QUINTE.daggerheart.ranges.${range}`), typesText(damage.types, damage.either)],
    notes: [
      ...sideEffectNotes(strike),
      ...(isWeakened ? [t("QUINTE.daggerheart.sheet.thinned")] : []),
      ...(minion ? [t("QUINTE.daggerheart.sheet.minion", { count: minion })] : []),
    ],
    rollable: PLAIN_ATTACK,
    toHit: modifierDice ? `+${formula({ ...modifierDice, bonus: modifier })}` : signed(modifier),
    why: bonusesText(actor.attackBonuses),
    formula: formula(strike),
    damageWhy: bonusesText(strike.bonuses ?? []),
  };
}

/** The sheet of an adversary. */
export const adversarySheet: ActorSheetDefinition<DaggerheartAdversary> = {
  header: "daggerheart/adversary-header",
  menu: "daggerheart/tier-menu",
  subtitle: ({ tier, role }) => [
    `${t("QUINTE.daggerheart.fields.tier")} ${tier}`,
    t(`QUINTE.daggerheart.roles.${role}`),
  ],
  tabs: { fight: "daggerheart/adversary", inventory: "daggerheart/inventory" },

  context: (actor): AdversaryContext => ({
    ...creatureContext(actor),
    stats: [
      {
        label: t("QUINTE.daggerheart.stats.difficulty"),
        value: actor.defence.value,
        why: sourcesText(actor.sourcesOf("difficulty")),
      },
    ],
    scalable: mayScale(actor),
    motives: actor.motives,
    countdowns: countdownRows(actor.ref.uuid),
    attack: attackRow(actor),
    features: actor.parts.map(itemRow),
    gear: [...actor.itemsOf(DaggerheartWeapon), ...actor.itemsOf(DaggerheartArmor)].map(itemRow),
  }),

  actions: { ...creatureActions, ...countdownActions },
  openActions: { scale: scaleFromSheet },
};
