import { ask } from "../../../core/apps/dialog.ts";
import type { Card } from "../../../core/cards/card.ts";
import { onActor, type CardKind, type Choice } from "../../../core/cards/kind.ts";
import { postCard } from "../../../core/cards/post.ts";
import { modelAt, type Ref } from "../../../core/foundry/references.ts";
import { aim, type Aimed } from "../../../core/foundry/targets.ts";
import { counted, signed, t } from "../../../core/foundry/words.ts";
import type { CardLink } from "../../../core/models/card.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { askDamage, riderNotes, type DamageStart } from "../dialogs/damage.ts";
import { Creature } from "../models/creature.ts";
import { formula, typesText } from "../models/strike.ts";
import { DAMAGE_TYPES, damageRoll } from "../rules/index.ts";
import type { Blow, DaggerheartSettings, DamageInput, DamageResult } from "../rules/index.ts";
import { settings } from "../settings.ts";
import { aimedTitle } from "./title.ts";

interface Damage {
  name: string;
  roll: DamageInput;
  result: DamageResult;
  blow: Blow;
  /** As they stood at the roll. */
  rules: DaggerheartSettings;
  targets: Ref[];
}

const ARMOR = "armor";

/** A slot is offered only where it would spare a Hit Point. */
function choicesFor(victim: Creature, { blow, rules }: Damage): Choice[] {
  if (victim.suffer(blow, true, rules).hitPoints === victim.suffer(blow, false, rules).hitPoints) return [];
  // The plain choice has the id of an effect with no choices, so it still holds if the last slot goes meanwhile.
  return [
    { id: "", label: t("QUINTE.daggerheart.damage.withoutArmor") },
    { id: ARMOR, label: t("QUINTE.daggerheart.damage.withArmor") },
  ];
}

async function addTargets(card: Card<Damage>): Promise<void> {
  const aiming = aim({ of: Creature });
  const picked = await ask<{ targets: Aimed }>({
    scope: "daggerheart",
    title: t("QUINTE.core.target.pick"),
    initial: { targets: aiming.initial },
    view: ({ targets }) => ({
      controls: [aiming.control],
      refusal: aiming.chosen(targets).length === 0 ? refuse("pickSomeone") : null,
    }),
  });
  if (!picked) return;
  const targets = aiming.chosen(picked.targets).map(({ ref }) => ref);
  const actor = modelAt(card.actor.uuid, Creature);
  await postCard(damageCard, { actor, data: { ...card.data, targets }, link: card.extend() });
}

export const damageCard: CardKind<Damage> = {
  type: "daggerheartDamage",
  view({ data: { name, roll, result, blow, targets } }) {
    const { faces, sides, bonus } = roll;
    const { total, dropped, criticalBonus } = result;
    const types = DAMAGE_TYPES.filter((type) => blow.hits.some((hit) => hit.types.includes(type)));
    const dice = faces.map((face, index) => ({ face, sides, dropped: index === dropped }));
    const count = dice.filter((die) => !die.dropped).length;
    const critical = criticalBonus > 0 ? [`${t("QUINTE.daggerheart.damage.critical")} ${signed(criticalBonus)}`] : [];
    return {
      title: aimedTitle(name || t("QUINTE.daggerheart.damage.title"), targets),
      subtitle: count > 0 ? [formula({ count, sides, bonus }), ...critical].join(" · ") : "",
      outcome: {
        text: counted("QUINTE.daggerheart.damage.total", total),
        tone: criticalBonus > 0 ? "critical" : "neutral",
        detail: typesText(types),
      },
      dice: count > 0 ? [{ dice }] : [],
      notes: riderNotes({ ...blow, direct: blow.hits.some(({ direct }) => direct) }),
    };
  },
  effects: ({ data }) =>
    data.targets.map((target) =>
      onActor(Creature, {
        step: "damage",
        label: t("QUINTE.daggerheart.damage.title"),
        target,
        choices: (victim) => choicesFor(victim, data),
        plan: (victim, choice) => victim.planBlow(data.blow, choice === ARMOR, data.rules),
      }),
    ),
  offers(card) {
    if (card.source.link?.mode === "extend") return [];
    const label = t(card.data.targets.length > 0 ? "QUINTE.daggerheart.damage.another" : "QUINTE.core.target.pick");
    return [{ step: "target", label, by: card.actor, run: () => addTargets(card) }];
  },
};

export async function rollDamage(actor: Creature, start: DamageStart, link: CardLink | null = null): Promise<void> {
  const asked = await askDamage(actor, start);
  if (!asked) return;
  const { dealt, targets, dice } = asked;
  const { name, sides, bonus, critical, dropLowest, types, direct, stress, forcedSlots } = dealt;
  const roll = { sides, faces: dice.faces[0] ?? [], bonus, critical, dropLowest };
  const result = damageRoll(roll);
  const blow = { hits: [{ amount: result.total, types, direct }], stress, forcedSlots };
  await postCard(damageCard, { actor, data: { name, roll, result, blow, rules: settings.get(), targets }, dice, link });
}

/** Damage that the GM announced, such as a fall, goes through the same thresholds and the same choice. */
export function sufferDamage(actor: Creature): Promise<void> {
  return rollDamage(actor, {
    strike: { name: "", count: 0, sides: 0, bonus: 1, types: ["physical"] },
    targets: [actor.ref],
    announced: true,
  });
}
