import type { ActorModel } from "../../models/actor.ts";
import { PlainItem } from "../../models/belonging.ts";
import { coinsIn, currencyOf, type CoinCount } from "../../models/currency.ts";
import { rulesetOf } from "../../ruleset/registry.ts";
import type { SheetMode } from "../../ui/sheet-definition.ts";
import { itemRow, type ItemRowContext } from "../../ui/sheet-parts.ts";

/** What the partials for belongings read, at `@root.trade`. */
export interface TradeContext {
  /** Null in a game that has no money. */
  purse: { coins: CoinCount[]; empty: boolean } | null;
  /** The type of the ruleset's plain item. */
  plainType: string | undefined;
  plainItems(): ItemRowContext[];
  isContainer: boolean;
  /** Whether this user may hand over what the actor holds. */
  gives: boolean;
}

/** Builds what an actor's sheet shows of its purse and belongings. */
export function tradeContext(model: ActorModel, { editable, printing }: SheetMode): TradeContext {
  const { actor, scope, money } = model;
  const isContainer = model.tableRole === "container";
  const types = Object.entries(rulesetOf(actor.type)?.items ?? {});
  return {
    purse: currencyOf(scope) ? { coins: coinsIn(scope, money), empty: money <= 0 } : null,
    plainType: types.find(([, Model]) => Model === PlainItem)?.[0],
    plainItems: () => model.itemsOf(PlainItem).map(itemRow),
    isContainer,
    gives: (editable || isContainer) && !printing && !actor.pack,
  };
}
