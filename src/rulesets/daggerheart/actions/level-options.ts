// What the level dialog offers, and what its values come to.
import { signed, t } from "../../../core/foundry/i18n.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { field, type DataOf } from "../../../core/rules/schema.ts";
import type { Control, Option } from "../../../core/ui/controls.ts";
import {
  DaggerheartClass,
  DaggerheartDomainCard,
  domainKey,
  domainName,
  foundationsOf,
  STAGES,
  type DaggerheartPart,
  type DaggerheartSubclass,
} from "../models/abilities.ts";
import type { LevelRecord } from "../models/character.ts";
import { TRAITS } from "../rules/equipment.ts";
import {
  cardLimit,
  countOf,
  freeSlots,
  levelUp,
  markedTraits,
  NEW_EXPERIENCE,
  opensTier,
  takesBothPicks,
  type Advance,
  type Numbers,
} from "../rules/levels.ts";

/** A character who is gaining a level: one that exists, or one in guided creation. */
export interface Growing extends Omit<Numbers, "evasion"> {
  levels: LevelRecord[];
  /** The cards and classes that they have earned. */
  parts: DaggerheartPart[];
  mainClass: DaggerheartClass | undefined;
  /** The foundation card of their first subclass. */
  subclass: DaggerheartSubclass | undefined;
}

/** The level being gained, with the cards and classes on offer. */
export interface LevelDraft {
  actor: Growing;
  level: number;
  /** The level record's, and that of the Experience that a new tier brings. */
  id: string;
  cards: DaggerheartDomainCard[];
  classes: DaggerheartClass[];
  subclasses: DaggerheartSubclass[];
}

const text = field.text();
const texts = field.list(text);

/** Each pick has a slot, and then the traits, Experiences or card that it chose. */
export const LEVEL_VALUES = {
  ...{ slot0: text, card0: text, traits0: texts, experiences0: texts },
  ...{ slot1: text, card1: text, traits1: texts, experiences1: texts },
  ...{ card: text, subclassCard: text, multiclass: text, foundation: text, experience: text },
};
/** What is chosen for one level. */
export type LevelValues = DataOf<typeof LEVEL_VALUES>;

type Indexed = Advance & { index: 0 | 1 };

const NONE = { value: "", label: "–" };

const later = (): Option => ({ value: "", label: t("QUINTE.daggerheart.level.later") });

const slotId = ({ kind, tier }: Pick<Advance, "kind" | "tier">): string => `${kind}:${tier}`;

const advancesOf = ({ levels }: Growing): Advance[] => levels.flatMap(({ picks }) => picks);

const classesOf = ({ parts }: Growing): DaggerheartClass[] => parts.filter((each) => each instanceof DaggerheartClass);

/** Reads the advancements picked in the dialog. One that takes both picks stands alone. */
function picksOf({ actor, level }: LevelDraft, values: LevelValues): Indexed[] {
  const slots = freeSlots({ level, taken: advancesOf(actor) });
  const picks = ([0, 1] as const).flatMap((index) => {
    const slot = slots.find((each) => slotId(each) === values[`slot${index}`]);
    if (!slot) return [];
    const { kind, tier } = slot;
    return { kind, tier, index, chosen: kind === "traits" || kind === "experiences" ? values[`${kind}${index}`] : [] };
  });
  const whole = picks.find(({ kind }) => takesBothPicks(kind));
  return whole ? [whole] : picks;
}

function multiclasses({ actor, classes }: LevelDraft): (Option & { source: DaggerheartClass; domain: string })[] {
  const own = classesOf(actor);
  const known = own.flatMap(({ domains }) => domains.map(domainKey));
  return classes
    .filter((source) => !own.some((each) => each.isCopyOf(source)))
    .flatMap((source) =>
      source.domains
        .map(domainKey)
        .filter((domain) => !known.includes(domain))
        .map((domain) => ({
          value: `${source.ref.uuid} ${domain}`,
          label: source.localName,
          hint: domainName(domain),
          source,
          domain,
        })),
    );
}

