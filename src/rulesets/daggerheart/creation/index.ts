import { signed, t } from "../../../core/foundry/i18n.ts";
import { hash } from "../../../core/rules/hash.ts";
import { clamp } from "../../../core/rules/track.ts";
import { owned, type Draft } from "../../../core/ruleset/creation/draft.ts";
import { emptyWarnings, rangeWarnings, valuesOf } from "../../../core/ruleset/creation/inputs.ts";
import type { CreationStep } from "../../../core/ruleset/creation/step.ts";
import { itemRow } from "../../../core/ui/sheet-parts.ts";
import {
  DaggerheartClass,
  DaggerheartDomainCard,
  DaggerheartSubclass,
  domainKey,
  foundationsOf,
} from "../models/abilities.ts";
import { LOADOUT } from "../rules/cost.ts";
import { TRAITS } from "../rules/equipment.ts";
import { MAX_LEVEL, NEW_EXPERIENCE } from "../rules/levels.ts";
import { gear } from "./gear.ts";
import { heritage } from "./heritage.ts";
import { levels, type Beginning } from "./levels.ts";
import { ONE, previewOf, word, type ClassChoice } from "./parts.ts";

const SPREAD = [2, 1, 1, 0, 0, -1];
const CARDS = 2;
const LONGEST_PITCH = 60;

function classHint(entry: DaggerheartClass): string {
  const evasion = `${t("QUINTE.daggerheart.stats.evasion")} ${entry.evasion}`;
  const hitPoints = `${t("QUINTE.daggerheart.fields.hitPoints.max")} ${entry.hitPoints}`;
  const [sentence = ""] = itemRow(entry).text.split(/(?<=\.) /);
  // A long one would push the subclasses out of sight.
  const pitch =
    sentence.length > LONGEST_PITCH ? `${sentence.slice(0, LONGEST_PITCH).replace(/\W+\w*$/, "")}…` : sentence;
  return [...entry.facts(), evasion, hitPoints, pitch].filter(Boolean).join(" · ");
}

function classStep(draft: Draft): CreationStep & ClassChoice {
  const level = draft.number("level", t("QUINTE.daggerheart.fields.level"), 1, { quiet: true, min: 1 });
  const classes = draft.pick("class", word("class"), draft.available(DaggerheartClass), { ...ONE, hint: classHint });
  const [characterClass] = classes.picked;
  const subclasses = draft.pick(
    "subclass",
    word("subclass"),
    foundationsOf(characterClass, draft.available(DaggerheartSubclass)),
    ONE,
  );
  const [subclass] = subclasses.picked;
  const spellcast = subclass?.spellcast;
  const gives = {
    system: characterClass && { evasion: characterClass.evasion, "hitPoints.max": characterClass.hitPoints },
    items: [...classes.picked, ...subclasses.picked].map((each) => owned(each)),
  };
  const preview = characterClass && previewOf([gives]);
  return {
    ...gives,
    id: "calling",
    level: clamp(level.value, { min: 1, max: MAX_LEVEL }),
    characterClass,
    subclass,
    groups: [
      { layout: "columns", inputs: [level] },
      { layout: "cards", inputs: [classes, subclasses] },
    ],
    lines: [
      { label: t("QUINTE.daggerheart.stats.evasion"), value: String(preview?.evasion ?? "–") },
      { label: t("QUINTE.daggerheart.fields.hitPoints.max"), value: String(preview?.hitPoints.max ?? "–") },
      {
        label: t("QUINTE.daggerheart.fields.spellcast"),
        value: spellcast ? t(`QUINTE.daggerheart.stats.${spellcast}`) : "–",
      },
    ],
    warnings: [...emptyWarnings([classes, subclasses]), ...rangeWarnings([level], 1, MAX_LEVEL)],
  };
}

