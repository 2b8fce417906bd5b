import { t } from "../../../core/foundry/i18n.ts";
import type { ActorModel } from "../../../core/models/actor.ts";
import { BelongingModel } from "../../../core/models/belonging.ts";
import { itemModel } from "../../../core/models/item.ts";
import type { Change } from "../../../core/rules/changes.ts";
import { answersTo } from "../../../core/rules/conversion/helpers.ts";
import type { Data } from "../../../core/rules/paths.ts";
import { field } from "../../../core/rules/schema.ts";
import type { ItemList } from "../rules/conversions.ts";
import { isTemporary } from "../rules/temporary.ts";

const ASSET_FIELDS = {
  quality: field.int(0, { min: 0 }),
  tangible: field.bool(true),
  defensive: field.bool(),
  ranged: field.bool(),
  /** What kind of thing it is, separated by commas. Abilities can ask for one. */
  keywords: field.text(),
  /** The UUID of the House's asset that this one was borrowed from. */
  lent: field.id(),
  /** An enemy removed this tangible asset, and no action has got it back. */
  lost: field.bool(),
};

/** Gives the name of the effect that makes a trait or an asset temporary. */
export function temporaryWord(): string {
  return t("QUINTE.dune.fields.temporary");
}

function flagTags(flags: Record<string, boolean>): string[] {
  return Object.keys(flags).flatMap((key) => (flags[key] ? t(`QUINTE.dune.fields.${key}`) : []));
}

/** A trait, which makes the tests that it bears on easier or harder. */
export class DuneTrait extends itemModel({ complication: field.bool() }) {
  get name(): string {
    return this.item.name;
  }

  override tags(): string[] {
    return flagTags({ complication: this.complication, temporary: isTemporary(this.effects) });
  }
}

/** An asset, tangible or not. The rules count a stack as one asset. */
export class DuneAsset extends itemModel(ASSET_FIELDS, BelongingModel) {
  get name(): string {
    return this.item.name;
  }

  get keywordList(): string[] {
    return [...new Set(this.keywords.split(/[,;]/).map((each) => each.trim()))].filter(Boolean);
  }

  override get inPlay(): boolean {
    return !this.lost && this.quantity > 0;
  }

  /** Whoever is handed an asset has it within reach. */
  override get shed(): Data {
    return { lost: false };
  }

  /** Each asset moves, defends and is lost by itself. */
  override get stacks(): boolean {
    return false;
  }

  override tags(): string[] {
    const { quality, tangible, defensive, ranged, effects } = this;
    return [
      t("QUINTE.dune.sheet.quality", { quality }),
      ...(tangible ? [] : [t("QUINTE.dune.sheet.intangible")]),
      ...flagTags({ defensive, ranged, temporary: isTemporary(effects) }),
      ...this.keywordList,
    ];
  }

  override describe([path, , after]: Change): string | undefined {
    if (path !== "lost") return undefined;
    return t(after ? "QUINTE.dune.history.lost" : "QUINTE.dune.history.back", { name: this.name });
  }
}

/** A talent, which plays through its abilities. */
export class DuneTalent extends itemModel({ requires: field.text() }) {
  override tags(): string[] {
    return this.requires ? [this.requires] : [];
  }
}

/** Stands for a trait or an asset. */
export type TraitOrAsset = DuneTrait | DuneAsset;

/** Lists an actor's traits, or its assets. */
export function itemsIn(actor: ActorModel, list: ItemList): TraitOrAsset[] {
  return list === "traits" ? actor.itemsOf(DuneTrait) : actor.itemsOf(DuneAsset);
}

/** Finds the trait or asset that a card, the board or a macro names. In format 1, that was by the id of a record. */
export function itemNamed(actor: ActorModel, list: ItemList, id: string): TraitOrAsset | undefined {
  return itemsIn(actor, list).find((item) => answersTo(item, list, id));
}
