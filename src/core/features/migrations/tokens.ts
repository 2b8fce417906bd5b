// Converts an unlinked token in two steps, one on each side of its base actor's conversion. The first needs the base as
// it was in format 1. The second changes items and effects that the base only has in format 2.
import { replacement } from "../../foundry/version.ts";
import { convertActor } from "../../rules/conversion/convert.ts";
import { embeddedOverrides, overrides, ownEntries } from "../../rules/conversion/delta.ts";
import { merged, withOldFields } from "../../rules/conversion/old-fields.ts";
import { getAt, isData, isList, same, type Data } from "../../rules/paths.ts";
import { NotStored, WHOLE, written } from "./save.ts";
import {
  actorState,
  converterFor,
  effectSources,
  embedded,
  isOldActor,
  isOldSystem,
  itemSources,
  systemOf,
} from "./sources.ts";

type Token = TokenDocument.Implementation;

/** Holds what is left to write in one of a token's collections. Writing it twice does no harm. */
interface Remaining {
  documentName: "Item" | "ActiveEffect";
  put: Data[];
  remove: string[];
}

function deltaOf({ actorLink, baseActor, delta }: Token): Data | null {
  const source: unknown = !actorLink && baseActor ? delta?._source : null;
  return isData(source) ? source : null;
}

function remainingOf(token: Token): Remaining[] | null {
  const remaining = getAt(deltaOf(token), "system.format1.remaining");
  return isList(remaining) ? (remaining as Remaining[]) : null;
}

function withDelta(base: Data, delta: Data): Data {
  const collection = (name: "items" | "effects"): Data[] => {
    const byId = new Map([...embedded(base, name), ...embedded(delta, name)].map((each) => [each._id, each]));
    return [...byId.values()].filter((each) => !each._tombstone);
  };
  const system = merged(withOldFields(base.system), withOldFields(delta.system));
  return { ...base, system, items: collection("items"), effects: collection("effects") };
}

/** Gives the data of a token's actor with every old field that it had. Foundry's own has lost those of the delta. */
export function tokenSource(token: Token): Data {
  return withDelta(token.baseActor?.toObject() ?? {}, structuredClone(deltaOf(token)) ?? {});
}

/** Tells whether a token itself holds format 1 data, or is halfway through its conversion. */
export function isOldToken(token: Token): boolean {
  const delta = deltaOf(token);
  return !!delta && isOldActor({ ...delta, type: token.baseActor?.type });
}

/** Gives the `system` of a token's delta in format 2, with what will remain to write. Null if it stays as it is. */
export function convertedDelta(token: Token): Data | null {
  const delta = deltaOf(token);
  if (!delta || !token.baseActor || remainingOf(token)) return null;
  const { type, _source: stored } = token.baseActor;
  const own = withOldFields(delta.system);
  const ids = (name: "items" | "effects"): string[] =>
    embedded(delta, name).flatMap(({ _id, _tombstone }) => (_tombstone ? [] : String(_id)));
  const overridesAny = Object.keys(own).length + embedded(delta, "items").length + ids("effects").length > 0;
  if (!overridesAny || !(isOldToken(token) || isOldActor({ ...stored }))) return null;

  const source = tokenSource(token);
  const baseConverter = converterFor(isOldSystem(type, stored.system));
  const base = convertActor(baseConverter, type, { ...actorState({ ...stored }), journal: undefined });
  const converter = converterFor(isOldSystem(type, stored.system) || isOldSystem(type, delta.system));
  const state = convertActor(converter, type, actorState(source));
  const items = embeddedOverrides(base.items, state.items, ids("items"));
  const effects = embeddedOverrides(base.effects, state.effects, ids("effects"));
  const unwritten = (sources: Data[], name: "items" | "effects"): Data[] =>
    sources.filter((each) => !embedded(delta, name).some((held) => same(held, each)));
  const all: Remaining[] = [
    { documentName: "Item", put: unwritten(itemSources(items.put, source), "items"), remove: items.remove },
    {
      documentName: "ActiveEffect",
      put: unwritten(effectSources(effects.put, source, "Actor"), "effects"),
      remove: effects.remove,
    },
  ];
  const remaining = all.filter(({ put, remove }) => put.length + remove.length > 0);
  const system = {
    ...overrides(systemOf(base), { ...systemOf(state), journal: undefined }, { ...own, journal: undefined }),
    ...ownEntries(state.journal, own.journal),
  };
  return remaining.length === 0 && same(system, delta.system) ? null : { ...system, format1: { remaining } };
}

/** Stores the token's converted `system`, with what remains to write. False if there was nothing to store. */
export async function beginToken(token: Token): Promise<boolean> {
  const system = convertedDelta(token);
  if (!system || !token.delta) return false;
  await written(token.delta, replacement("system", system), { diff: false });
  // Foundry passes a delta's update on to the token's actor, which may then lack what it has from its base.
  token.delta.updateSyntheticActor();
  return true;
}

async function writeRemaining(token: Token, { documentName, put, remove }: Remaining): Promise<void> {
  // Foundry may rebuild a token's actor at any write.
  const actor = (): EmbeddedWrites => token.actor as EmbeddedWrites;
  const has = (id: unknown): boolean => actor().getEmbeddedCollection(documentName).has(String(id));
  const [changed, added, removed] = [
    put.filter(({ _id }) => has(_id)),
    put.filter(({ _id }) => !has(_id)),
    remove.filter(has),
  ];
  const done = [
    changed.length > 0 ? await actor().updateEmbeddedDocuments(documentName, changed, WHOLE) : [],
    added.length > 0 ? await actor().createEmbeddedDocuments(documentName, added, { keepId: true }) : [],
    removed.length > 0 ? await actor().deleteEmbeddedDocuments(documentName, removed) : [],
  ];
  if (done.flat().length < put.length + removed.length) throw new NotStored();
}

/** Writes what remains of a token's conversion, once its base has been converted. */
export async function finishToken(token: Token): Promise<void> {
  const remaining = remainingOf(token);
  if (!remaining || !token.baseActor || isOldActor({ ...token.baseActor._source })) return;
  for (const each of structuredClone(remaining)) await writeRemaining(token, each);
  if (token.delta) await written(token.delta, { "system.format1": null }, { diff: false });
}

/** Names the methods that write an actor's items and effects. Foundry's types do not know Quinte's subtypes. */
interface EmbeddedWrites {
  getEmbeddedCollection(name: string): { has(id: string): boolean };
  updateEmbeddedDocuments(name: string, updates: object[], options: object): Promise<unknown[]>;
  createEmbeddedDocuments(name: string, data: object[], options: object): Promise<unknown[]>;
  deleteEmbeddedDocuments(name: string, ids: string[]): Promise<unknown[]>;
}