/** Finds the class and domain chosen for a multiclass, if that was picked. */
function multiclassOf(
  draft: LevelDraft,
  values: LevelValues,
): { source: DaggerheartClass; domain: string } | undefined {
  const picked = picksOf(draft, values).some(({ kind }) => kind === "multiclass");
  return picked ? multiclasses(draft).find(({ value }) => value === values.multiclass) : undefined;
}

/** With no class on the sheet, every domain is open. */
function eligible(draft: LevelDraft, values: LevelValues, tier?: number): DaggerheartDomainCard[] {
  const { actor, level, cards } = draft;
  const main = actor.mainClass?.domains.map(domainKey);
  const chosen = multiclassOf(draft, values)?.domain ?? actor.levels.find(({ domain }) => domain)?.domain;
  // A second class that was added by hand has no domain on record, so both of its own are open.
  const second = chosen ? [chosen] : classesOf(actor).flatMap(({ domains }) => domains.map(domainKey));
  return cards.filter((card) => {
    const multiclass = !(main?.includes(domainKey(card.domain)) ?? true);
    if (multiclass && !second.includes(domainKey(card.domain))) return false;
    const had = actor.parts.some((each) => each.isCopyOf(card));
    return !had && card.level <= cardLimit({ level, tier, multiclass });
  });
}

/** The level's own card, then one for each pick that buys another, and one that a subclass's new card may bring. */
function cardFields(
  draft: LevelDraft,
  values: LevelValues,
): { name: "card" | "card0" | "card1" | "subclassCard"; among: DaggerheartDomainCard[] }[] {
  const extras = picksOf(draft, values).filter(({ kind }) => kind === "card");
  return [
    { name: "card", among: eligible(draft, values) },
    ...(subclassCards(draft, values).some(({ extraCards }) => extraCards > 0)
      ? [{ name: "subclassCard" as const, among: eligible(draft, values) }]
      : []),
    ...extras.map(({ index, tier }) => ({ name: `card${index}` as const, among: eligible(draft, values, tier) })),
  ];
}

/** Lists the domain cards chosen in the dialog. */
function cardsOf(draft: LevelDraft, values: LevelValues): DaggerheartDomainCard[] {
  return cardFields(draft, values).flatMap(
    ({ name, among }) => among.find(({ ref }) => ref.uuid === values[name]) ?? [],
  );
}

function foundations(draft: LevelDraft, values: LevelValues): DaggerheartSubclass[] {
  const second = multiclassOf(draft, values)?.source;
  const all = second ? foundationsOf(second, draft.subclasses) : [];
  return all.filter((each) => !draft.actor.subclass?.isCopyOf(each));
}

/** Finds the next card of the character's first subclass, if that was picked. It has the same name. */
function nextStage(draft: LevelDraft, values: LevelValues): DaggerheartSubclass[] {
  const { actor, subclasses } = draft;
  const earned = countOf(advancesOf(actor), "subclass");
  const stages = STAGES.slice(earned + 1, earned + 1 + countOf(picksOf(draft, values), "subclass"));
  return subclasses.filter(
    (card) =>
      stages.includes(card.stage) &&
      card.localName === actor.subclass?.localName &&
      !actor.parts.some((each) => each.isCopyOf(card)),
  );
}

function subclassCards(draft: LevelDraft, values: LevelValues): DaggerheartSubclass[] {
  return [
    ...foundations(draft, values).filter(({ ref }) => ref.uuid === values.foundation),
    ...nextStage(draft, values),
  ];
}

/** Lists the items that the level brings: a second class with its foundation, a subclass's card, and domain cards. */
export function partsOf(draft: LevelDraft, values: LevelValues): DaggerheartPart[] {
  return [multiclassOf(draft, values)?.source ?? [], subclassCards(draft, values), cardsOf(draft, values)].flat();
}

