// In a file, an item's Active Effects are one more field of its `system`. So they are read, exported and merged like any
// other list, and only become documents when they are written.
import { effectRecord } from "../rules/effect-data.ts";
import { EFFECT_ICON, newEffect, type EffectRecord } from "../rules/effect.ts";
import { hash } from "../rules/hash.ts";
import { isMoment } from "../rules/moments.ts";
import { isData, isList, type Data } from "../rules/paths.ts";
import { conform, field, type ValueOf } from "../rules/schema.ts";
import type { Entry } from "./importer.ts";

/** Names the field. A column headed "Effects" usually holds a description, so it cannot have that name. */
export const EFFECTS = "activeEffects";

/** Lists the fields that a file holds only in their exact form, as JSON. */
export const EXACT = [EFFECTS, "abilities", "tokens"];

/** Lists what an entry holds for the importer alone. */
const UNSTORED: readonly string[] = ["wholeEffects", "folders", "inWorld", "whole"] satisfies (keyof Entry)[];

const EFFECT = field.object({
  name: field.text(),
  img: field.text(),
  description: field.html(),
  disabled: field.bool(),
  changes: field.list(field.object({ key: field.text(), type: field.text("add"), value: field.text() })),
  until: field.list(field.text()),
  takes: field.text(),
});

/** Defines the field. */
export const EFFECT_LIST = field.list(EFFECT);

/** Gives an effect as a file holds it. */
export function listedEffect(effect: EffectRecord): ValueOf<typeof EFFECT> {
  const changes = effect.changes.map(({ key, type, value }) => ({
    key,
    type,
    value: typeof value === "string" ? value : JSON.stringify(value),
  }));
  return conform(EFFECT, { ...effect, img: effect.img === EFFECT_ICON ? "" : effect.img, changes });
}

/** Reads the effects that an item stores. */
export function storedEffects({ effects = [] }: { effects?: unknown[] }): EffectRecord[] {
  return effects.filter(isData).map((each) => effectRecord(each, "Item"));
}

/** Gives a stored item with its effects listed in its `system`. */
export function withListedEffects<T extends Entry & { effects?: unknown[] }>(item: T): T {
  return { ...item, system: { ...item.system, [EFFECTS]: storedEffects(item).map(listedEffect) } };
}

/** Moves the effects of an item that Foundry exported, or of an exported actor's items, to where a file lists them. */
export function fromFoundryExport(document: Data): Data {
  const { effects, ...rest } = document;
  if (isList(document.items)) {
    return { ...document, items: document.items.map((item) => (isData(item) ? fromFoundryExport(item) : item)) };
  }
  if (!isList(effects) || effects.length === 0 || !isData(rest.system)) return document;
  return { ...rest, system: { ...rest.system, [EFFECTS]: storedEffects({ effects }).map(listedEffect) } };
}

/** Makes the effects that a list stands for. One that is `held` under the same name keeps what a file cannot say. */
export function effectsFrom(list: unknown, held: readonly EffectRecord[] = []): EffectRecord[] {
  const unpaired = [...held];
  const taken = held.map(({ id }) => id).join();
  return conform(EFFECT_LIST, list).map(({ name: given, img, until, ...rest }, index) => {
    // Foundry rejects an effect with no name.
    const name = given.trim() || "–";
    const at = unpaired.findIndex((each) => each.name === name);
    const [old] = at < 0 ? [] : unpaired.splice(at, 1);
    const id = old?.id ?? hash(taken, name, String(index));
    return newEffect({ ...old, ...rest, id, name, img: img || EFFECT_ICON, until: until.filter(isMoment) });
  });
}

/** Gives the data that creates an entry, with its effects and those of its items as documents. `write` gives one's data. */
export function withEffectDocuments(entry: object, write: (effect: EffectRecord) => Data): Data {
  const data = Object.fromEntries(Object.entries<unknown>({ ...entry }).filter(([key]) => !UNSTORED.includes(key)));
  if (isList(data.items)) data.items = data.items.filter(isData).map((item) => withEffectDocuments(item, write));
  if (!isData(data.system)) return data;
  const { [EFFECTS]: list, ...system } = data.system;
  const effects = ((entry as Partial<Entry>).wholeEffects ?? effectsFrom(list)).map(write);
  // An item that is put back as it was stored has its own.
  return { ...(effects.length > 0 && { effects }), ...data, system };
}
