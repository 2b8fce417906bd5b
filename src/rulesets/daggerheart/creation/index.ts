import { signed, t } from "../../../core/foundry/i18n.ts";
import { moneyText } from "../../../core/models/currency.ts";
import type { ItemModel } from "../../../core/models/item.ts";
import { hintOf, owned, type Draft } from "../../../core/ruleset/creation/draft.ts";
import { emptyWarnings, valuesOf } from "../../../core/ruleset/creation/inputs.ts";
import type { CreationStep } from "../../../core/ruleset/creation/step.ts";
import { itemRow } from "../../../core/ui/sheet-parts.ts";
import {
  CLASSLESS,
  DaggerheartAncestry,
  DaggerheartClass,
  DaggerheartCommunity,
  DaggerheartConsumable,
  DaggerheartDomainCard,
  DaggerheartSubclass,
  domainKey,
  type DaggerheartPart,
} from "../models/abilities.ts";
import { affectedBy } from "../models/effects.ts";
import { DaggerheartArmor, DaggerheartWeapon } from "../models/items.ts";
import { formula } from "../models/strike.ts";
import { LOADOUT } from "../rules/cost.ts";
import { clash, thresholdsOf, TRAITS } from "../rules/equipment.ts";
import { NEW_EXPERIENCE } from "../rules/levels.ts";

const SPREAD = [2, 1, 1, 0, 0, -1];
const CARDS = 2;
/** In handfuls. */
const STARTING_GOLD = 1;
const ONE = { single: true };

interface ClassChoice {
  characterClass?: DaggerheartClass;
  subclass?: DaggerheartSubclass;
}

/** A step, with the abilities that it puts into play. */
type Granting = CreationStep & { abilities: DaggerheartPart[] };

/** Words a number with the effects of some items. */
function scoreWith(items: readonly ItemModel[], path: string, base: number): string {
  return String(Math.max(0, Number(affectedBy(items, path, base).value)));
}

function word(key: string, position = 0): string {
  return t(`QUINTE.daggerheart.creation.${key}`, { position });
}

function classHint(entry: DaggerheartClass): string {
  const evasion = `${t("QUINTE.daggerheart.stats.evasion")} ${entry.evasion}`;
  const hitPoints = `${t("QUINTE.daggerheart.fields.hitPoints.max")} ${entry.hitPoints}`;
  const [pitch] = itemRow(entry).text.split(/(?<=\.) /);
  return [...entry.facts(), evasion, hitPoints, pitch].filter(Boolean).join(" · ");
}

function weaponHint(weapon: DaggerheartWeapon): string {
  return `${formula({ ...weapon.damage, count: 1 })} · ${hintOf(weapon)}`;
}

function classStep(draft: Draft): Granting & ClassChoice {
  const classes = draft.pick("class", word("class"), draft.available(DaggerheartClass), { ...ONE, hint: classHint });
  const foundations = draft.available(DaggerheartSubclass).filter(({ stage }) => stage === "foundation");
  const subclasses = draft.pick("subclass", word("subclass"), foundations, ONE);
  const [[characterClass], [subclass]] = [classes.picked, subclasses.picked];
  const abilities = [...classes.picked, ...subclasses.picked];
  const spellcast = subclass?.spellcast;
  return {
    id: "calling",
    characterClass,
    subclass,
    abilities,
    groups: [{ layout: "cards", inputs: [classes, subclasses] }],
    lines: [
      {
        label: t("QUINTE.daggerheart.stats.evasion"),
        value: characterClass ? scoreWith(abilities, "evasion", characterClass.evasion) : "–",
      },
      { label: t("QUINTE.daggerheart.fields.hitPoints.max"), value: String(characterClass?.hitPoints ?? "–") },
      {
        label: t("QUINTE.daggerheart.fields.spellcast"),
        value: spellcast ? t(`QUINTE.daggerheart.stats.${spellcast}`) : "–",
      },
    ],
    warnings: emptyWarnings([classes, subclasses]),
    system: characterClass && { evasion: characterClass.evasion, "hitPoints.max": characterClass.hitPoints },
    items: abilities.map((each) => owned(each)),
  };
}

function heritage(draft: Draft): Granting {
  const picks = [
    draft.pick("ancestry", word("ancestry"), draft.available(DaggerheartAncestry), ONE),
    draft.pick("community", word("community"), draft.available(DaggerheartCommunity), ONE),
  ];
  const own = [
    draft.text("ownAncestry", word("ownAncestry")),
    draft.text("ownCommunity", word("ownCommunity")),
  ] as const;
  const types = ["daggerheartAncestry", "daggerheartCommunity"];
  // A typed name stands in while nothing is picked.
  const parts = picks.map((pick, index) => ({
    pick,
    typed: pick.picked.length === 0 ? own[index] : undefined,
    type: types[index],
  }));
  return {
    id: "heritage",
    abilities: picks.flatMap(({ picked }) => picked),
    groups: parts.map(({ pick, typed }) => ({ layout: "cards", inputs: typed ? [pick, typed] : [pick] })),
    warnings: emptyWarnings(parts.filter(({ typed }) => !typed?.summary).map(({ pick }) => pick)),
    items: parts.flatMap(({ pick, typed, type }) =>
      typed?.summary ? [{ type, name: typed.summary }] : pick.picked.map((each) => owned(each)),
    ),
  };
}

