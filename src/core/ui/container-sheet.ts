import type { ActorModel } from "../models/actor.ts";
import { ItemModel } from "../models/item.ts";
import type { ActorSheetDefinition } from "./sheet-definition.ts";
import { itemRow, type ItemRowContext } from "./sheet-parts.ts";

interface ContainerContext {
  contents: ItemRowContext[];
}

/** Draws a container of any ruleset: its coin, then all that it holds. */
export const containerSheet: ActorSheetDefinition<ActorModel, ContainerContext> = {
  header: "core/purse",
  tabs: { contents: "core/trade/contents" },
  words: "core",
  context: (model) => ({ contents: model.itemsOf(ItemModel).map(itemRow) }),
};
