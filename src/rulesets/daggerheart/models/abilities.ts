// Everything that a creature can do or be, apart from its gear. One form describes them all, with no code.
import { t } from "../../../core/foundry/i18n.ts";
import { BelongingModel } from "../../../core/models/belonging.ts";
import { itemModel, type ItemModel } from "../../../core/models/item.ts";
import { isShipped } from "../../../core/models/library.ts";
import type { Change, Patch } from "../../../core/rules/changes.ts";
import { field, type ValueOf } from "../../../core/rules/schema.ts";
import { CURRENCIES, type Cost, type Payment } from "../rules/cost.ts";
import { TRAITS } from "../rules/equipment.ts";
import { CONDITIONS } from "../rules/harm.ts";
import { BREAKS } from "../rules/rest.ts";
import { effectTags } from "./effects.ts";
import { isHeld, movedText } from "./held.ts";
import { damageType, diceFields, formula, trait } from "./strike.ts";

/** A subclass's cards, in the order that they are earned. */
export const STAGES = ["foundation", "specialization", "mastery"] as const;
const DOMAINS = ["arcana", "blade", "bone", "codex", "grace", "midnight", "sage", "splendor", "valor"];

const amount = field.int(0, { min: 0 });
const difficulty = field.nullable(field.int(10, { min: 0 }));

const healing = field.object({
  track: field.choice("QUINTE.daggerheart.tracks", ["hitPoints", "stress", "armor", "hope", "fear"]),
  ...diceFields,
  self: field.bool(),
});
/** An ability's healing, under the ability's name. */
export type Healing = ValueOf<typeof healing> & { name: string };

/** Gives one key for a domain, typed in either language. Domains are free text, so that new ones can be added. */
export function domainKey(text: string): string {
  const typed = text.trim().toLowerCase();
  return DOMAINS.find((id) => t(`QUINTE.daggerheart.domains.${id}`).toLowerCase() === typed) ?? typed;
}

/** Translates a usual domain, and leaves any other as it was typed. */
export function domainName(text: string): string {
  const key = domainKey(text);
  return DOMAINS.includes(key) ? t(`QUINTE.daggerheart.domains.${key}`) : text;
}

/** Words a cost, such as "1 Hope, 2 Stress". */
export function costText(cost: Cost): string {
  return CURRENCIES.flatMap((name) => {
    const count = cost[name];
    return count ? t(`QUINTE.daggerheart.costs.${name}`, { count }) : [];
  }).join(", ");
}

const ABILITY = {
  /** Its row has a switch for its effects, and using it turns them on. */
  switchable: field.bool(),
  cost: field.object({ hope: amount, stress: amount, armor: amount, fear: amount }),
  uses: field.nullable(
    field.object({ max: field.int(1, { min: 1 }), per: field.choice("QUINTE.daggerheart.per", BREAKS) }),
  ),
  /** With no Difficulty it is made against targets. An adversary rolls its attack, whatever the trait. */
  roll: field.nullable(
    field.object({ trait: field.choice("QUINTE.daggerheart.stats", ["spellcast", ...TRAITS]), difficulty }),
  ),
  damage: field.nullable(
    field.object({
      ...diceFields,
      scale: field.choice("QUINTE.daggerheart.scales", ["none", "proficiency", "spellcast"]),
      direct: field.bool(),
      types: field.list(damageType, ["physical"]),
    }),
  ),
  inflicts: field.nullable(
    field.object({
      stress: amount,
      forcedSlots: amount,
      condition: field.nullable(field.choice("QUINTE.daggerheart.fields.conditions", CONDITIONS)),
    }),
  ),
  /** With no Difficulty, an adversary's own is used. */
  reaction: field.nullable(field.object({ trait, difficulty, half: field.bool() })),
  healing: field.nullable(healing),
};

/** Any item that may have a cost, uses, a roll, damage and healing. */
export type DaggerheartAbility = DaggerheartPart | DaggerheartConsumable;

/** Tells whether an item is an ability, rather than gear or a plain item. */
export function isAbility(item: unknown): item is DaggerheartAbility {
  return item instanceof DaggerheartPart || item instanceof DaggerheartConsumable;
}

/** Tells whether using an ability does anything. */
export function isUsable(ability: DaggerheartAbility): boolean {
  const { roll, damage, inflicts, reaction, healing, usesLeft, cost } = ability;
  return (roll ?? damage ?? inflicts ?? reaction ?? healing ?? usesLeft) !== null || costText(cost) !== "";
}

/** Gives what one use of an ability takes from its owner. */
export function paymentFor(ability: DaggerheartAbility | undefined): Payment {
  if (!ability) return {};
  const { cost, usesLeft, id, switchable } = ability.current;
  return { ...cost, ...(usesLeft === null ? {} : { use: { id } }), ...(switchable ? { switchOn: id } : {}) };
}

/** Gives an ability's healing under its own name, as a card stores it. */
export function namedHealing(ability: DaggerheartAbility | undefined): Healing | null {
  return ability?.healing ? { ...ability.healing, name: ability.ref.name } : null;
}

/** Tells whether any of an item's effects is switched on. */
export function isSwitchedOn({ effects }: ItemModel): boolean {
  return effects.some(({ disabled }) => !disabled);
}

