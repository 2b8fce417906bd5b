import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { ItemModel } from "../../../core/models/item.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import type { GmTools, Harm } from "../../../core/ruleset/gm-tools.ts";
import { call } from "../cards/calls.ts";
import { damageCard } from "../cards/damage.ts";
import { stressCard } from "../cards/stress.ts";
import { hasSwitch } from "../models/abilities.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import { DaggerheartCreature } from "../models/creature.ts";
import { settings } from "../models/settings.ts";
import { DAMAGE_TYPES } from "../rules/damage.ts";
import { CONDITIONS, type Blow } from "../rules/harm.ts";
import { amenders } from "./amenders.ts";

/** Damage meets the thresholds, and leaves a character the choice of their armour. */
const blows = DAMAGE_TYPES.map((type): Harm<DaggerheartCreature> => {
  const blowOf = (amount: number): Blow => ({ hits: [{ amount, types: [type] }] });
  return {
    label: `QUINTE.daggerheart.referee.${type}`,
    plan: (target, amount) => target.planBlow(blowOf(amount), false, settings.get()),
    post({ ref }, amount, post) {
      const data = { name: "", rolls: [], blow: blowOf(amount), rules: settings.get(), targets: [ref] };
      return postCard(damageCard, { ...post, data });
    },
  };
});

const stress: Harm<DaggerheartCreature> = {
  label: "QUINTE.daggerheart.fields.stress.value",
  plan: (target, amount) => target.planBlow({ hits: [], stress: amount }),
  post: (_, amount, post) => postCard(stressCard, { ...post, data: { amount } }),
};

const recoveries = (["hitPoints", "stress", "armor", "hope"] as const).map((track): Harm<DaggerheartCreature> => ({
  label: `QUINTE.daggerheart.tracks.${track}`,
  heals: true,
  plan: (target, amount) =>
    target instanceof DaggerheartCharacter && target.gone
      ? refuse("departed", { name: target.ref.name })
      : target.planRecovery({ [track]: amount }),
}));

/** What a GM can amend, deal and time in this game. */
export const gmTools: GmTools<DaggerheartCreature> = {
  of: DaggerheartCreature,
  amenders,
  harms: [...blows, stress, ...recoveries],
  conditions: (actor) => [
    ...CONDITIONS.map((name) => ({
      name: t(`QUINTE.daggerheart.fields.conditions.${name}`),
      path: `conditions.${name}`,
    })),
    ...actor
      .itemsOf(ItemModel)
      .filter(hasSwitch)
      .flatMap(({ id, ref, effects }) =>
        effects.map((effect) => ({
          name: effects.length > 1 ? effect.name : ref.name,
          path: `items#${id}.effects#${effect.id}`,
        })),
      ),
  ],
  endSession: call("startSession", {}),
};
