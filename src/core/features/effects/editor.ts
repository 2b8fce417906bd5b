// The dialog that makes or changes one effect.
import { t } from "../../foundry/i18n.ts";
import { ActorModel } from "../../models/actor.ts";
import { newDocumentId } from "../../models/records.ts";
import type { Patch } from "../../rules/changes.ts";
import { newEffect, OWN_ITEM, type EffectChange, type EffectRecord } from "../../rules/effect.ts";
import type { HeldEffect } from "../../rules/expiry.ts";
import { MOMENTS, type Moment } from "../../rules/moments.ts";
import { same } from "../../rules/paths.ts";
import { refuse, type Refusal } from "../../rules/refusal.ts";
import type { Clock } from "../../ruleset/ruleset.ts";
import type { Control } from "../../ui/controls.ts";
import { ask } from "../../ui/dialog.ts";
import { plainText } from "../../ui/plain-link.ts";
import { changeRows, firstChange, withRowEdits } from "./change-rows.ts";
import { effectsOf, saveEffects, type EffectsHolder } from "./holder.ts";
import { keysFor, type Keys } from "./keys.ts";
import { changeText, clockOf, lastsText, momentOptions } from "./words.ts";

interface Values {
  name: string;
  description: string;
  changes: EffectChange[];
  until: Moment[];
  /** How long it has left on the clock, as a count of `unit`. 0 leaves the clock out. */
  lasts: number;
  unit: number;
  takesItem: boolean;
}

const word = (key: string): string => t(`QUINTE.core.effects.${key}`);

/** Names an effect after what it does. */
function nameFrom(changes: readonly EffectChange[], keys: Keys): string {
  return changes.map((change) => changeText(change, keys)).join(", ");
}

function valuesOf(effect: EffectRecord, keys: Keys, clock?: Clock): Values {
  const { description, changes, until, endsAt, takes } = effect;
  // A name that only words the changes keeps following them.
  const name = effect.name === nameFrom(changes, keys) ? "" : effect.name;
  const left = clock && endsAt !== null ? Math.max(1, endsAt - clock.now()) : 0;
  const unit =
    (left > 0
      ? clock?.units.toSorted((a, b) => b.size - a.size).find(({ size }) => left % size === 0)
      : clock?.units[0]
    )?.size ?? 1;
  const text = plainText(description, true);
  return { name, description: text, changes, until, lasts: left / unit, unit, takesItem: takes === OWN_ITEM };
}

/** Gives the fields that the user has changed. The others stay as stored, so that a description keeps its markup. */
function changedFields(values: Values, initial: Values, keys: Keys, clock?: Clock): Partial<EffectRecord> {
  const differs = (...names: (keyof Values)[]): boolean => names.some((name) => !same(values[name], initial[name]));
  const { changes, lasts, unit } = values;
  const name = values.name.trim() || nameFrom(changes, keys);
  const description = Handlebars.escapeExpression(values.description.trim());
  return {
    ...((!initial.name || name !== initial.name) && { name }),
    ...(differs("description") && { description: description && `<p>${description}</p>` }),
    ...(differs("changes") && { changes }),
    ...(differs("until") && { until: MOMENTS.filter((moment) => values.until.includes(moment)) }),
    ...(clock && differs("lasts", "unit") && { endsAt: lasts > 0 ? clock.now() + lasts * unit : null }),
    ...(differs("takesItem") && { takes: values.takesItem ? OWN_ITEM : "" }),
  };
}

function durationControls(scope: string, onItem: boolean, clock?: Clock): Control[] {
  const moments = momentOptions(scope);
  const units = clock?.units.map(({ label, size }) => ({ value: size, label: t(label) })) ?? [];
  const onClock: Control[] = [
    { kind: "number", name: "lasts", label: word("lasts"), min: 0, max: 9999 },
    { kind: "select", name: "unit", label: word("unit"), options: units },
  ];
  const takes: Control = { kind: "toggle", name: "takesItem", label: word("takesItem") };
  return [
    { kind: "checks", name: "until", label: word("until"), options: moments },
    ...(clock ? onClock : []),
    ...(onItem ? [takes] : []),
  ];
}

/** Opens the editor on an effect of an actor or an item. With none given, it adds one. */
export async function editEffect(model: EffectsHolder, held?: HeldEffect): Promise<void> {
  const keys = keysFor(model);
  const isActor = model instanceof ActorModel;
  // No time passes for an item that nobody holds.
  const clock = isActor || model.item.parent ? clockOf(model.scope) : undefined;
  const before = held?.effect ?? newEffect({ id: newDocumentId(), name: "", changes: [firstChange(keys)] });
  const initial = valuesOf(before, keys, clock);
  const after = (values: Values): EffectRecord => ({ ...before, ...changedFields(values, initial, keys, clock) });
  const refusalOf = ({ name }: EffectRecord): Refusal | null => {
    if (held && !effectsOf(model).some(({ path }) => path === held.path)) return refuse("gone", { name: before.name });
    return name ? null : refuse("noName");
  };
  const values = await ask<Values>({
    scope: model.scope,
    title: `${model.ref.name} · ${held ? before.name : word("add")}`,
    confirm: word("save"),
    width: 520,
    needs: [model.ref],
    initial,
    adjust: (now) => withRowEdits(now, "changes", keys),
    view: (now) => ({
      controls: [{ kind: "text", name: "name", label: word("name") }],
      below: durationControls(model.scope, !isActor || !!held?.item, clock),
      extra: changeRows("changes", now.changes, keys),
      more: [{ kind: "text", name: "description", label: t("QUINTE.core.sheet.description") }],
      notes: [lastsText(after(now), model.scope)],
      refusal: refusalOf(after(now)),
    }),
  });
  if (!values) return;
  if (!held) return saveEffects(model, { [`effects#${before.id}`]: after(values) });
  const fields = Object.entries(changedFields(values, initial, keys, clock));
  const set: Patch = Object.fromEntries(fields.map(([name, to]) => [`${held.path}.${name}`, to]));
  await saveEffects(model, set);
}