function traits(draft: Draft, { subclass }: ClassChoice): CreationStep {
  const takers = TRAITS.map((id) => {
    const name = t(`QUINTE.daggerheart.stats.${id}`);
    const label = id === subclass?.spellcast ? `${name} (${t("QUINTE.daggerheart.stats.spellcast")})` : name;
    return { name: `traits.${id}`, label };
  });
  const scores = draft.spread(takers, SPREAD, signed);
  const named = [1, 2].map((position) => draft.text(`experience${position}`, word("experience", position)));
  const experiences = named
    .filter(({ summary }) => summary)
    .map(({ name, summary }) => ({ id: name, name: summary, value: NEW_EXPERIENCE }));
  const label = t("QUINTE.daggerheart.fields.experiences._");
  return {
    id: "traits",
    groups: [
      { layout: "columns", inputs: scores },
      { title: label, layout: "pairs", inputs: named },
    ],
    budgets: [{ label, spent: experiences.length, total: named.length }],
    system: { ...valuesOf(scores), experiences },
  };
}

function cards(draft: Draft, { characterClass }: ClassChoice): Granting {
  const domains = characterClass?.domains.map(domainKey);
  const offered = draft
    .available(DaggerheartDomainCard)
    .filter(({ level, domain }) => level === 1 && (domains?.includes(domainKey(domain)) ?? true));
  const picks = draft.pick("cards", word("domainCards"), offered);
  return {
    id: "cards",
    abilities: picks.picked.slice(0, LOADOUT),
    groups: [{ layout: "cards", inputs: [picks] }],
    budgets: [{ label: picks.label, spent: picks.picked.length, total: CARDS }],
    items: picks.picked.map((each, index) => owned(each, { vault: index >= LOADOUT })),
  };
}

function gear(draft: Draft, { characterClass, subclass }: ClassChoice, abilities: DaggerheartPart[]): CreationStep {
  const weapons = draft.available(DaggerheartWeapon).filter(({ tier }) => tier === 1);
  const inSlot = (slot: string): DaggerheartWeapon[] => weapons.filter((each) => each.slot === slot);
  const primaries = draft.pick("primary", word("primary"), inSlot("primary"), { ...ONE, hint: weaponHint });
  const secondaries = draft.pick("secondary", word("secondary"), inSlot("secondary"), { ...ONE, hint: weaponHint });
  const light = draft.available(DaggerheartArmor).filter(({ tier }) => tier === 1);
  const armors = draft.pick("armor", word("armor"), light, ONE);
  const consumables = draft.pick("consumable", word("consumable"), draft.available(DaggerheartConsumable), ONE);
  const [[primary], [secondary], [armor]] = [primaries.picked, secondaries.picked, armors.picked];
  const crowded = !!primary && !!secondary && clash(primary.place, secondary.place);
  const barred = [...primaries.picked, ...secondaries.picked].filter(({ magic }) => magic && !subclass?.spellcast);
  const taken = [primary, secondary, armor].filter((each) => each !== undefined);
  const used = taken.filter((each) => !barred.some((other) => other === each) && !(crowded && each === secondary));
  const inPlay = [...used, ...abilities, ...consumables.picked];
  const { major, severe } = thresholdsOf({ level: 1, armor: armor?.thresholds ?? null });
  return {
    id: "gear",
    groups: [{ layout: "cards", inputs: [primaries, secondaries, armors, consumables] }],
    lines: [
      {
        label: t("QUINTE.daggerheart.stats.evasion"),
        value: scoreWith(inPlay, "evasion", characterClass?.evasion ?? CLASSLESS.evasion),
      },
      { label: t("QUINTE.daggerheart.stats.major"), value: scoreWith(inPlay, "thresholds.major", major) },
      { label: t("QUINTE.daggerheart.stats.severe"), value: scoreWith(inPlay, "thresholds.severe", severe) },
      { label: t("QUINTE.core.fields.money"), value: moneyText("daggerheart", STARTING_GOLD) },
    ],
    warnings: [
      ...emptyWarnings([primaries, armors]),
      crowded && word("hands"),
      ...barred.map(({ localName }) => t("QUINTE.daggerheart.creation.noSpellcast", { name: localName })),
    ],
    system: { money: STARTING_GOLD },
    items: [
      ...taken.map((each) => owned(each, { equipped: used.includes(each) })),
      ...consumables.picked.map((each) => owned(each)),
    ],
  };
}

/** Lists the steps of guided creation, for the choices made so far. */
export function steps(draft: Draft): CreationStep[] {
  const first = classStep(draft);
  const [origins, loadout] = [heritage(draft), cards(draft, first)];
  const abilities = [first, origins, loadout].flatMap((step) => step.abilities);
  return [first, origins, traits(draft, first), loadout, gear(draft, first, abilities)];
}
