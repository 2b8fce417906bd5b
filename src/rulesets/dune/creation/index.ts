import { t } from "../../../core/foundry/i18n.ts";
import type { ItemModel } from "../../../core/models/item.ts";
import type { Data } from "../../../core/rules/paths.ts";
import { sum } from "../../../core/rules/track.ts";
import { owned, type Draft, type Input } from "../../../core/ruleset/creation/draft.ts";
import { emptyWarnings, rangeWarnings, valuesOf } from "../../../core/ruleset/creation/inputs.ts";
import type { CreationStep } from "../../../core/ruleset/creation/step.ts";
import { driveName, skillName } from "../models/actors.ts";
import { DuneAsset, DuneTalent, DuneTrait } from "../models/items.ts";
import { DRIVES, SKILLS } from "../rules/character.ts";
import { isTemporary } from "../rules/temporary.ts";

const SKILL_POINTS = 28;
/** The least that the primary skill starts at, and the least that gives a drive a statement. */
const HIGH = 6;
const FOCUSES = [1, 2, 3, 4];
const PROFILES = { fighter: [8, 4, 6, 6, 4], envoy: [4, 8, 5, 4, 7], scholar: [4, 5, 7, 4, 8], scout: [6, 4, 5, 8, 5] };

function word(key: string, position = 0): string {
  return t(`QUINTE.dune.creation.${key}`, { position });
}

/** Turns picked entries and typed names into items of one type. */
function itemsFrom(type: string, picked: readonly ItemModel[], typed: readonly Input<string>[]): Data[] {
  return [...picked.map((each) => owned(each)), ...typed.map(({ summary }) => ({ type, name: summary }))];
}

function concept(draft: Draft): CreationStep {
  const label = t("QUINTE.dune.fields.traits._");
  const offered = draft
    .available(DuneTrait)
    .filter(({ complication, effects }) => !complication && !isTemporary(effects));
  const picks = draft.pick("traits", label, offered);
  const own = draft.texts("trait", (position) => word("ownTrait", position));
  const faction = draft.toggle("faction", word("faction"), false);
  const about = [
    draft.text("role", t("QUINTE.dune.fields.role")),
    ...(faction.value ? [draft.text("factionName", t("QUINTE.dune.fields.faction"))] : []),
    draft.text("ambition", t("QUINTE.dune.fields.ambition")),
  ];
  const { factionName = "", ...system } = valuesOf(about);
  const traits = itemsFrom("duneTrait", picks.picked, own.filled);
  return {
    id: "concept",
    groups: [
      { inputs: [faction] },
      { layout: "cards", inputs: [picks] },
      { layout: "columns", inputs: own.inputs },
      { inputs: about },
    ],
    budgets: [{ label, spent: traits.length, total: faction.value ? 3 : 2 }],
    system: { ...system, faction: factionName },
    items: traits,
  };
}

function skills(draft: Draft): CreationStep {
  const scores = SKILLS.map((id) => draft.number(`skills.${id}`, skillName(id), 4));
  const scoreOf = (id: string): number => scores.find(({ name }) => name === `skills.${id}`)?.value ?? 0;
  const best = SKILLS.toSorted((a, b) => scoreOf(b) - scoreOf(a))[0] ?? "battle";
  const options = SKILLS.map((value) => ({ value, label: skillName(value) }));
  const rows = FOCUSES.map((position) => ({
    name: draft.text(`focus-${position}`, word("focus", position)),
    skill: draft.select(`focus-skill-${position}`, word("focusSkill", position), options, best),
  }));
  const focuses = rows
    .filter(({ name }) => name.summary)
    .map(({ name, skill }, index) => ({ id: `focus${index}`, name: name.summary, skill: skill.value }));
  const label = t("QUINTE.dune.fields.focuses._");
  return {
    id: "skills",
    presets: Object.entries(PROFILES).map(([id, values]) => ({
      label: word(`profiles.${id}`),
      values: () => Object.fromEntries(scores.map(({ name }, index) => [name, values[index]])),
    })),
    groups: [
      { layout: "columns", inputs: scores },
      {
        title: label,
        layout: "pairs",
        inputs: rows.flatMap(({ name, skill }) => [
          { ...name, summary: name.summary && `${name.summary} (${skill.summary})` },
          { ...skill, summary: "" },
        ]),
      },
    ],
    budgets: [
      { label: t("QUINTE.dune.fields.skills._"), spent: sum(scores.map(({ value }) => value)), total: SKILL_POINTS },
      { label, spent: focuses.length, total: FOCUSES.length },
    ],
    warnings: [
      ...rangeWarnings(scores, 4, 8),
      focuses.length > 0 && !focuses.some(({ skill }) => scoreOf(skill) >= HIGH) && word("noPrimaryFocus"),
    ],
    system: { ...valuesOf(scores), focuses },
  };
}

function drives(draft: Draft): CreationStep {
  const takers = DRIVES.map((id) => ({ name: `drives.${id}.value`, label: driveName(id) }));
  const scores = draft.spread(takers, [8, 7, 6, 5, 4]);
  const statements = DRIVES.filter((_, index) => (scores[index]?.value ?? 0) >= HIGH).map((id) =>
    draft.text(`drives.${id}.statement`, t("QUINTE.dune.creation.statement", { drive: driveName(id) })),
  );
  return {
    id: "drives",
    groups: [{ layout: "columns", inputs: scores }, { inputs: statements }],
    warnings: emptyWarnings(statements),
    system: valuesOf([...scores, ...statements]),
  };
}

function talents(draft: Draft): CreationStep {
  const label = word("talents.title");
  const picks = draft.pick("talents", label, draft.available(DuneTalent));
  const own = draft.texts("talent", (position) => word("ownTalent", position));
  const items = itemsFrom("duneTalent", picks.picked, own.filled);
  return {
    id: "talents",
    groups: [
      { layout: "cards", inputs: [picks] },
      { layout: "columns", inputs: own.inputs },
    ],
    budgets: [{ label, spent: items.length, total: 3 }],
    items,
  };
}

function assets(draft: Draft): CreationStep {
  const label = t("QUINTE.dune.fields.assets._");
  const offered = draft.available(DuneAsset).filter(({ effects }) => !isTemporary(effects));
  const picks = draft.pick("assets", label, offered);
  const own = draft.texts("asset", (position) => word("ownAsset", position));
  const held = itemsFrom("duneAsset", picks.picked, own.filled);
  return {
    id: "assets",
    groups: [
      { layout: "cards", inputs: [picks] },
      { layout: "columns", inputs: own.inputs },
    ],
    budgets: [{ label, spent: held.length, total: 3 }],
    warnings: [
      held.length > 0 &&
        own.filled.length === 0 &&
        !picks.picked.some(({ tangible }) => tangible) &&
        word("noTangible"),
    ],
    items: held,
  };
}

/** Lists the steps of guided creation. */
export function steps(draft: Draft): CreationStep[] {
  return [concept, skills, drives, talents, assets].map((step) => step(draft));
}
