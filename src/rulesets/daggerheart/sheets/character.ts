import { signed, t } from "../../../core/foundry/i18n.ts";
import { totalOf } from "../../../core/rules/modifier.ts";
import { commit, commitAll } from "../../../core/ui/editing.ts";
import type { ActorSheetDefinition } from "../../../core/ui/sheet-definition.ts";
import { itemRow, meter, sourcesText, type ItemRowContext, type MeterContext } from "../../../core/ui/sheet-parts.ts";
import { addCompanion, receiveCompanion } from "../actions/companion.ts";
import { receiveItem, valuesWithout } from "../actions/drops.ts";
import { toggleEquipped } from "../actions/items.ts";
import { PLAIN_ATTACK } from "../actions/rolls.ts";
import { openMoves, rescueLabel } from "../cards/death.ts";
import { picksText } from "../cards/level.ts";
import {
  DaggerheartAncestry,
  DaggerheartClass,
  DaggerheartCommunity,
  DaggerheartDomainCard,
  DaggerheartFeature,
  DaggerheartSubclass,
  domainKey,
  type DaggerheartPart,
} from "../models/abilities.ts";
import type { DaggerheartCharacter } from "../models/character.ts";
import { commandsCompanion, companionOf } from "../models/companion.ts";
import { effectTags } from "../models/effects.ts";
import { DaggerheartArmor, DaggerheartWeapon } from "../models/items.ts";
import { rivalsOf } from "../models/places.ts";
import { formula } from "../models/strike.ts";
import { LOADOUT } from "../rules/cost.ts";
import { tierOf, TRAITS, type Trait } from "../rules/equipment.ts";
import { isFull } from "../rules/harm.ts";
import { MAX_LEVEL } from "../rules/levels.ts";
import { partnerContext } from "./companion.ts";
import {
  bonusesText,
  creatureActions,
  creatureContext,
  type CreatureContext,
  type HeaderStat,
  type StrikeButtons,
} from "./creature.ts";

/** Far beyond any character's Hope slots, but short of what a mistyped number would draw. */
const MOST_SCARS = 20;

interface GearRow extends ItemRowContext, Partial<StrikeButtons> {
  inUse: boolean;
}

/** Its own fields are for a domain card. */
interface CardRow extends ItemRowContext {
  face?: { domain: string; level: number; recall: number; facts: string[]; notes: string[] };
  /** It can go to the vault and back. */
  card?: boolean;
  held?: boolean;
}

interface CardSection {
  label: string;
  /** What the section's button adds, or "" when there is no room for another. */
  type: string;
  rows: CardRow[];
  /** Its rows are drawn as cards. */
  spread?: boolean;
  always?: boolean;
}

interface CardsContext {
  /** The loadout, which the first tab shows too. */
  hand: CardSection;
  sections: CardSection[];
}

interface GrowthContext {
  facts: string[];
  /** What the header says of a character who has fallen, or "". */
  fall: string;
  moves: ReturnType<typeof openMoves>;
  /** The label of the button that calls a bonded companion, or "". */
  rescue: string;
  canFallAgain: boolean;
  levels: { level: number; picks: string }[];
  canLevelUp: boolean;
  canLevelDown: boolean;
}

interface StoryContext {
  scars: { name: string; meaning: string }[];
  story: { label: string; answers: DaggerheartCharacter["background"] }[];
}

interface BeastformRow extends ItemRowContext, StrikeButtons {
  notes: string[];
}

interface CharacterContext
  extends CreatureContext, CardsContext, GrowthContext, StoryContext, ReturnType<typeof partnerContext> {
  beastform: BeastformRow | null;
  hope: MeterContext;
  slots: MeterContext | null;
  stats: HeaderStat[];
  traits: (HeaderStat & { id: Trait })[];
  weapons: GearRow[];
  armors: GearRow[];
  unarmed: StrikeButtons;
}

