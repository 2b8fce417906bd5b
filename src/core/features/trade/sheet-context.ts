import type { ActorModel } from "../../models/actor.ts";
import { BelongingModel, PlainItem } from "../../models/belonging.ts";
import { coinsIn, currencyOf, type CoinCount } from "../../models/currency.ts";
import { stackFor } from "../../models/stacks.ts";
import { rulesetOf } from "../../ruleset/registry.ts";
import type { SheetMode } from "../../ui/sheet-definition.ts";
import { itemRow, type ItemRowContext } from "../../ui/sheet-parts.ts";
import { isOpenToAll } from "./buttons.ts";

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
  /** Marks, by id, the stacks that can join another. It is empty outside edit mode. */
  merging: Record<string, boolean>;
  /** Whether every player may take from a container. Null for any other actor, and for a player. */
  lid: { open: boolean } | null;
}

function merging(model: ActorModel): Record<string, boolean> {
  const stacks = model.itemsOf(BelongingModel);
  const names = stacks.map(({ item }) => item.name);
  const namesakes = stacks.filter(({ item }) => names.indexOf(item.name) !== names.lastIndexOf(item.name));
  return Object.fromEntries(namesakes.map(({ id, record }) => [id, !!stackFor(model, record)]));
}

/** Builds what an actor's sheet shows of its purse and belongings. */
export function tradeContext(model: ActorModel, { editable, editing, printing }: SheetMode): TradeContext {
  const { actor, scope, money } = model;
  const isContainer = model.tableRole === "container";
  const types = Object.entries(rulesetOf(actor.type)?.items ?? {});
  return {
    purse: currencyOf(scope) ? { coins: coinsIn(scope, money), empty: money <= 0 } : null,
    plainType: types.find(([, Model]) => Model === PlainItem)?.[0],
    plainItems: () => model.itemsOf(PlainItem).map(itemRow),
    isContainer,
    gives: (editable || isContainer) && !printing && !actor.pack,
    merging: editing ? merging(model) : {},
    lid: isContainer && game.user.isGM && editable && !actor.pack ? { open: isOpenToAll(model) } : null,
  };
}
