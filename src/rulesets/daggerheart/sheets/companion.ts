import { signed, t } from "../../../core/foundry/i18n.ts";
import { totalOf } from "../../../core/rules/modifier.ts";
import type { ActorSheetDefinition } from "../../../core/ui/sheet-definition.ts";
import { itemRow, sourcesText } from "../../../core/ui/sheet-parts.ts";
import { choosePartner } from "../actions/companion.ts";
import type { DaggerheartCharacter } from "../models/character.ts";
import { commandsCompanion, companionOf, type DaggerheartCompanion } from "../models/companion.ts";
import { formula, typesText } from "../models/strike.ts";
import { earnedBy } from "../models/training.ts";
import { creatureActions, creatureContext } from "./creature.ts";

/** What a companion's row shows, on its own sheet and on its partner's. */
export interface CompanionRow {
  name: string;
  img: string;
  tags: string[];
  /** These two are "" where no partner can roll. */
  toHit: string;
  formula: string;
  /** The trainings that it has earned and not taken. */
  due: number;
}

function companionRow(companion: DaggerheartCompanion): CompanionRow {
  const { character, attack, natural, trainings, actor } = companion;
  const trait = character?.spellcastTrait;
  const bonuses = character?.rollBonuses({ spellcast: true, attack: { weapon: undefined } }) ?? [];
  return {
    name: natural.name,
    img: actor.img ?? "",
    tags: [t(`QUINTE.daggerheart.ranges.${attack.range}`), typesText(attack.damage.types)],
    toHit: trait ? signed(character.traits[trait] + totalOf(bonuses)) : "",
    formula: character ? formula(character.strike(undefined, natural)) : "",
    due: Math.max(0, earnedBy(companion) - trainings.length),
  };
}

/** Gives what a character's sheet shows of their companion, or of their lack of one. */
export function partnerContext(actor: DaggerheartCharacter): {
  companion: CompanionRow | null;
  needsCompanion: boolean;
} {
  const companion = companionOf(actor.ref.uuid);
  if (!companion) return { companion: null, needsCompanion: !actor.actor.pack && commandsCompanion(actor) };
  const row = companionRow(companion);
  const { value, max } = companion.stress;
  const state = companion.defeated
    ? t("QUINTE.daggerheart.companion.out")
    : `${t("QUINTE.daggerheart.fields.stress.value")} ${value} / ${max}`;
  return { companion: { ...row, name: companion.ref.name, tags: [state, ...row.tags] }, needsCompanion: false };
}

/** The sheet of a companion. */
export const companionSheet: ActorSheetDefinition<DaggerheartCompanion> = {
  header: "daggerheart/companion-header",
  tabs: { fight: "daggerheart/companion", inventory: "daggerheart/inventory" },
  context: (actor) => ({
    ...creatureContext(actor),
    stats: [
      {
        label: t("QUINTE.daggerheart.stats.evasion"),
        value: actor.evasion,
        why: sourcesText(actor.sourcesOf("evasion")),
      },
    ],
    partner: actor.character?.ref.name ?? "",
    out: actor.defeated,
    companion: companionRow(actor),
    trainings: actor.trainings.map(({ kind }) => ({
      name: t(`QUINTE.daggerheart.trainings.${kind}`),
      text: t(`QUINTE.daggerheart.companion.hints.${kind}`),
    })),
    earned: earnedBy(actor),
    features: actor.parts.map(itemRow),
  }),
  showsOthers: () => true,
  actions: { ...creatureActions, choosePartner },
};