function traits(
  draft: Draft,
  { characterClass, subclass }: ClassChoice,
): CreationStep & Pick<Beginning, "traits" | "experiences"> {
  const takers = TRAITS.map((id) => {
    const name = t(`QUINTE.daggerheart.stats.${id}`);
    const label = id === subclass?.spellcast ? `${name} (${t("QUINTE.daggerheart.stats.spellcast")})` : name;
    return { name: `traits.${id}`, label };
  });
  const suggested = characterClass?.suggested.traits;
  const dealt = draft.spread(takers, suggested ? TRAITS.map((id) => suggested[id]) : SPREAD, signed);
  // All six are saved with any one, or another class's suggestion would fill in the rest and break the spread.
  const scores = dealt.map((input) => ({
    ...input,
    implies: (next: unknown) => ({ ...valuesOf(dealt), ...input.implies?.(next), [input.name]: next }),
  }));
  const named = [1, 2].map((position) => draft.text(`experience${position}`, word("experience", position)));
  const experiences = named
    .filter(({ summary }) => summary)
    .map(({ name, summary }) => ({ id: name, name: summary, value: NEW_EXPERIENCE }));
  const label = t("QUINTE.daggerheart.fields.experiences._");
  const asSuggested = (): Record<string, unknown> =>
    Object.fromEntries(TRAITS.map((id) => [`traits.${id}`, suggested?.[id]]));
  return {
    id: "traits",
    traits: Object.fromEntries(TRAITS.map((id, index) => [id, scores[index]?.value ?? 0])) as Beginning["traits"],
    experiences,
    presets: suggested ? [{ label: characterClass.localName, values: asSuggested }] : [],
    groups: [
      { layout: "columns", inputs: scores },
      { title: label, layout: "pairs", inputs: named },
    ],
    budgets: [{ label, spent: experiences.length, total: named.length }],
    system: { ...valuesOf(scores), experiences },
  };
}

function cards(draft: Draft, { characterClass, subclass }: ClassChoice): CreationStep & Pick<Beginning, "cards"> {
  const domains = characterClass?.domains.map(domainKey);
  const offered = draft
    .available(DaggerheartDomainCard)
    .filter(({ level, domain }) => level === 1 && (domains?.includes(domainKey(domain)) ?? true));
  const picks = draft.pick("cards", word("domainCards"), offered);
  return {
    id: "cards",
    cards: picks.picked,
    groups: [{ layout: "cards", inputs: [picks] }],
    budgets: [{ label: picks.label, spent: picks.picked.length, total: CARDS + (subclass?.extraCards ?? 0) }],
    items: picks.picked.map((each, index) => owned(each, { vault: index >= LOADOUT })),
  };
}

/** Makes the page of a class's questions, if it has any. Those left open go on the sheet too, to be answered in play. */
function story(draft: Draft, { characterClass }: ClassChoice): CreationStep[] {
  if (!characterClass) return [];
  const asked = { background: characterClass.backgroundQuestions, connections: characterClass.connectionQuestions };
  const parts = Object.entries(asked).map(([name, questions]) => ({
    name,
    title: t(`QUINTE.daggerheart.fields.${name}._`),
    inputs: questions.map((question) => draft.text(`${name}-${hash(question)}`, question)),
  }));
  const answers = parts.map(({ name, inputs }): [string, unknown] => [
    name,
    inputs.map(({ label, summary }, index) => ({ id: `${name}${index}`, question: label, answer: summary })),
  ]);
  const groups = parts.map(({ title, inputs }) => ({ title, inputs }));
  return groups.some(({ inputs }) => inputs.length > 0)
    ? [{ id: "story", groups, system: Object.fromEntries(answers) }]
    : [];
}

/** Lists the steps of guided creation, for the choices made so far. */
export function steps(draft: Draft): CreationStep[] {
  const first = classStep(draft);
  const [scores, loadout] = [traits(draft, first), cards(draft, first)];
  const before: CreationStep[] = [first, heritage(draft), scores, loadout];
  if (first.level > 1) before.push(levels(draft, { ...first, ...scores, ...loadout }));
  return [...before, gear(draft, first, before), ...story(draft, first)];
}
