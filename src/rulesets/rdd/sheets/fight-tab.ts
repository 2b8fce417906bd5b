import { numeral, signed, t } from "../../../core/foundry/i18n.ts";
import { totalOf } from "../../../core/rules/modifier.ts";
import { sum } from "../../../core/rules/track.ts";
import { optionsOf } from "../../../core/ui/controls.ts";
import { itemRow, sourcesText, type ItemRowContext } from "../../../core/ui/sheet-parts.ts";
import { strangersTo, strugglesNear } from "../actions/entities.ts";
import type { RddActor } from "../models/actor.ts";
import { possessionText } from "../models/describe.ts";
import { RddArmour, RddWeapon } from "../models/items.ts";
import { armName, scoreName } from "../models/names.ts";
import { armKey } from "../rules/defences.ts";
import { BARE_HANDS, wayOf, type Arm } from "../rules/gear.ts";
import { scoresFor } from "../rules/test-input.ts";

/** A button that attacks. `key` is its rollable's id. */
interface ArmButton {
  key: string;
  label: string;
}

/** What the Combat tab draws. */
export interface FightContext {
  initiative: string;
  /** The effects on initiative, for its tooltip. */
  initiativeWhy: string;
  stances: { value: string | number; label: string; selected: boolean }[];
  acts: string[];
  hands: ArmButton;
  /** The attacks that can be made now, for the first tab. */
  inHand: ArmButton[];
  held: number;
  /** What the actor can do about the entities of nightmare that are around. */
  nightmare: { attunes: boolean; possesses: boolean; conjures: boolean; struggles: { text: string; path: string }[] };
  weapons: (ItemRowContext & { wielded: boolean; worn: number; ammunition: string; uses: ArmButton[] })[];
  armour: (ItemRowContext & { equipped: boolean; worn: number })[];
}

function ammunitionText(actor: RddActor, { ammunition }: RddWeapon): string {
  return ammunition ? `${ammunition} ×${actor.stockOf(ammunition).left}` : t("QUINTE.rdd.fields.ammunition");
}

/** Builds the context of the Combat tab. */
export function fightContext(actor: RddActor): FightContext {
  const { tester } = actor;
  const armButton = (arm: Arm, hasOtherUses = false): ArmButton => {
    const { characteristic, level = 0 } = scoresFor(tester, { row: wayOf(arm), skill: arm.skill, weapon: arm.id });
    const name = hasOtherUses ? `${armName(arm)} (${scoreName(arm.skill)})` : armName(arm);
    const rated = tester.ratings?.of[arm.id] ? `${characteristic} / ` : "";
    return { key: armKey(arm), label: `${name} ${rated}${signed(level)}` };
  };
  const { phase, factor } = actor.initiative;
  const bonuses = actor.bonusesTo("initiative");
  const arms = actor.arms.filter(({ parry }) => parry !== "boucliers");
  const inHand = arms.filter((arm) => arm !== BARE_HANDS);
  const stances = [
    ...arms.map((arm) => ({ value: armKey(arm), label: `${armName(arm)} · ${scoreName(arm.skill)}` })),
    ...optionsOf("QUINTE.rdd.phases", ["magie", "mouvement"]),
  ];
  return {
    initiative: `${t(`QUINTE.rdd.phases.${phase}`)} · ${numeral(factor)} + 1d6`,
    initiativeWhy: sourcesText([{ key: "QUINTE.core.effects.base", value: factor - totalOf(bonuses) }, ...bonuses]),
    stances: stances.map((each) => ({ ...each, selected: each.value === actor.stance })),
    acts: actor.actsIn().map(({ kind }) => t(`QUINTE.rdd.acts.${kind}`)),
    hands: armButton(BARE_HANDS),
    inHand: (inHand.length > 0 || actor.entity ? inHand : [BARE_HANDS]).map((arm) =>
      armButton(arm, inHand.filter(({ id }) => id === arm.id).length > 1),
    ),
    held: sum(Object.values(actor.holds)),
    nightmare: {
      attunes: strangersTo(actor).length > 0,
      possesses: actor.entity === "nonIncarnee",
      conjures: strugglesNear(actor).length > 0,
      struggles: actor.possessions.map((each) => ({ text: possessionText(each), path: `possessions#${each.id}` })),
    },
    weapons: actor.itemsOf(RddWeapon).map((weapon) => {
      const uses = actor.armsOf(weapon);
      const resistance = uses[0]?.resistance ?? null;
      const row = itemRow(weapon);
      if (resistance !== null) row.tags.push(t("QUINTE.rdd.tags.resistance", { resistance }));
      return {
        ...row,
        wielded: weapon.inPlay,
        worn: weapon.wear,
        ammunition: uses.some((arm) => wayOf(arm) !== "melee") ? ammunitionText(actor, weapon) : "",
        uses: weapon.parry === "boucliers" ? [] : uses.map((arm) => armButton(arm, uses.length > 1)),
      };
    }),
    armour: actor
      .itemsOf(RddArmour)
      .map((each) => ({ ...itemRow(each), equipped: each === actor.worn, worn: each.wear })),
  };
}
