import { t } from "../../../core/foundry/i18n.ts";
import { moneyText } from "../../../core/models/currency.ts";
import { hintOf, owned, type Draft } from "../../../core/ruleset/creation/draft.ts";
import { emptyWarnings } from "../../../core/ruleset/creation/inputs.ts";
import type { CreationStep } from "../../../core/ruleset/creation/step.ts";
import { DaggerheartConsumable } from "../models/abilities.ts";
import { DaggerheartArmor, DaggerheartWeapon } from "../models/items.ts";
import { formula } from "../models/strike.ts";
import { clash, tierOf } from "../rules/equipment.ts";
import { named, ONE, previewOf, word, type ClassChoice } from "./parts.ts";

/** In handfuls. */
const STARTING_GOLD = 1;
/** The consumables that a character may start with. Where the world has neither, any will do. */
const POTIONS = ["Minor Health Potion", "Minor Stamina Potion"];

function weaponHint(weapon: DaggerheartWeapon): string {
  return `${formula({ ...weapon.damage, count: 1 })} · ${hintOf(weapon)}`;
}

/** Makes the page of the starting gear, where the class's suggestions are picked at first. */
export function gear(draft: Draft, choice: ClassChoice, before: readonly CreationStep[]): CreationStep {
  const { level, characterClass, subclass } = choice;
  const suggested = characterClass?.suggested;
  const inTier = ({ tier }: { tier: number }): boolean => tier <= tierOf(level);
  const weaponsIn = (slot: "primary" | "secondary"): ReturnType<typeof draft.pick<DaggerheartWeapon>> => {
    const offered = draft.available(DaggerheartWeapon).filter((each) => each.slot === slot && inTier(each));
    return draft.pick(slot, word(slot), offered, {
      ...ONE,
      hint: weaponHint,
      suggested: named(offered, suggested?.[slot]).slice(-1),
    });
  };
  const [primaries, secondaries] = [weaponsIn("primary"), weaponsIn("secondary")];
  const light = draft.available(DaggerheartArmor).filter(inTier);
  const armors = draft.pick("armor", word("armor"), light, {
    ...ONE,
    suggested: named(light, suggested?.armor).slice(-1),
  });
  const all = draft.available(DaggerheartConsumable);
  const potions = named(all, ...POTIONS);
  const consumables = draft.pick("consumable", word("consumable"), potions.length > 0 ? potions : all, {
    ...ONE,
    suggested: potions.slice(0, 1),
  });
  const keepsakes = (characterClass?.classItems ?? [])
    .filter((name) => name.trim())
    .map((value) => ({ value, label: value }));
  const keepsake = draft.select("classItem", word("classItem"), keepsakes, keepsakes[0]?.value ?? "");

  const [[primary], [secondary], [armor]] = [primaries.picked, secondaries.picked, armors.picked];
  const crowded = !!primary && !!secondary && clash(primary.place, secondary.place, characterClass?.ignoresBurden);
  const barred = [...primaries.picked, ...secondaries.picked].filter(({ magic }) => magic && !subclass?.spellcast);
  const taken = [primary, secondary, armor].filter((each) => each !== undefined);
  const used = taken.filter((each) => !barred.some((other) => other === each) && !(crowded && each === secondary));
  const items = [
    ...taken.map((each) => owned(each, { equipped: used.includes(each) })),
    ...consumables.picked.map((each) => owned(each)),
    ...(keepsake.value ? [{ type: "daggerheartItem", name: keepsake.value }] : []),
  ];
  return {
    id: "gear",
    groups: [{ inputs: [keepsake] }, { layout: "cards", inputs: [primaries, secondaries, armors, consumables] }],
    get lines() {
      const { evasion, thresholds } = previewOf([...before, { items }]) ?? {};
      const numbers = { evasion, major: thresholds?.major, severe: thresholds?.severe };
      return [
        ...Object.entries(numbers).map(([id, value]) => ({
          label: t(`QUINTE.daggerheart.stats.${id}`),
          value: String(value ?? "–"),
        })),
        { label: t("QUINTE.core.fields.money"), value: moneyText("daggerheart", STARTING_GOLD) },
      ];
    },
    warnings: [
      ...emptyWarnings([primaries, armors]),
      crowded && word("hands"),
      ...barred.map(({ localName }) => t("QUINTE.daggerheart.creation.noSpellcast", { name: localName })),
    ],
    system: { money: STARTING_GOLD },
    items,
  };
}
