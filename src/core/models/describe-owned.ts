// Puts a change to an actor's items or effects into words.
import { numeral, t } from "../foundry/i18n.ts";
import { tokensLeft, usesLeft } from "../rules/abilities/supply.ts";
import type { Change } from "../rules/changes.ts";
import { embeddedAt, type ItemRecord } from "../rules/embedded.ts";
import type { Entry } from "../rules/journal.ts";
import { getAt, isData, isList, type Data } from "../rules/paths.ts";
import { abilitiesOn } from "./abilities.ts";
import type { ActorModel } from "./actor.ts";
import { describeChange } from "./describe.ts";
import { modelOfRecord, type ItemModel } from "./item.ts";
import { knowsSecrets } from "./visibility.ts";

/** Finds the record of a document that is gone, in the journal entry that deleted it. */
function lastRecord({ journal }: ActorModel, path: string): Data | undefined {
  const changes = Object.values(journal.entries).flatMap((entry: Partial<Entry>) => entry.changes ?? []);
  const own = changes.filter(([at]) => at === path);
  return [...own.map(([, before]) => before), ...own.map(([, , after]) => after)].find(isData);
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

/** Words a change to an item's uses or tokens as what is left. Undefined for any other. */
function describeSupply(item: ItemModel, [path, before, after]: Change): string | undefined {
  const { tokens, ownerScores: scores, ref } = item;
  if (path === "abilities" || path.startsWith("abilities#"))
    return t("QUINTE.core.history.changed", { name: ref.name });
  const held = path.startsWith("used.") ? abilitiesOn(item).find(({ id }) => path === `used.${id}`) : undefined;
  const left = (value: unknown): string => {
    if (isList(value)) return value.join(" ") || "0";
    return numeral(
      held ? usesLeft({ ...held, used: Number(value) }, scores) : tokensLeft(tokens, scores, Number(value)),
    );
  };
  if (path.startsWith("used.") && !held?.ability.uses) return t("QUINTE.core.history.changed", { name: ref.name });
  if (!held && path !== "tokens.offset" && path !== "tokens.faces") return undefined;
  const details = { name: held?.name ?? ref.name, before: left(before), after: left(after) };
  return t(held ? "QUINTE.core.abilities.usesMoved" : "QUINTE.core.abilities.tokensMoved", details);
}

function describeField(item: ItemModel, change: Change): string | null {
  const own = item.describe?.(change);
  if (own !== undefined) return own;
  const supply = describeSupply(item, change);
  if (supply) return supply;
  const { form, ref } = item;
  if (change[0] === "quantity") return describeChange({ ...form, label: () => ref.name }, change);
  return `${ref.name} · ${describeChange(form, change)}`;
}

/** Tells whether a change is to a secret item, present or gone, that this reader may not know. */
function isHiddenItem(actor: ActorModel, at: { id: string; document: string; rest: string }, change: Change): boolean {
  if (knowsSecrets(actor.actor)) return false;
  const owned = actor.itemAt(at.id);
  if (owned) return owned.isSecret;
  const record = lastRecord(actor, at.document) ?? (at.rest ? undefined : (change[2] ?? change[1]));
  return isData(record) && !!modelOfRecord(record as unknown as ItemRecord)?.isSecret;
}

/** Puts a change to an item or an effect into words, such as "Healing draught 3 → 2". Null hides it. */
export function describeOwned(actor: ActorModel, change: Change): string | null {
  const [path, before, after] = change;
  const at = embeddedAt(path);
  if (at?.list === "items" && isHiddenItem(actor, at, change))
    return t("QUINTE.core.history.changed", { name: t("QUINTE.core.owned.secret") });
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
