// Contexts for the partials that sheets share.
import { nameOf, numeral, signed, t } from "../foundry/i18n.ts";
import type { ActorModel } from "../models/actor.ts";
import { BelongingModel } from "../models/belonging.ts";
import { moneyText } from "../models/currency.ts";
import type { ItemModel } from "../models/item.ts";
import { knowsSecrets } from "../models/visibility.ts";
import { hash } from "../rules/hash.ts";
import type { Modifier } from "../rules/modifier.ts";
import { getAt } from "../rules/paths.ts";
import { fieldAt } from "../rules/schema.ts";
import { plainText } from "./plain-link.ts";

const MOST_PIPS = 24;

/** Describes a number that goes up and down to the `core/meter` template. */
export interface MeterContext {
  path: string;
  label: string;
  value: number;
  max: number | null;
  /** What the maximum is made of, when effects change it. */
  maxSources: string;
  bounded: boolean;
  asPips: boolean;
  pips: { number: number; on: boolean }[];
  /** How full the bar is, in percent. */
  fill: number;
}

/** Describes an item to the `core/item-row` template. */
export interface ItemRowContext {
  id: string;
  name: string;
  img: string;
  tags: string[];
  text: string;
  /** Null for an item that is part of a character, and cannot be given. */
  belonging: { quantity: number; splits: boolean; price: string } | null;
}

/** Describes a rich text field to the `core/rich-text` template. */
export interface RichTextContext {
  name: string;
  value: string;
  html: string;
  editable: boolean;
  uuid: string;
  /** Changes with the text, so that a redraw replaces the editor. */
  key: string;
}

/** Names a subtype without its ruleset, which the sheet's look already tells. */
export function typeName({ documentName, type }: Actor.Implementation | Item.Implementation): string {
  return t(`TYPES.${documentName}.${type}`).replace(/\s\([^()]*\)$/, "");
}

/** Words what a total is made of, for its tooltip. Empty when it has a single source. */
export function sourcesText(sources: readonly Modifier[]): string {
  if (sources.length < 2) return "";
  return sources.map((each, index) => `${nameOf(each)} ${(index ? signed : numeral)(each.value)}`).join(", ");
}

/** Builds the context of `core/meter`. It shows pips if they are asked for and few enough, else a bar. */
export function meter(model: ActorModel, path: string, { pips = false, label = "" } = {}): MeterContext {
  const { form, prepared } = model;
  const value = Number(getAt(prepared, path) ?? 0);
  const { max } = model.bounds(path, prepared);
  const bounded = Number.isFinite(max);
  const asPips = pips && max <= MOST_PIPS;
  return {
    path,
    label: label || form.label(fieldAt(form.shape, path)?.name ?? path),
    value,
    max: bounded ? max : null,
    maxSources: path.endsWith(".value") ? sourcesText(model.sourcesOf(path.replace(/value$/, "max"))) : "",
    bounded,
    asPips,
    pips: asPips ? Array.from({ length: max }, (_, index) => ({ number: index + 1, on: index < value })) : [],
    fill: bounded && max > 0 ? Math.round(100 * Math.min(1, Math.max(0, value / max))) : 0,
  };
}

function stackOf({ quantity, price, scope }: BelongingModel): ItemRowContext["belonging"] {
  return { quantity, splits: quantity > 1, price: price > 0 ? moneyText(scope, price) : "" };
}

/** Builds the context of `core/item-row`. */
export function itemRow(model: ItemModel): ItemRowContext {
  const { id, item, description } = model;
  const text = plainText(description, knowsSecrets(item));
  const belonging = model instanceof BelongingModel ? stackOf(model) : null;
  return { id, name: item.name, img: item.img ?? "", tags: model.tags(), text, belonging };
}

/** Builds the context of `core/rich-text`, for the field at the path `name`. */
export async function richText(
  document: Actor.Implementation | Item.Implementation,
  name: string,
  editable: boolean,
): Promise<RichTextContext> {
  const stored = getAt(document._source, name);
  const value = typeof stored === "string" ? stored : "";
  const { TextEditor } = foundry.applications.ux;
  const html = await TextEditor.implementation.enrichHTML(value, { secrets: document.isOwner, relativeTo: document });
  return { name, value, html, editable, uuid: document.uuid, key: hash(name, value, String(editable)) };
}

/** Builds the context of `core/gm-notes`. Null for a player, whose page never holds them. */
export async function gmNotes(
  document: Actor.Implementation | Item.Implementation,
  editable: boolean,
): Promise<RichTextContext | null> {
  return game.user.isGM ? richText(document, "system.gmNotes", editable) : null;
}
