// Converts Foundry's data for an actor or an item from format 1. It writes nothing.
import { itemRecord } from "../../foundry/embedded.ts";
import { effectData } from "../../foundry/version.ts";
import {
  forType,
  joined,
  type ActorState,
  type Conversions,
  type ItemState,
  type Recorded,
} from "../../rules/conversion/conversion.ts";
import { convertActor, convertItem, type Converter } from "../../rules/conversion/convert.ts";
import { isOld, withOldFields } from "../../rules/conversion/old-fields.ts";
import { timersToEffects } from "../../rules/conversion/timers.ts";
import { effectRecord, type EffectHolder } from "../../rules/effect-data.ts";
import type { EffectRecord } from "../../rules/effect.ts";
import { getAt, isData, isList, same, type Data } from "../../rules/paths.ts";
import { allRulesets } from "../../ruleset/registry.ts";

let all: Required<Conversions> | undefined;

/** Lists every ruleset's conversions, then core's own. */
export function allConversions(): Required<Conversions> {
  return (all ??= joined([
    ...allRulesets().map(({ conversions = {} }) => conversions),
    {
      actors: [
        {
          types: allRulesets().flatMap(({ actors }) => Object.keys(actors)),
          removed: ["timers"],
          convert: timersToEffects,
        },
      ],
      cards: [{ types: ["change"], recorded: ({ data }) => data.targets as Recorded[] }],
    },
  ]));
}

/** Reads one of a document's embedded collections from its data. */
export function embedded(source: unknown, collection: "items" | "effects"): Data[] {
  const list = getAt(source, collection);
  return isList(list) ? list.filter(isData) : [];
}

/** Tells whether an item's data is in format 1. */
export function isOldItem({ type, system }: Data | ItemState): boolean {
  const conversions = forType(allConversions().items, String(type));
  return conversions.length > 0 && isOld(system, conversions);
}

/** Tells whether an actor's own `system`, or a token's part of it, is in format 1. */
export function isOldSystem(type: unknown, system: unknown): boolean {
  const conversions = forType(allConversions().actors, String(type));
  return conversions.length > 0 && isOld(system, conversions);
}

/** Tells whether an actor's data, or that of one of its items, is in format 1. */
export function isOldActor(source: Data): boolean {
  return isOldSystem(source.type, source.system) || embedded(source, "items").some(isOldItem);
}

function withIds(source: Data, collection: "items" | "effects"): Data[] {
  return embedded(source, collection).map((each) => ({ ...each, _id: each._id ?? foundry.utils.randomID() }));
}

function effectsOf(source: Data, holder: EffectHolder): EffectRecord[] {
  return withIds(source, "effects").map((effect) => effectRecord(effect, holder));
}

/** Reads an item. One in format 1 gets its old fields back, and keeps `format1` as a mark. */
function itemState(source: Data): ItemState {
  const { _id, name, type, img, system, flags } = source as Partial<ItemState> & { _id?: string };
  const restored = { ...withOldFields(system), ...(isOldItem(source) && { format1: {} }) };
  return {
    id: _id ?? "",
    name: name ?? "",
    type: type ?? "",
    img,
    flags,
    system: restored,
    effects: effectsOf(source, "Item"),
  };
}

/** Reads an actor, with its old fields back in their places. */
export function actorState(source: Data): Data {
  const items = withIds(source, "items").map(itemState);
  return { ...withOldFields(source.system), items, effects: effectsOf(source, "Actor") };
}

/** Gives the data of converted effects. One that has not changed keeps the data that it had in `old`. */
export function effectSources(effects: readonly EffectRecord[], old: Data, holder: EffectHolder): Data[] {
  const sources = embedded(old, "effects");
  return effects.map((each) => sources.find((source) => same(effectRecord(source, holder), each)) ?? effectData(each));
}

/** Gives a converted item's data. What a conversion never sees, such as its folder, comes from `old`. */
export function itemSource({ id, name, type, img, system, flags = {}, effects }: ItemState, old: Data = {}): Data {
  const own = { name, type, ...(img && { img }), system: { ...system, format1: null }, flags };
  return { ...old, ...(id && { _id: id }), ...own, effects: effectSources(effects, old, "Item") };
}

/** Gives the data of an actor's converted items. */
export function itemSources(items: readonly ItemState[], old: Data): Data[] {
  const sources = new Map(embedded(old, "items").map((source) => [source._id, source]));
  return items.map((item) => itemSource(item, sources.get(item.id)));
}

/** Makes the converter for one document. Unless the actor is `old` itself, only its items are converted. */
export function converterFor(old = true): Converter {
  // A journal's rewriting completes the same items many times over.
  const completed = new Map<string, ItemState>();
  return {
    ...allConversions(),
    ...(!old && { actors: [] }),
    isOld: ({ system }) => isData(system.format1),
    complete(item) {
      const key = JSON.stringify(item);
      const data: object = structuredClone(itemSource(item));
      const known = completed.get(key) ?? itemRecord(new Item.implementation(data as Item.CreateData).toObject());
      completed.set(key, known);
      return known;
    },
  };
}

/** Gives an item's data in format 2. It throws on what cannot be converted. */
export function convertedItem(source: Data): Data {
  if (!isOldItem(source)) return source;
  return { ...itemSource(convertItem(converterFor(), itemState(source)), source), _id: source._id };
}

/** Takes an actor's `system` out of its converted state. */
export function systemOf(state: ActorState): Data {
  return Object.fromEntries(Object.entries(state).filter(([key]) => !["items", "effects", "timers"].includes(key)));
}

/** Gives an actor's data in format 2. It throws on what cannot be converted. */
export function convertedActor(source: Data): Data {
  if (!isOldActor(source)) return source;
  const converter = converterFor(isOldSystem(source.type, source.system));
  const state = convertActor(converter, String(source.type), actorState(source));
  return {
    ...source,
    system: { ...systemOf(state), format1: null },
    items: itemSources(state.items, source),
    effects: effectSources(state.effects, source, "Actor"),
  };
}
