import type { Patch } from "../rules/changes.ts";
import { isTimed, OWN_ITEM, type EffectRecord } from "../rules/effect.ts";
import type { ItemRecord } from "../rules/embedded.ts";
import type { Data } from "../rules/paths.ts";
import { field, type Schema } from "../rules/schema.ts";
import { portionOf, quantityPath, switchedOff, takingFrom } from "../rules/stacks.ts";
import { coinsIn, currencyOf, moneyText } from "./currency.ts";
import type { Form } from "./form.ts";
import { ItemModel } from "./item.ts";
import { roleOf } from "./scope.ts";

/** Holds what every item shares that can be carried, given and bought. A ruleset passes it to `itemModel`. */
export class BelongingModel extends ItemModel {
  static override shape: Schema = { ...ItemModel.shape, quantity: field.count(1), price: field.int(0, { min: 0 }) };

  declare quantity: number;
  /** The price of one, in the ruleset's smallest coin. */
  declare price: number;

  /** The stored values that it takes as it changes hands, by path, such as `{ equipped: false }`. */
  get shed(): Data {
    return {};
  }

  /** Whether it joins a stack of its like on arrival. What is worn or wielded does not. */
  get stacks(): boolean {
    return true;
  }

  /** The effects that one of the stack left on its owner as it was used up. They outlast the rest of the stack. */
  get lingering(): EffectRecord[] {
    return [];
  }

  /**
   * Takes some off the stack, as a new item with this id. `left` is what to set on its owner. An effect that is
   * running stays with what is left, or it would count twice.
   */
  parted(id: string, quantity: number): { left: Patch; portion: ItemRecord } {
    const { record, lingering, item } = this;
    const portion = portionOf(record, id, quantity, this.shed);
    if (roleOf(item.parent?.type ?? "") === "container") return { left: takingFrom(record, quantity), portion };
    const rest = this.quantity - quantity;
    const timed = rest > 0 ? record.effects.filter((effect) => isTimed(effect) && effect.takes !== OWN_ITEM) : [];
    return {
      left: lingering.length > 0 ? { [quantityPath(record)]: rest } : takingFrom(record, quantity),
      portion: switchedOff(portion, [...lingering, ...timed]),
    };
  }

  /** Lists the items that it holds, each by its path and as it would arrive inside a copy with this id. */
  contentsAs?(id: string): { path: string; record: ItemRecord }[];

  /** Names the coin in the price's label, and spells a price out in larger coins. */
  override get form(): Form {
    const form = super.form;
    const { scope, price } = this;
    const coins = coinsIn(scope, price);
    const coin = coins.at(-1)?.label ?? "";
    const isLarge = coins.slice(0, -1).some(({ count }) => count > 0);
    return {
      ...form,
      label: (name) =>
        name === "price" && !form.label(name).includes(coin) ? `${form.label(name)} (${coin})` : form.label(name),
      hint: (path) => (path === "price" && isLarge ? moneyText(scope, price) : (form.hint?.(path) ?? "")),
    };
  }

  /** Keeps the price out of the form in a game that has no money. */
  override shows(path: string): boolean {
    return path !== "price" || !!currencyOf(this.scope);
  }
}

/** Stores a belonging that has no rule of its own, such as a rope or a letter. */
export class PlainItem extends BelongingModel {}

/** Tells whether an item's model class is a belonging. */
export function isBelonging(Model: object): boolean {
  return Reflect.get(Model, "prototype") instanceof BelongingModel;
}
