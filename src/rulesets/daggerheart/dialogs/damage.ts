import type { Control } from "../../../core/apps/controls.ts";
import { askRoll } from "../../../core/apps/roll-dialog.ts";
import type { Line } from "../../../core/cards/view.ts";
import type { Dice } from "../../../core/foundry/dice.ts";
import type { Ref } from "../../../core/foundry/references.ts";
import { aim, type Aimed } from "../../../core/foundry/targets.ts";
import { counted, signed, t } from "../../../core/foundry/words.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { aimedTitle } from "../cards/title.ts";
import { Creature } from "../models/creature.ts";
import { formula, MOST_DICE, type Strike } from "../models/strike.ts";
import { DAMAGE_TYPES, damageRoll } from "../rules/index.ts";

export interface DamageStart {
  strike: Strike;
  critical?: boolean;
  /** Those whom the attack hit. With none, the dialog has a picker. */
  targets?: Ref[];
  /** An amount that the GM announced, rather than a roll. */
  announced?: boolean;
  quick?: boolean;
}

export type Dealt = Required<Strike> & { critical: boolean };

function diceCount({ count, dropLowest }: Dealt): number {
  return count > 0 && dropLowest ? count + 1 : count;
}

function controlsOf({ announced }: DamageStart): { controls: Control[]; more: Control[] } {
  const label = (name: string): { name: string; label: string } => ({
    name,
    label: t(`QUINTE.daggerheart.damage.${name}`),
  });
  const options = DAMAGE_TYPES.map((value) => ({ value, label: t(`QUINTE.daggerheart.types.${value}`) }));
  const rolled: Control[] = [
    { kind: "number", ...label("count"), min: 0, max: MOST_DICE },
    { kind: "number", ...label("bonus"), min: -9999, max: 9999 },
    { kind: "toggle", ...label("critical") },
  ];
  const flat: Control = { kind: "number", ...label("amount"), name: "bonus", min: 0, max: 9999 };
  return {
    controls: [...(announced ? [flat] : rolled), { kind: "checks", ...label("types"), options }],
    more: [
      { kind: "toggle", ...label("direct") },
      { kind: "number", ...label("stress"), min: 0 },
      { kind: "number", ...label("forcedSlots"), min: 0 },
    ],
  };
}

/** What a blow does beside its damage. */
export function riderNotes({
  direct,
  stress,
  forcedSlots,
}: Pick<Strike, "direct" | "stress" | "forcedSlots">): string[] {
  return [
    ...(direct ? [t("QUINTE.daggerheart.damage.directNote")] : []),
    ...(stress ? [t("QUINTE.daggerheart.damage.stressNote", { count: stress })] : []),
    ...(forcedSlots ? [counted("QUINTE.daggerheart.damage.slotsNote", forcedSlots)] : []),
  ];
}

function sumLines(dealt: Dealt): { lines: Line[]; total: Line } {
  const all = (face: number): ReturnType<typeof damageRoll> =>
    damageRoll({ ...dealt, faces: Array.from({ length: diceCount(dealt) }, () => face) });
  const [least, most] = [all(1), all(dealt.sides)];
  const { criticalBonus } = most;
  return {
    lines: [
      { label: t("QUINTE.daggerheart.damage.title"), value: formula(dealt) },
      ...(diceCount(dealt) > dealt.count
        ? [{ label: t("QUINTE.daggerheart.fields.damage.dropLowest"), value: "" }]
        : []),
      ...(criticalBonus > 0 ? [{ label: t("QUINTE.daggerheart.damage.critical"), value: signed(criticalBonus) }] : []),
    ],
    total: {
      label: t("QUINTE.daggerheart.roll.total"),
      value: least.total === most.total ? String(most.total) : `${least.total}–${most.total}`,
    },
  };
}

export async function askDamage(
  actor: Creature,
  start: DamageStart,
): Promise<{ dealt: Dealt; targets: Ref[]; dice: Dice } | null> {
  const { strike, critical = false, targets: struck = [], announced, quick } = start;
  const aiming = aim({ of: Creature, except: actor });
  const { controls, more } = controlsOf(start);
  const plain = { dropLowest: false, direct: false, stress: 0, forcedSlots: 0 };
  const title = t(announced ? "QUINTE.daggerheart.damage.take" : "QUINTE.daggerheart.damage.title");
  const made = await askRoll<Dealt & { targets: Aimed }>({
    scope: "daggerheart",
    title: aimedTitle(`${strike.name || actor.ref.name} · ${title}`, announced ? [] : struck),
    ...(announced ? { confirm: t("QUINTE.core.dialog.confirm") } : {}),
    quick,
    initial: { ...plain, ...strike, critical, targets: aiming.initial },
    view: (values) => ({
      controls: [...(struck.length > 0 ? [] : [aiming.control]), ...controls],
      more,
      ...(announced ? {} : sumLines(values)),
      notes: riderNotes(values),
      refusal: values.types.length === 0 ? refuse("noType") : null,
      dice: [{ count: diceCount(values), sides: values.sides }],
    }),
  });
  if (!made) return null;
  const { values, dice } = made;
  return {
    dealt: values,
    dice,
    targets: struck.length > 0 ? struck : aiming.chosen(values.targets).map(({ ref }) => ref),
  };
}