function attackNumbers(actor: DaggerheartCharacter, weapon: DaggerheartWeapon | undefined): StrikeButtons {
  const trait = actor.attackTrait(weapon);
  const bonuses = [
    ...actor.sourcesOf(`traits.${trait}`, { key: `QUINTE.daggerheart.stats.${trait}` }),
    ...actor.rollBonuses({ attack: { weapon } }),
  ];
  const strike = actor.strike(weapon);
  return {
    rollable: weapon?.id ?? PLAIN_ATTACK,
    toHit: signed(totalOf(bonuses)),
    why: bonusesText(bonuses),
    formula: formula(strike),
    damageWhy: bonusesText(strike.bonuses ?? []),
  };
}

function gearRow(actor: DaggerheartCharacter, gear: DaggerheartWeapon | DaggerheartArmor): GearRow {
  const row = itemRow(gear);
  const notes = [
    ...(actor.canWield(gear) ? [] : [t("QUINTE.daggerheart.sheet.needsSpellcast")]),
    ...(gear.tier > tierOf(actor.level) ? [t("QUINTE.daggerheart.sheet.aboveTier", { tier: gear.tier })] : []),
  ];
  return {
    ...row,
    ...(gear instanceof DaggerheartWeapon ? attackNumbers(actor, gear) : {}),
    tags: [...row.tags, ...notes],
    inUse: actor.inUse.includes(gear),
  };
}

function beastformRow(actor: DaggerheartCharacter): BeastformRow | null {
  const { beastform } = actor;
  if (!beastform) return null;
  return {
    ...itemRow(beastform),
    ...attackNumbers(actor, undefined),
    tags: [t(`QUINTE.daggerheart.ranges.${beastform.range}`), ...effectTags(beastform)],
    notes: beastform.features.map(({ name, text }) => t("QUINTE.core.abilities.named", { name, text })),
  };
}

function storyContext(actor: DaggerheartCharacter): StoryContext {
  return {
    scars: Array.from({ length: Math.min(actor.scars, MOST_SCARS) }, (_, index) => ({
      name: t("QUINTE.daggerheart.scar.name", { count: index + 1 }),
      meaning: actor.scarMeanings[index] ?? "",
    })),
    story: (["background", "connections"] as const).map((name) => ({
      label: t(`QUINTE.daggerheart.fields.${name}._`),
      answers: actor[name],
    })),
  };
}

const SECTIONS = {
  Class: DaggerheartClass,
  Subclass: DaggerheartSubclass,
  Ancestry: DaggerheartAncestry,
  Community: DaggerheartCommunity,
  Feature: DaggerheartFeature,
};

function cardsContext(actor: DaggerheartCharacter): CardsContext {
  const row = (ability: DaggerheartPart): CardRow => {
    const own = itemRow(ability);
    const isInactive = actor.isInactive(ability);
    const isCard = ability instanceof DaggerheartDomainCard;
    const tags = [
      ...own.tags,
      ...(isInactive ? [t("QUINTE.daggerheart.sheet.dormant")] : []),
      ...(isCard && ability.cannotBeCast ? [t("QUINTE.daggerheart.beastform.noSpells")] : []),
    ];
    if (!isCard) return { ...own, tags };
    const { domain, level, recall } = ability;
    const facts = ability.facts();
    const face = { domain: domainKey(domain), level, recall, facts, notes: tags.filter((tag) => !facts.includes(tag)) };
    return { ...own, tags, face, card: !isInactive, held: actor.holds(ability) };
  };
  const { loadout } = actor;
  const vault = actor.itemsOf(DaggerheartDomainCard).filter((each) => !loadout.includes(each));
  const type = "daggerheartDomainCard";
  const label = t("QUINTE.daggerheart.vault.loadout", { count: loadout.length, max: LOADOUT });
  const hand = { label, type, rows: loadout.map(row), spread: true, always: true };
  return {
    hand,
    sections: [
      hand,
      { label: t("QUINTE.daggerheart.vault.name"), type, rows: vault.map(row), spread: true },
      ...Object.entries(SECTIONS).map(([name, Model]) => {
        const held = actor.itemsOf<DaggerheartPart>(Model);
        // A subclass has further cards, whose stage is set after they are added.
        const full = Model !== DaggerheartSubclass && held.some((each) => rivalsOf(actor, each).room === "none");
        return {
          label: t(`QUINTE.daggerheart.sections.${name}`),
          type: full ? "" : `daggerheart${name}`,
          rows: held.map(row),
        };
      }),
    ],
  };
}