/** Gives the record of the level, or why the choices are not allowed. */
export function recordOf(draft: LevelDraft, values: LevelValues): LevelRecord | Refusal {
  const { level, proficiency, hitPoints, stress, levels: history } = draft.actor;
  const picks = picksOf(draft, values).map(({ kind, tier, chosen }) => ({ kind, tier, chosen }));
  const next = levelUp({ level, proficiency, hitPoints, stress, history, picks });
  if (isRefusal(next)) return next;
  if (next.level !== draft.level) return refuse("levelMoved");
  if (opensTier(next.level) && !values.experience.trim()) return refuse("nameExperience");
  const cards = cardsOf(draft, values);
  if (new Set(cards).size < cards.length) return refuse("sameCard");
  const domain = multiclassOf(draft, values)?.domain ?? "";
  if (!domain && picks.some(({ kind }) => kind === "multiclass")) return refuse("pickClass");
  return { id: draft.id, ...next, picks, domain };
}

function detailControls(draft: LevelDraft, values: LevelValues, { kind, index }: Indexed): Control[] {
  const { actor, level, id } = draft;
  const base = { name: `${kind}${index}`, label: t(`QUINTE.daggerheart.advancements.${kind}`) };
  if (kind === "traits") {
    const marked = markedTraits({ level, history: actor.levels });
    const options = TRAITS.map((value) => ({
      value,
      label: t(`QUINTE.daggerheart.stats.${value}`),
      hint: marked.includes(value) ? t("QUINTE.daggerheart.level.marked") : signed(actor.traits[value]),
      disabled: marked.includes(value),
    }));
    return [{ ...base, kind: "checks", options }];
  }
  if (kind === "experiences") {
    const fresh = opensTier(level) ? [{ id, name: values.experience || "…", value: NEW_EXPERIENCE }] : [];
    const options = [...actor.experiences, ...fresh].map((each) => ({
      value: each.id,
      label: each.name,
      hint: signed(each.value),
    }));
    return [{ ...base, kind: "checks", options }];
  }
  if (kind !== "multiclass") return [];
  const options = foundations(draft, values).map(({ ref, localName }) => ({ value: ref.uuid, label: localName }));
  const label = t("QUINTE.daggerheart.creation.subclass");
  const foundation: Control = { kind: "select", name: "foundation", label, options: [later(), ...options] };
  return [
    { ...base, name: kind, kind: "select", options: [NONE, ...multiclasses(draft)] },
    ...(options.length > 0 ? [foundation] : []),
  ];
}

/** Lists the level dialog's controls, which grow with each pick. */
export function controlsOf(draft: LevelDraft, values: LevelValues): Control[] {
  const { actor, level } = draft;
  const picks = picksOf(draft, values);
  const slots = freeSlots({ level, taken: advancesOf(actor) }).map((slot) => ({
    value: slotId(slot),
    label: t(`QUINTE.daggerheart.advancements.${slot.kind}`),
    hint: t("QUINTE.daggerheart.level.slot", { tier: slot.tier, left: slot.left }),
  }));
  const whole = picks.find(({ kind }) => takesBothPicks(kind));
  const experience: Control = { kind: "text", name: "experience", label: t("QUINTE.daggerheart.level.experience") };
  return [
    ...(opensTier(level) ? [experience] : []),
    ...(whole ? [whole.index] : [0, 1]).flatMap((index): Control[] => [
      {
        kind: "select",
        name: `slot${index}`,
        label: t("QUINTE.daggerheart.level.pick", { count: index + 1 }),
        options: [NONE, ...slots],
      },
      ...picks.filter((pick) => pick.index === index).flatMap((pick) => detailControls(draft, values, pick)),
    ]),
    ...cardFields(draft, values).map(({ name, among }): Control => ({
      kind: "select",
      name,
      label: t(name === "card" ? "QUINTE.daggerheart.level.card" : "QUINTE.daggerheart.advancements.card"),
      options: [
        later(),
        ...among.map((card) => ({ value: card.ref.uuid, label: card.localName, hint: card.facts()[0] })),
      ],
    })),
  ];
}
