// Describes Quinte's items and money to the Item Piles module, which has shops.
// Its contract: https://github.com/fantasycalendar/FoundryVTT-ItemPiles/blob/master/docs/api.md#addsystemintegration
import { itemRecord } from "../../foundry/embedded.ts";
import { BelongingModel, isBelonging } from "../../models/belonging.ts";
import { coinsIn } from "../../models/currency.ts";
import { modelOfRecord } from "../../models/item.ts";
import { roleOf } from "../../models/scope.ts";
import { withValues, type Data } from "../../rules/paths.ts";
import type { Field } from "../../rules/schema.ts";
import { allRulesets, playedRulesets, rulesetOf } from "../../ruleset/registry.ts";
import type { Ruleset } from "../../ruleset/ruleset.ts";

interface ItemPiles {
  addSystemIntegration(data: Data): unknown;
  isValidItemPile(target: object): boolean;
}

let itemPiles: ItemPiles | null = null;

/** Tells whether a token is one of the module's piles, which handles what is dropped on it. */
export function isItemPile(token: object): boolean {
  return itemPiles?.isValidItemPile(token) ?? false;
}

/** Lists the paths of a field's numbers, flags and words. The module cannot compare lists or objects. */
function plainPaths(shape: Field, path: string): string[] {
  if (shape.kind === "nullable") return plainPaths(shape.of, path);
  if (shape.kind !== "object") return ["list", "keyed", "json", "html"].includes(shape.kind) ? [] : [path];
  return Object.entries(shape.fields).flatMap(([key, each]) => plainPaths(each, `${path}.${key}`));
}

/** Gives an item's data as it is once it has changed hands. The module also calls it with an empty object. */
function asReceived(data: Data): Data {
  const item = rulesetOf(String(data.type)) && modelOfRecord(itemRecord(data));
  return item instanceof BelongingModel ? { ...data, system: withValues(data.system as Data, item.shed) } : data;
}

function integration({ id, actors, items }: Ruleset): Data {
  const belongings = Object.values(items).filter(isBelonging);
  const fields = belongings
    .flatMap(({ shape }) => Object.entries(shape))
    .flatMap(([key, each]) => plainPaths(each, `system.${key}`));
  const others = allRulesets().flatMap((ruleset) =>
    Object.entries(ruleset.items).flatMap(([type, Model]) => (ruleset.id === id && isBelonging(Model) ? [] : type)),
  );
  return {
    // The module replaces a world's settings with these when this number rises.
    VERSION: "1.0.0",
    ACTOR_CLASS_TYPE: Object.keys(actors).find((type) => roleOf(type) === "container") ?? Object.keys(actors)[0],
    ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
    ITEM_PRICE_ATTRIBUTE: "system.price",
    ITEM_FILTERS: [{ path: "type", filters: others.join(",") }],
    ITEM_SIMILARITIES: ["name", "type", ...new Set(fields.filter((path) => path !== "system.quantity"))],
    ITEM_TRANSFORMER: asReceived,
    // A purse is one number, so the module knows only the smallest coin.
    CURRENCIES: coinsIn(id, 0)
      .slice(-1)
      .map(({ label }) => ({
        ...{ type: "attribute", name: label, abbreviation: `{#} ${label}`, data: { path: "system.money" } },
        ...{ img: "systems/quinte/assets/icons/coin.svg", primary: true, exchangeRate: 1 },
      })),
    CURRENCY_DECIMAL_DIGITS: 1,
  };
}

/** Registers with Item Piles, if it is on. It holds one set of settings, for the first ruleset played that has money. */
export function registerWithItemPiles(): void {
  Hooks.once("item-piles-ready", () => {
    itemPiles = (Reflect.get(game, "itempiles") as { API: ItemPiles }).API;
    const played = playedRulesets();
    const ruleset = played.find(({ currency }) => currency) ?? played[0];
    if (ruleset) itemPiles.addSystemIntegration(integration(ruleset));
  });
}
