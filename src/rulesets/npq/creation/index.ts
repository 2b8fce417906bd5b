// The rules give the range of a score. The budgets are a setting, and going over one only warns.
import type { Line } from "../../../core/cards/view.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { sum } from "../../../core/rules/track.ts";
import { keyOf, owned, type Draft } from "../../../core/ruleset/creation/draft.ts";
import { rangeWarnings, valuesOf } from "../../../core/ruleset/creation/inputs.ts";
import type { CreationStep } from "../../../core/ruleset/creation/step.ts";
import { attributName } from "../models/character.ts";
import { NpqAspect, NpqGear, NpqSpell } from "../models/items.ts";
import { settings } from "../models/settings.ts";
import { ATTRIBUTS, SCORES, type Attribut } from "../rules/character.ts";
import { aspectPoints, type CREATION_BUDGETS } from "../rules/growth.ts";

/** Each comes to the 21 points of the ready-made characters. */
const PROFILES: Record<string, Partial<Record<Attribut, number>>> = {
  fighter: { guerrier: 4, athlete: 3, tireur: 3, rodeur: 2, artisan: 2, marchand: 2 },
  rogue: { roublard: 4, athlete: 3, marchand: 3, artiste: 2, tireur: 2, guerrier: 2 },
  mage: { magicien: 4, erudit: 3, pretre: 3, artiste: 2, artisan: 2, athlete: 2 },
  ranger: { rodeur: 4, tireur: 3, athlete: 3, guerrier: 2, roublard: 2, artisan: 2 },
};

function word(key: string, position = 0): string {
  return t(`QUINTE.npq.creation.${key}`, { position });
}

/** Shows what is spent of one budget, and warns when it is too much. */
function budget(id: keyof typeof CREATION_BUDGETS, spent: number): { line: Line; warning: string | false } {
  const [most, label] = [settings.get().creation[id], t(`QUINTE.npq.settings.creation.${id}`)];
  return {
    line: { label, value: `${spent} / ${most}` },
    warning: spent > most && t("QUINTE.npq.creation.over", { label, spent, most }),
  };
}

function identity(draft: Draft): CreationStep {
  const inputs = ["archetype", "ethnie", "besogne"].map((id) => draft.text(id, t(`QUINTE.npq.fields.${id}`)));
  return { id: "identity", groups: [{ layout: "columns", inputs }], system: valuesOf(inputs) };
}

function attributs(draft: Draft): CreationStep {
  const scores = ATTRIBUTS.map((id) => draft.number(`attributs.${id}`, attributName(id), SCORES.min));
  const initiative = draft.number("initiative", t("QUINTE.npq.fields.initiative"), SCORES.min);
  const inputs = [...scores, initiative];
  const budgets = [budget("attributs", sum(scores.map(({ value }) => value))), budget("initiative", initiative.value)];
  return {
    id: "attributs",
    presets: Object.entries(PROFILES).map(([profile, raised]) => ({
      label: word(`profiles.${profile}`),
      values: () => Object.fromEntries(ATTRIBUTS.map((id) => [`attributs.${id}`, raised[id] ?? SCORES.min])),
    })),
    groups: [{ layout: "columns", inputs }],
    lines: budgets.map(({ line }) => line),
    warnings: [...rangeWarnings(inputs, SCORES.min, SCORES.max), ...budgets.map(({ warning }) => warning)],
    system: valuesOf(inputs),
  };
}

function aspects(draft: Draft): CreationStep {
  const offered = draft.available(NpqAspect).filter(({ kind }) => kind !== "blessure" && kind !== "temporaire");
  const picks = draft.pick("aspects", word("listed"), offered);
  const typed = (["standard", "secret", "faille"] as const).map((kind) => ({
    kind,
    ...draft.texts(kind, (position) => word(`own.${kind}`, position)),
  }));
  const chosen = [
    ...typed.flatMap(({ kind, filled }) =>
      filled.map(({ name, summary }) => {
        const score = draft.number(`score-${name}`, summary, SCORES.min);
        return { kind, score, item: { name: summary, type: "npqAspect", system: { kind, score: score.value } } };
      }),
    ),
    ...picks.picked.map((each) => {
      const score = draft.number(`score-${keyOf(each)}`, each.localName, each.score);
      return { kind: each.kind, score, item: owned(each, { score: score.value }) };
    }),
  ];
  const scores = chosen.map(({ score }) => score);
  const points = budget("aspects", aspectPoints(chosen.map(({ kind, score }) => ({ kind, score: score.value }))));
  return {
    id: "aspects",
    lines: [points.line],
    groups: [
      ...typed.map(({ inputs }) => ({
        layout: "columns" as const,
        inputs: inputs.map((input) => ({ ...input, summary: "" })),
      })),
      { title: word("scores"), layout: "columns", inputs: scores },
      { layout: "cards", inputs: [{ ...picks, summary: "" }] },
    ],
    warnings: [
      chosen.every(({ kind }) => kind === "faille") && word("noAspect"),
      points.warning,
      ...rangeWarnings(scores, SCORES.min, SCORES.max),
    ],
    items: chosen.map(({ item }) => item),
  };
}

function gear(draft: Draft): CreationStep {
  const things = draft.pick("gear", word("things"), draft.available(NpqGear));
  const spells = draft.pick("spells", word("spells"), draft.available(NpqSpell));
  const magic = draft.number("magic", t("QUINTE.npq.fields.magic"), 0, { quiet: true, min: 0 });
  return {
    id: "gear",
    groups: [
      { layout: "cards", inputs: [things, spells] },
      { layout: "columns", inputs: [magic] },
    ],
    system: valuesOf([magic]),
    items: [...things.picked, ...spells.picked].map((each) => owned(each)),
  };
}

/** Lists the steps of guided creation. */
export function steps(draft: Draft): CreationStep[] {
  return [identity, attributs, aspects, gear].map((step) => step(draft));
}
