// Stores the conversion of one actor, item or card. Each takes one write, so it is done wholly or not at all.
import { replacement } from "../../foundry/version.ts";
import { actorAt } from "../../models/lookup.ts";
import { forType, type CardConversion } from "../../rules/conversion/conversion.ts";
import { convertChanges } from "../../rules/conversion/convert.ts";
import { getAt, isData, same, type Data } from "../../rules/paths.ts";
import { WHOLE, written } from "./save.ts";
import {
  actorState,
  allConversions,
  convertedActor,
  convertedItem,
  converterFor,
  isOldActor,
  isOldItem,
} from "./sources.ts";
import { tokenSource } from "./tokens.ts";

type Owner = Actor.Implementation | Item.Implementation;

/** Tells whether an actor or an item, as this tab holds it, is in format 1. */
export function isOldDocument(document: Owner): boolean {
  return document instanceof Actor ? isOldActor({ ...document._source }) : isOldItem({ ...document._source });
}

/** Gives the data of an actor or an item in format 2. It throws on what cannot be converted. */
export function convertedDocument(document: Owner): Data {
  return document instanceof Actor ? convertedActor(document.toObject()) : convertedItem(document.toObject());
}

/** Replaces the `system`, the items and the effects of an actor or an item with those of `source`. */
export function saveWhole(document: Owner, { system, items, effects }: Data): Promise<void> {
  return written(document, { system, effects, ...(document instanceof Actor && { items }) }, WHOLE);
}

/** Converts an actor or an item. False if it was in format 2 already. */
export async function convertDocument(document: Owner): Promise<boolean> {
  if (!isOldDocument(document)) return false;
  await saveWhole(document, convertedDocument(document));
  return true;
}

/** Rewrites the changes that a card has recorded, from its targets as they are in format 1. False if none differs. */
export async function convertCard(message: ChatMessage.Implementation): Promise<boolean> {
  const stored: unknown = message._source.system;
  if (!isData(stored) || !isData(stored.format1) || getAt(message.system, "wellFormed") !== true) return false;
  const system: object = structuredClone(stored);
  const card = system as Parameters<CardConversion["recorded"]>[0];
  for (const { uuid, changes } of forType(allConversions().cards, message.type).flatMap((each) =>
    each.recorded(card),
  )) {
    const actor = actorAt(uuid);
    // Nothing can be applied to an actor that is gone.
    if (!actor) continue;
    const state = actorState(actor.token ? tokenSource(actor.token) : actor.toObject());
    changes.splice(0, changes.length, ...convertChanges(converterFor(), actor.type, state, changes));
  }
  if (same(system, stored)) return false;
  await written(message, replacement("system", { ...system, format1: null }), { diff: false });
  return true;
}
