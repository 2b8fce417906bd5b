import type { Control } from "../../../core/apps/controls.ts";
import { askRoll, type RollView } from "../../../core/apps/roll-dialog.ts";
import type { Dice } from "../../../core/foundry/dice.ts";
import { aim, type Aimed } from "../../../core/foundry/targets.ts";
import { signed, t } from "../../../core/foundry/words.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { parseNumber } from "../../../core/rules/typed-input.ts";
import { total, type Character } from "../models/character.ts";
import { Creature } from "../models/creature.ts";
import type { Weapon } from "../models/items.ts";
import { formula, type Bonus } from "../models/strike.ts";
import { ADVANTAGE_SIDES, DUALITY_SIDES, odds, TRAITS, type Odds, type Trait } from "../rules/index.ts";
import { advantageLabel, advantageOf, bonusLines, edgeControls, hitOdds, NO_EDGE, targetNotes } from "./edge.ts";
import type { Edge } from "./edge.ts";

export interface Start {
  trait: Trait;
  quick: boolean;
  /** Makes the roll an attack; with no weapon, an unarmed one. */
  attack?: { weapon: Weapon | undefined };
}

interface Values extends Edge {
  trait: Trait;
  /** As typed; empty when the GM keeps it to themselves. */
  difficulty: string;
  targets: Aimed;
}

export interface Asked {
  trait: Trait;
  /** From gear. */
  bonuses: Bonus[];
  modifier: number;
  difficulty: number | null;
  targets: Creature[];
  dice: Dice;
}

const UNARMED_TRAITS = ["strength", "finesse"] as const;
const USUAL_DIFFICULTIES = [10, 15, 20];

function gearBonuses(actor: Character, trait: Trait, { attack }: Start): Bonus[] {
  return [...actor.bonuses(trait), ...(attack ? actor.weaponBonuses("attack", attack.weapon) : [])];
}

function typedDifficulty(text: string): number | null | Refusal {
  if (!text.trim()) return null;
  const value = parseNumber(text.trim());
  return isRefusal(value) || value >= 0 ? value : refuse("tooLow", { text, min: 0 });
}

function traitControl(actor: Character, { attack }: Start): Control {
  const options = (attack && !attack.weapon ? UNARMED_TRAITS : TRAITS).map((value) => ({
    value,
    label: t(`QUINTE.daggerheart.stats.${value}`),
    hint: signed(total(actor.traitBonuses(value))),
  }));
  return { kind: "choice", name: "trait", label: t("QUINTE.daggerheart.fields.trait"), options };
}

/** With no Difficulty to aim at, the usual ones show what the roll is worth. */
function plainOdds(difficulty: number | null, at: (difficulty: number) => Odds): NonNullable<RollView["odds"]> {
  if (difficulty === null) {
    return USUAL_DIFFICULTIES.map((each) => ({
      label: t("QUINTE.daggerheart.roll.against", { difficulty: each }),
      chance: at(each).success,
    }));
  }
  const { success, successWithHope } = at(difficulty);
  return [
    { label: t("QUINTE.daggerheart.outcomes.success"), chance: success },
    { label: t("QUINTE.daggerheart.outcomes.successHope"), chance: successWithHope },
  ];
}

function viewOf(actor: Character, start: Start, values: Values, aiming: Control, targets: Creature[]): RollView {
  const { trait } = values;
  const own = { name: t(`QUINTE.daggerheart.stats.${trait}`), value: actor.traits[trait] };
  const bonuses = [own, ...gearBonuses(actor, trait, start)];
  const modifier = total(bonuses) + values.modifier;
  const advantage = advantageOf(values, targets);
  const at = (difficulty: number): Odds => odds({ modifier, difficulty, advantage });
  const typed = targets.length > 0 ? null : typedDifficulty(values.difficulty);
  const known = hitOdds(targets, (difficulty) => at(difficulty).success);
  const shown = known.length > 0 || isRefusal(typed) ? known : plainOdds(typed, at);
  const extra = advantage === 0 ? "" : `${advantage > 0 ? "+" : "−"}d${ADVANTAGE_SIDES}`;
  const traits = traitControl(actor, start);
  const armed = !!start.attack?.weapon;
  const difficulty: Control = { kind: "text", name: "difficulty", label: t("QUINTE.daggerheart.roll.difficulty") };
  return {
    controls: [
      ...(start.attack ? [aiming] : []),
      ...(armed ? [] : [traits]),
      ...(targets.length > 0 ? [] : [difficulty]),
      ...edgeControls(),
    ],
    more: [...(armed ? [traits] : []), ...(start.attack ? [] : [aiming])],
    lines: [
      ...bonusLines(bonuses, values.modifier),
      ...(extra ? [{ label: advantageLabel(advantage), value: extra }] : []),
    ],
    total: {
      label: t("QUINTE.daggerheart.roll.title"),
      value: formula({ count: 2, sides: DUALITY_SIDES, bonus: modifier }) + extra,
    },
    odds: [...shown, { label: t("QUINTE.daggerheart.outcomes.critical"), chance: at(0).critical }],
    notes: targetNotes(targets),
    refusal: isRefusal(typed) ? typed : null,
    // A group for each, so that the faces alone tell what was rolled even if the target has changed since.
    dice: [
      { count: 1, sides: DUALITY_SIDES },
      { count: 1, sides: DUALITY_SIDES },
      { count: Number(advantage > 0), sides: ADVANTAGE_SIDES },
      { count: Number(advantage < 0), sides: ADVANTAGE_SIDES },
    ],
  };
}

export async function askDuality(actor: Character, start: Start): Promise<Asked | null> {
  const aiming = aim({ of: Creature, except: actor });
  const { attack, trait, quick } = start;
  const name = attack
    ? (attack.weapon?.ref.name ?? t("QUINTE.daggerheart.attack.unarmed"))
    : t("QUINTE.daggerheart.roll.action");
  // A token left targeted after an attack must not decide a climb or a search.
  const nobody = Array.isArray(aiming.initial) ? [] : "";
  const made = await askRoll<Values>({
    scope: "daggerheart",
    title: `${actor.ref.name} · ${name}`,
    quick,
    initial: { ...NO_EDGE, trait, difficulty: "", targets: attack ? aiming.initial : nobody },
    view: (values) => viewOf(actor.current, start, values, aiming.control, aiming.chosen(values.targets)),
  });
  if (!made) return null;
  const { values, dice } = made;
  const targets = aiming.chosen(values.targets);
  const typed = targets.length > 0 ? null : typedDifficulty(values.difficulty);
  const bonuses = gearBonuses(actor.current, values.trait, start);
  const difficulty = isRefusal(typed) ? null : typed;
  return { trait: values.trait, bonuses, modifier: values.modifier, difficulty, targets, dice };
}
