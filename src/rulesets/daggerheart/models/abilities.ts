// Everything that a creature can do or be, apart from its gear.
import { t } from "../../../core/foundry/i18n.ts";
import { BelongingModel } from "../../../core/models/belonging.ts";
import { itemModel, type ItemModel } from "../../../core/models/item.ts";
import { isShipped } from "../../../core/models/library.ts";
import type { Ability } from "../../../core/rules/abilities/ability.ts";
import type { Change } from "../../../core/rules/changes.ts";
import { field } from "../../../core/rules/schema.ts";
import { folded } from "../../../core/rules/typed-input.ts";
import { CURRENCIES, type Cost } from "../rules/cost.ts";
import { FEATURE } from "../rules/features.ts";
import { effectTags } from "./effects.ts";
import { isHeld, isOnBeast, movedText } from "./held.ts";
import { trait, traitFields } from "./strike.ts";

/** A subclass's cards, in the order that they are earned. */
export const STAGES = ["foundation", "specialization", "mastery"] as const;
/** The usual domains. */
export const DOMAINS = ["arcana", "blade", "bone", "codex", "grace", "midnight", "sage", "splendor", "valor"];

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

/** Tells whether any of an item's abilities is a switch. */
export function hasSwitch({ abilities }: ItemModel): boolean {
  return abilities.some(({ when }) => when === "switch");
}

/** The base of the items that are part of a creature: its cards and its features. */
export class DaggerheartPart extends itemModel({
  /** The ids of the level records that brought it, with spaces between. A level that is taken again has a new id. */
  grant: field.id(),
}) {
  override get inPlay(): boolean {
    return isHeld(this);
  }

  /** Tells whether `other` is the same entry. A GM's reworked copy keeps its slug, so only a shipped one goes by it. */
  isCopyOf(other: DaggerheartPart): boolean {
    if (this.item.type !== other.item.type) return false;
    return this.localName === other.localName || (isShipped(other.item.pack) && this.slug === other.slug);
  }

  /** One of its abilities lets a character hold any two weapons. */
  get ignoresBurden(): boolean {
    return this.abilities.some(({ outcomes }) => outcomes.some(({ what }) => what === "ignoreBurden"));
  }

  /** Lists the tags that set this type of item apart. */
  facts(): string[] {
    return [];
  }

  override tags(): string[] {
    return [...this.facts(), ...effectTags(this)];
  }

  override shows(path: string): boolean {
    return path !== "vault";
  }

  override describe([path, before, after]: Change): string | undefined {
    return path === "vault" ? movedText(path, this, before, after) : undefined;
  }
}

/** A character's ancestry. A mixed one takes the first feature of one ancestry, and the second of another. */
export class DaggerheartAncestry extends itemModel({ features: field.list(FEATURE) }, DaggerheartPart) {}

/** A character's community. */
export class DaggerheartCommunity extends DaggerheartPart {}

/** The Evasion and Hit Points of a character who has no class. */
export const CLASSLESS = { evasion: 10, hitPoints: 6 };

/** What a class's Hope feature costs, which tells it from the class's other abilities. */
const HOPE_FEATURE = 3;

/** A character's class. Its abilities are its class features and its Hope feature. */
export class DaggerheartClass extends itemModel(
  {
    evasion: field.int(CLASSLESS.evasion),
    hitPoints: field.int(CLASSLESS.hitPoints, { min: 1 }),
    domains: field.list(field.text()),
    /** What guided creation suggests. Gear goes by its name. */
    suggested: field.object({
      traits: field.nullable(field.object(traitFields)),
      primary: field.text(),
      secondary: field.text(),
      armor: field.text(),
    }),
    /** A new character takes one of these. */
    classItems: field.list(field.text()),
    backgroundQuestions: field.list(field.text()),
    connectionQuestions: field.list(field.text()),
  },
  DaggerheartPart,
) {
  override facts(): string[] {
    return this.domains.map(domainName);
  }

  /** A second class gives its class features, and not its Hope feature. */
  override hasInPlay(ability: Ability): boolean {
    return super.hasInPlay(ability) && !(this.grant && ability.cost.hope === HOPE_FEATURE);
  }

  /** Once a character has the class, its numbers and its questions are the character's, and are edited on their sheet. */
  override shows(path: string): boolean {
    return (
      super.shows(path) && (!this.item.parent || !/^(evasion|hitPoints|suggested|classItems|\w+Questions)/.test(path))
    );
  }
}

/** One card of a subclass. */
export class DaggerheartSubclass extends itemModel(
  {
    /** The name of its class. With none, it suits any. */
    className: field.text(),
    stage: field.choice("QUINTE.daggerheart.stages", STAGES),
    spellcast: field.nullable(trait),
    /** The domain cards that come with it. */
    extraCards: field.int(0, { min: 0 }),
    /** The trainings that it gives a companion, beside those of levels. */
    companionTrainings: field.int(0, { min: 0 }),
  },
  DaggerheartPart,
) {
  override facts(): string[] {
    return [t(`QUINTE.daggerheart.stages.${this.stage}`)];
  }

  override get variant(): string {
    return this.stage;
  }

  /** A subclass's three cards may share its name. */
  override isCopyOf(other: DaggerheartPart): boolean {
    return other instanceof DaggerheartSubclass && other.stage === this.stage && super.isCopyOf(other);
  }
}

/** Lists the foundation cards of a class's own subclasses. A class that has none takes those that name no class. */
export function foundationsOf(
  of: DaggerheartClass | undefined,
  all: readonly DaggerheartSubclass[],
): DaggerheartSubclass[] {
  const foundations = all.filter(({ stage }) => stage === "foundation");
  const names = of ? [of.localName, of.item.name, of.slug].filter(Boolean).map(folded) : [];
  const own = foundations.filter(({ className }) => names.includes(folded(className)));
  return own.length > 0 ? own : foundations.filter(({ className }) => !className.trim());
}

/** A domain card, which works only while it is in the loadout. */
export class DaggerheartDomainCard extends itemModel(
  {
    level: field.int(1, { min: 1 }),
    domain: field.text(),
    recall: field.int(0, { min: 0 }),
    kind: field.choice("QUINTE.daggerheart.kinds", ["ability", "spell", "grimoire"]),
    vault: field.bool(),
  },
  DaggerheartPart,
) {
  override facts(): string[] {
    return [`${domainName(this.domain)} ${this.level}`, t(`QUINTE.daggerheart.kinds.${this.kind}`)];
  }

  /** Its owner is in a beastform, which casts no spell. */
  get cannotBeCast(): boolean {
    return this.kind !== "ability" && isOnBeast(this);
  }

  /** What was cast before a beastform goes on, and can be switched off. */
  override hasInPlay(ability: Ability): boolean {
    const lasts =
      ability.when === "always" || (ability.when === "switch" && this.effects.some(({ disabled }) => !disabled));
    return super.hasInPlay(ability) && (lasts || !this.cannotBeCast);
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
export class DaggerheartConsumable extends itemModel({}, BelongingModel) {
  /** What the last one switched on outlasts it. */
  override get inPlay(): boolean {
    return this.quantity > 0 || hasSwitch(this);
  }

  override get lingering(): ItemModel["effects"] {
    return hasSwitch(this) ? this.effects.filter(({ disabled }) => !disabled) : [];
  }

  override tags(): string[] {
    return effectTags(this);
  }
}
