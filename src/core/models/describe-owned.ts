// Puts a change to an actor's items or effects into words.
import { numeral, t } from "../foundry/i18n.ts";
import type { Change } from "../rules/changes.ts";
import { embeddedAt, type ItemRecord } from "../rules/embedded.ts";
import type { Entry } from "../rules/journal.ts";
import { getAt, isData, type Data } from "../rules/paths.ts";
import type { ActorModel } from "./actor.ts";
import { describeChange } from "./describe.ts";
import { modelOfRecord, type ItemModel } from "./item.ts";

/** Finds the record of a document that is gone, in the journal entry that deleted it. */
function lastRecord({ journal }: ActorModel, path: string): Data | undefined {
  const changes = Object.values(journal.entries).flatMap((entry: Partial<Entry>) => entry.changes ?? []);
  return changes.flatMap(([at, before, after]) => (at === path ? [before, after] : [])).find(isData);
}

function nameIn(record: unknown): string {
  const name = getAt(record, "name");
  return typeof name === "string" ? name : t("QUINTE.core.owned.gone");
}

/** Words the creation or the deletion of a document, such as "+ Dagger" or "− Torch ×3". */
export function describeWhole([, before, after]: Change): string {
  const record = after ?? before;
  const quantity = Number(getAt(record, "system.quantity"));
  const name = quantity > 1 ? `${nameIn(record)} ×${numeral(quantity)}` : nameIn(record);
  return `${after ? "+" : "−"} ${name}`;
}

function describeField(item: ItemModel, change: Change): string | null {
  const own = item.describe?.(change);
  if (own !== undefined) return own;
  const { form, ref } = item;
  if (change[0] === "quantity") return describeChange({ ...form, label: () => ref.name }, change);
  return `${ref.name} · ${describeChange(form, change)}`;
}

/** Puts a change to an item or an effect into words, such as "Healing draught 3 → 2". Null hides it. */
export function describeOwned(actor: ActorModel, change: Change): string | null {
  const [path, before, after] = change;
  const at = embeddedAt(path);
  if (!at?.rest) return describeWhole(change);
  const { list, id, document, rest } = at;
  if (rest === "name") return `${String(before)} → ${String(after)}`;
  const owned = list === "items" ? actor.itemAt(id) : null;
  const record: unknown = owned ? owned.item._source : (getAt(actor.state, document) ?? lastRecord(actor, document));
  const name = nameIn(record);
  if (rest === "disabled") return t(after ? "QUINTE.core.owned.off" : "QUINTE.core.owned.on", { name });
  if (rest === "until" || rest === "endsAt") return t("QUINTE.core.effects.retimed", { name });
  const item = owned ?? (list === "items" && record ? modelOfRecord(record as ItemRecord) : null);
  if (!item || !rest.startsWith("system.")) return t("QUINTE.core.history.changed", { name });
  return describeField(item, [rest.slice("system.".length), before, after]);
}
