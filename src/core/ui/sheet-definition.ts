import type { ActorModel } from "../models/actor.ts";
import type { ItemModel } from "../models/item.ts";
import type { Patch } from "../rules/changes.ts";
import type { Click } from "./events.ts";

/** Says how a sheet is being shown. */
export interface SheetMode {
  /** Edit mode shows stored values and the buttons that delete; play mode shows final values and rolls. */
  editing: boolean;
  editable: boolean;
  /** What is typed in the sheet's `.q-search` input, if it has one. */
  search: string;
  /** The templates are drawn for paper, in play mode, and see this too. */
  printing?: boolean;
}

/**
 * Defines a ruleset's actor sheet. `C` is its templates' context. Core adds the portrait, the modes, the menu, the
 * biography, the notes and the history.
 */
export interface ActorSheetDefinition<M extends ActorModel, C extends object = object> {
  /** The template under the name: the numbers that stay in sight. */
  header: string;
  /** The template of the buttons that go in the sheet's menu: those that are not needed every round. */
  menu?: string;
  /** Says who the actor is, such as its class and ancestry, under its name and in the window's title. */
  subtitle?(model: M): readonly (string | null | undefined | false)[];
  /** Each tab's template by its id. Its label is `QUINTE.<ruleset>.tabs.<id>`. */
  tabs: Readonly<Record<string, string>>;
  /** The scope of the tabs' labels, if it is not the ruleset. */
  words?: string;
  context(model: M, mode: SheetMode): C;
  /**
   * Buttons that only edit the sheet or open a window, by `data-action`. Any other button runs the ruleset's action of
   * that name, with its `data-*` attributes for arguments. Both kinds run for an owner only.
   */
  actions?: Readonly<Record<string, { handle(model: M, click: Click): unknown }["handle"]>>;
  /** Buttons that also run for an observer, since they change nothing on this actor. Give each `data-always`. */
  openActions?: ActorSheetDefinition<M>["actions"];
  /** Tells whether the sheet shows something of another actor, so that any actor's change redraws it. */
  showsOthers?(model: M): boolean;
  /** Takes an actor that is dropped on the sheet. Without this, such a drop is refused. */
  receiveActor?(model: M, actor: Actor.Implementation): unknown;
  /** Lists the gear in use that an item would add to, so that ticking its `equipped` asks whether it replaces one. */
  rivals?(model: M, item: ItemModel): ItemModel[];
  /** Takes a dropped item in its own way, rather than as a copy, by returning true. */
  receive?(model: M, item: ItemModel): boolean | Promise<boolean>;
  /** Gives the values that take back what an item set. They are written with its deletion from the sheet. */
  without?(model: M, item: ItemModel): Patch;
}
