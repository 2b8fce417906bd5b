import { numeral, signed, t } from "../../../core/foundry/i18n.ts";
import type { Data } from "../../../core/rules/paths.ts";
import { owned, type Draft, type Input } from "../../../core/ruleset/creation/draft.ts";
import { rangeWarnings, valuesOf } from "../../../core/ruleset/creation/inputs.ts";
import type { CreationStep } from "../../../core/ruleset/creation/step.ts";
import { optionsOf } from "../../../core/ui/controls.ts";
import { RddArmour, RddGear, RddRemedy, RddWeapon } from "../models/items.ts";
import { RddSpell } from "../models/magic.ts";
import { scoreName } from "../models/names.ts";
import { CARACS, creationPoints, derive, DERIVED, type Caracs } from "../rules/character.ts";
import { CARAC_POINTS, dealArchetype, SKILL_XP, spendSkills, withTronc, type Levels } from "../rules/creation.ts";
import { skillsWorth } from "../rules/experience.ts";
import { DENIERS_PER_SOL } from "../rules/gear.ts";
import { baseLevel, CATEGORIES, SKILLS, type Skill } from "../rules/skills.ts";
import { loadOf } from "../rules/test-input.ts";
import { HOURS } from "../rules/time.ts";
import { PROFILES } from "./profiles.ts";

const HIGHEST_LEVEL = 18;

function word(key: string): string {
  return t(`QUINTE.rdd.creation.${key}`);
}

function under(prefix: string, values: object): Data {
  return Object.fromEntries(Object.entries(values).map(([id, value]) => [`${prefix}.${id}`, value]));
}

function identity(draft: Draft): CreationStep {
  const hours = optionsOf("QUINTE.rdd.hours", HOURS);
  const inputs = [draft.select("birthHour", t("QUINTE.rdd.fields.birthHour"), hours, HOURS[0])];
  return { id: "identity", groups: [{ inputs }], system: valuesOf(inputs) };
}

function characteristics(draft: Draft): CreationStep & { carac: Caracs } {
  const scores = CARACS.map((id) => draft.number(`carac.${id}`, scoreName(id), 10));
  const beaute = draft.number("beaute", t("QUINTE.rdd.fields.beaute"), 10);
  const carac = Object.fromEntries(CARACS.map((id, index) => [id, scores[index]?.value])) as Caracs;
  const derived = derive(carac);
  return {
    id: "carac",
    carac,
    presets: Object.entries(PROFILES).map(([id, profile]) => ({
      label: word(`profiles.${id}`),
      values: () => ({ ...Object.fromEntries(scores.map(({ name }, at) => [name, profile.carac[at]])), beaute: 10 }),
    })),
    groups: [{ layout: "columns", inputs: [...scores, beaute] }],
    budgets: [{ label: word("points"), spent: creationPoints(carac, beaute.value), total: CARAC_POINTS }],
    lines: [
      ...(["vie", "endurance"] as const).map((id) => ({ label: word(id), value: numeral(derived[id]) })),
      ...DERIVED.map((id) => ({ label: scoreName(id), value: numeral(derived[id]) })),
      { label: scoreName("dom"), value: signed(derived.dom) },
    ],
    warnings: [...rangeWarnings(scores, 6, 15), carac.force > carac.taille + 4 && t("QUINTE.rdd.warnings.force")],
    system: valuesOf([...scores, beaute]),
  };
}