function growthContext(actor: DaggerheartCharacter): GrowthContext {
  const { level, levels, scars, fate, spellcastTrait } = actor;
  const facts = [
    `${t("QUINTE.daggerheart.fields.tier")} ${tierOf(level)}`,
    spellcastTrait
      ? `${t("QUINTE.daggerheart.fields.spellcast")} · ${t(`QUINTE.daggerheart.stats.${spellcastTrait}`)}`
      : "",
    scars > 0 ? `${t("QUINTE.daggerheart.fields.scars")} ${scars}` : "",
  ];
  // Pips only correct a number, so a fall marked with them may find the last move's outcome still there.
  const canFallAgain = isFull(actor.hitPoints) && (fate === "unconscious" || fate === "standing");
  const told = actor.gone || canFallAgain || fate === "blaze" ? t(`QUINTE.daggerheart.fates.${fate}`) : "";
  return {
    facts: facts.filter(Boolean),
    fall: actor.dying ? t("QUINTE.daggerheart.death.choose") : told,
    moves: openMoves(actor),
    rescue: rescueLabel(actor),
    canFallAgain,
    levels: levels.map((record) => ({ level: record.level, picks: picksText(record) })),
    canLevelUp: level < MAX_LEVEL && !actor.gone,
    canLevelDown: levels.at(-1)?.level === level,
  };
}

/** The sheet of a character. */
export const characterSheet: ActorSheetDefinition<DaggerheartCharacter> = {
  header: "daggerheart/character-header",
  menu: "daggerheart/character-menu",
  subtitle: (actor) => [...actor.classes, ...actor.itemsOf(DaggerheartAncestry)].map(({ ref }) => ref.name),
  tabs: {
    fight: "daggerheart/character",
    cards: "daggerheart/cards",
    inventory: "daggerheart/inventory",
    growth: "daggerheart/growth",
    story: "daggerheart/story",
  },

  context(actor): CharacterContext {
    const { value, armor } = actor.defence;
    const why = (path: string): string => sourcesText(actor.sourcesOf(path));
    return {
      ...creatureContext(actor),
      ...cardsContext(actor),
      ...growthContext(actor),
      ...storyContext(actor),
      ...partnerContext(actor),
      beastform: beastformRow(actor),
      hope: meter(actor, "hope.value", { pips: true }),
      slots: armor && {
        ...meter(actor, armor.path, { pips: true, label: t("QUINTE.daggerheart.sheet.slots") }),
        maxSources: why("armorScore"),
      },
      stats: [
        { label: t("QUINTE.daggerheart.fields.level"), value: actor.level },
        { label: t("QUINTE.daggerheart.fields.proficiency"), value: actor.proficiency, why: why("proficiency") },
        { label: t("QUINTE.daggerheart.stats.evasion"), value, why: why("evasion") },
      ],
      traits: TRAITS.map((id) => ({
        id,
        label: t(`QUINTE.daggerheart.stats.${id}`),
        value: actor.traits[id],
        why: why(`traits.${id}`),
      })),
      weapons: actor.itemsOf(DaggerheartWeapon).map((each) => gearRow(actor, each)),
      armors: actor.itemsOf(DaggerheartArmor).map((each) => gearRow(actor, each)),
      unarmed: attackNumbers(actor, undefined),
    };
  },

  actions: {
    ...creatureActions,
    addCompanion,
    leaveBeastform: (actor) => commitAll(actor, actor.outOfBeastform()),
    equip: (actor, { data }) => toggleEquipped(actor, data.itemId),
    fallAgain: (actor) => commit(actor, { path: "fate", edit: { to: "none" } }),
    stow: (actor, { data: { itemId = "" } }) =>
      commit(actor, { path: `items#${itemId}.system.vault`, edit: { to: true } }),
  },

  showsOthers: (actor) => commandsCompanion(actor) || !!companionOf(actor.ref.uuid),
  receiveActor: receiveCompanion,
  receive: receiveItem,
  without: valuesWithout,
};
