// The list of effects on the sheet of an actor or an item.
import { t } from "../../foundry/i18n.ts";
import { ActorModel } from "../../models/actor.ts";
import { Model } from "../../models/base.ts";
import type { ItemModel } from "../../models/item.ts";
import { modelAt } from "../../models/lookup.ts";
import { knowsSecrets } from "../../models/visibility.ts";
import { OWN_ITEM } from "../../rules/effect.ts";
import type { HeldEffect } from "../../rules/expiry.ts";
import { confirm } from "../../ui/dialog.ts";
import type { Click } from "../../ui/events.ts";
import { plainText } from "../../ui/plain-link.ts";
import { isMarker } from "../statuses/statuses.ts";
import { effectsOf, saveEffects, type EffectsHolder } from "./holder.ts";
import { keysFor } from "./keys.ts";
import { changeText, lastsText, problemText } from "./words.ts";

/** Describes an effect to the `core/effects/list` template. */
export interface EffectRow {
  id: string;
  path: string;
  name: string;
  img: string;
  text: string;
  on: boolean;
  /** It is on, but does not count now. */
  idle: boolean;
  changes: string[];
  problems: string[];
  /** The item that holds it, on an actor's sheet. */
  item: { id: string; name: string } | null;
  /** What caused it, what ends it and what goes with it. */
  notes: string[];
}

function isIdle(model: EffectsHolder, { effect, item }: HeldEffect): boolean {
  if (model instanceof ActorModel)
    return !model.effects.working.some((each) => each.item === item && each.effect.id === effect.id);
  return !!model.item.parent && !model.inPlay;
}

function notesOn(model: EffectsHolder, { effect }: HeldEffect): string[] {
  const { origin, takes } = effect;
  const cause = origin ? modelAt(origin, Model) : null;
  const from = cause && (cause as ActorModel | ItemModel).ref.name;
  return [
    from ? t("QUINTE.core.effects.from", { name: from }) : "",
    lastsText(effect, model.scope),
    takes === OWN_ITEM ? t("QUINTE.core.effects.takesItem") : "",
  ].filter(Boolean);
}

/** Builds the rows of a sheet's effects. An icon that only mirrors the sheet has none. */
export function effectRows(model: EffectsHolder): EffectRow[] {
  const isHidden = (item: string): boolean => model instanceof ActorModel && !!model.itemAt(item)?.isHidden;
  const listed = effectsOf(model).filter(({ effect, item }) =>
    item ? !isHidden(item) : !isMarker(effect, model.scope),
  );
  if (listed.length === 0) return [];
  const keys = keysFor(model);
  const secrets = knowsSecrets(model instanceof ActorModel ? model.actor : model.item);
  return listed.map((held) => {
    const { name, img, description, disabled, changes } = held.effect;
    const holder = model instanceof ActorModel ? model.itemAt(held.item) : null;
    return {
      id: held.effect.id,
      path: held.path,
      name,
      img,
      text: plainText(description, secrets),
      on: !disabled,
      idle: !disabled && isIdle(model, held),
      changes: changes.map((change) => changeText(change, keys)).filter((text) => text !== name),
      problems: changes.map((change) => problemText(change, keys)).filter(Boolean),
      item: holder && { id: holder.id, name: holder.ref.name },
      notes: notesOn(model, held),
    };
  });
}

async function deleteEffect(model: EffectsHolder, { path, effect: { name } }: HeldEffect): Promise<void> {
  const text = t("QUINTE.core.sheet.deleteAsk", { name });
  if (await confirm(model.scope, t("QUINTE.core.sheet.delete"), text)) await saveEffects(model, { [path]: null });
}

/** Handles a click on one of the list's buttons, whose action is `effect`. */
export async function clickOnEffects(model: EffectsHolder, { data }: Click): Promise<void> {
  const held = effectsOf(model).find(({ path }) => path === data.effect);
  if (data.does === "add" || (held && data.does === "edit"))
    return (await import("./dialogs.ts")).editEffect(model, held);
  if (!held) return undefined;
  if (data.does === "delete") return deleteEffect(model, held);
  return saveEffects(model, { [`${held.path}.disabled`]: data.does === "off" });
}