function skills(draft: Draft): CreationStep & { levels: Levels } {
  const read = (id: Skill): Input<number> =>
    draft.number(`skills.${id}`, scoreName(id), baseLevel(id), { quiet: true });
  const levels = Object.fromEntries(SKILLS.map((id) => [id, read(id).value])) as Levels;
  const input = (id: Skill): Input<number> => ({
    ...read(id),
    implies: (next) => under("skills", withTronc(levels, id, Number(next))),
  });
  const archetype = draft.toggle("archetype", word("archetype"), true);
  return {
    id: "skills",
    levels,
    presets: Object.entries(PROFILES).map(([id, profile]) => ({
      label: word(`profiles.${id}`),
      values: () => under("skills", spendSkills(profile.skills)),
    })),
    groups: [
      ...Object.entries(CATEGORIES).map(([id, category]) => ({
        title: t(`QUINTE.rdd.categories.${id}`),
        layout: "columns" as const,
        inputs: category.skills.map(input),
      })),
      { inputs: [archetype] },
    ],
    budgets: [{ label: word("xp"), spent: skillsWorth(levels), total: SKILL_XP }],
    warnings: [
      ...SKILLS.flatMap((id) => rangeWarnings([read(id)], baseLevel(id), HIGHEST_LEVEL)),
      levels.thanatos > baseLevel("thanatos") && word("thanatos"),
    ],
    system: { skills: levels, archetype: archetype.value ? dealArchetype(levels) : {} },
  };
}

/** The first weapon, and a shield if that leaves a hand for it. */
function inHand(weapons: readonly RddWeapon[]): (RddWeapon | undefined)[] {
  const main = weapons.find(({ parry }) => parry !== "boucliers");
  const free = main?.modes.some(({ hands }) => hands < 2) ?? true;
  return [main, free ? weapons.find(({ parry }) => parry === "boucliers") : undefined];
}

function gear(draft: Draft, carac: Caracs, levels: Levels): CreationStep {
  const level = ({ modes }: RddWeapon): number => Math.max(...modes.map(({ skill }) => levels[skill]));
  const byLevel = draft.available(RddWeapon).toSorted((a, b) => level(b) - level(a));
  const weapons = draft.pick("weapons", word("weapons"), byLevel);
  const armour = draft.pick("armour", word("armour"), draft.available(RddArmour), { single: true });
  const plain = draft.available(RddGear).filter((each) => !(each instanceof RddWeapon || each instanceof RddArmour));
  const things = draft.pick("things", word("things"), plain);
  const herbs = draft.pick("herbs", word("herbs"), draft.available(RddRemedy));
  const sols = draft.number("sols", t("QUINTE.rdd.coins.sol.label"), 0, { quiet: true, min: 0 });
  const carried = [...weapons.picked, ...armour.picked, ...things.picked];
  const load = loadOf(carried);
  const { enc } = derive(carac);
  const drawn = inHand(weapons.picked);
  const heavy = weapons.picked.filter(({ modes }) => modes.every(({ strength }) => strength > carac.force));
  return {
    id: "gear",
    groups: [
      { layout: "columns", inputs: [sols] },
      { layout: "cards", inputs: [weapons, armour, things, herbs] },
    ],
    lines: [
      { label: scoreName("enc"), value: [load, enc].map((each) => each.toLocaleString(game.i18n.lang)).join(" / ") },
    ],
    warnings: [
      load > enc && word("overloaded"),
      ...heavy.map(({ localName }) => t("QUINTE.rdd.creation.heavy", { name: localName })),
    ],
    system: { money: sols.value * DENIERS_PER_SOL },
    items: [...carried, ...herbs.picked].map((each) =>
      owned(each, each instanceof RddWeapon ? { equipped: drawn.includes(each) } : {}),
    ),
  };
}

/** Only a haut-rêvant has this step, and only the spells of the voies learned. */
function spells(draft: Draft, levels: Levels): CreationStep[] {
  const voies: Skill[] = CATEGORIES.draconic.skills.filter((id) => levels[id] > baseLevel(id));
  if (voies.length === 0) return [];
  const picks = voies.map((voie) => {
    const offered = draft.available(RddSpell).filter((each) => each.voie === voie);
    return draft.pick(`spells-${voie}`, scoreName(voie), offered);
  });
  const items = picks.flatMap(({ picked }) => picked.map((each) => owned(each)));
  const warnings = [items.length === 0 && word("noSpell")];
  return [{ id: "spells", groups: [{ layout: "cards", inputs: picks }], warnings, items }];
}

/** Lists the steps of guided creation. */
export function steps(draft: Draft): CreationStep[] {
  const [body, learning] = [characteristics(draft), skills(draft)];
  const { levels } = learning;
  return [identity(draft), body, learning, ...spells(draft, levels), gear(draft, body.carac, levels)];
}