/** Gives the values that switch all of an item's effects on or off. */
export function switching({ id, effects }: ItemModel, on: boolean): Patch {
  return Object.fromEntries(effects.map((effect) => [`items#${id}.effects#${effect.id}.disabled`, !on]));
}

function abilityTags({ cost, uses, healing }: DaggerheartAbility): string[] {
  return [
    costText(cost),
    uses ? `${uses.max} × ${t(`QUINTE.daggerheart.per.${uses.per}`)}` : "",
    healing ? `${t(`QUINTE.daggerheart.tracks.${healing.track}`)} (${formula(healing)})` : "",
  ].filter(Boolean);
}

/** The base of the abilities that are part of a creature: its cards and its features. */
export class DaggerheartPart extends itemModel({
  ...ABILITY,
  /** The uses that are gone. */
  spent: field.count(),
  /** The ids of the level records that brought it, with spaces between. A level that is taken again has a new id. */
  grant: field.id(),
}) {
  /** Null for no limit. */
  get usesLeft(): number | null {
    return this.uses && Math.max(0, this.uses.max - this.spent);
  }

  override get inPlay(): boolean {
    return isHeld(this);
  }

  /** Gives the values that record one use. */
  usedOnce(): Patch {
    return { [this.path("spent")]: this.spent + 1 };
  }

  /** Tells whether `other` is the same entry. A GM's reworked copy keeps its slug, so only a shipped one goes by it. */
  isCopyOf(other: DaggerheartPart): boolean {
    if (this.item.type !== other.item.type) return false;
    return this.localName === other.localName || (isShipped(other.item.pack) && this.slug === other.slug);
  }

  /** Lists the tags that set this type of item apart. */
  facts(): string[] {
    return [];
  }

  override tags(): string[] {
    return [...this.facts(), ...abilityTags(this), ...effectTags(this)];
  }

  override shows(path: string): boolean {
    return path !== "vault" && (path !== "spent" || (this.uses !== null && !!this.item.parent));
  }

  override describe([path, before, after]: Change): string | undefined {
    return path === "spent" || path === "vault" ? movedText(path, this, before, after) : undefined;
  }
}

/** A character's ancestry. */
export class DaggerheartAncestry extends DaggerheartPart {}

/** A character's community. */
export class DaggerheartCommunity extends DaggerheartPart {}

/** The Evasion and Hit Points of a character who has no class. */
export const CLASSLESS = { evasion: 10, hitPoints: 6 };

/** A character's class. Its own cost and effects are the class's Hope feature. */
export class DaggerheartClass extends itemModel(
  {
    evasion: field.int(CLASSLESS.evasion),
    hitPoints: field.int(CLASSLESS.hitPoints, { min: 1 }),
    domains: field.list(field.text()),
  },
  DaggerheartPart,
) {
  override facts(): string[] {
    return this.domains.map(domainName);
  }

  /** Once a character has the class, its two numbers are the character's, and are edited on their sheet. */
  override shows(path: string): boolean {
    return super.shows(path) && (!this.item.parent || (path !== "evasion" && path !== "hitPoints"));
  }
}

/** One card of a subclass. */
export class DaggerheartSubclass extends itemModel(
  { stage: field.choice("QUINTE.daggerheart.stages", STAGES), spellcast: field.nullable(trait) },
  DaggerheartPart,
) {
  override facts(): string[] {
    return [t(`QUINTE.daggerheart.stages.${this.stage}`)];
  }

  /** A subclass's three cards may share its name. */
  override isCopyOf(other: DaggerheartPart): boolean {
    return other instanceof DaggerheartSubclass && other.stage === this.stage && super.isCopyOf(other);
  }
}

/** A domain card, which works only while it is in the loadout. */
export class DaggerheartDomainCard extends itemModel(
  {
    level: field.int(1, { min: 1 }),
    domain: field.text(),
    recall: amount,
    kind: field.choice("QUINTE.daggerheart.kinds", ["ability", "spell", "grimoire"]),
    vault: field.bool(),
  },
  DaggerheartPart,
) {
  override facts(): string[] {
    return [`${domainName(this.domain)} ${this.level}`, t(`QUINTE.daggerheart.kinds.${this.kind}`)];
  }
}

/** Any other feature, of a character or an adversary. */
export class DaggerheartFeature extends itemModel(
  { kind: field.choice("QUINTE.daggerheart.kinds", ["action", "reaction", "passive"]) },
  DaggerheartPart,
) {
  override facts(): string[] {
    return [t(`QUINTE.daggerheart.kinds.${this.kind}`)];
  }
}

/** An item that is used up. The last one leaves an empty stack on the sheet. */
export class DaggerheartConsumable extends itemModel(ABILITY, BelongingModel) {
  get usesLeft(): number {
    return Math.max(0, this.quantity);
  }

  /** What the last one switched on outlasts it. */
  override get inPlay(): boolean {
    return this.quantity > 0 || this.switchable;
  }

  override get lingering(): ItemModel["effects"] {
    return this.switchable ? this.effects.filter(({ disabled }) => !disabled) : [];
  }

  /** Gives the values that record one use. */
  usedOnce(): Patch {
    return { [this.path("quantity")]: this.quantity - 1 };
  }

  override tags(): string[] {
    return [...abilityTags(this), ...effectTags(this)];
  }

  override shows(path: string): boolean {
    return super.shows(path) && path !== "uses";
  }
}
