import { notifyRefusal } from "../foundry/notify.ts";
import type { FieldEdit } from "../journal/protocol.ts";
import { ActorModel } from "../models/actor.ts";
import { keysRenamed } from "../models/effects.ts";
import type { ItemModel } from "../models/item.ts";
import type { Patch } from "../rules/changes.ts";
import { isEmbedded } from "../rules/embedded.ts";
import { getAt, storedPath } from "../rules/paths.ts";
import { isRefusal, refuse, type Refusal } from "../rules/refusal.ts";
import { fieldAt } from "../rules/schema.ts";
import { parseCount, repeated } from "../rules/typed-input.ts";
import { editOwned } from "../writes/owned.ts";
import { edit } from "../writes/submit.ts";
import { readInput, resolveEdit } from "./form-input.ts";
import { whileSaving } from "./saving.ts";

type Edited = ActorModel | ItemModel;

async function update(model: Edited, path: string, value: unknown): Promise<void> {
  const changes: object = { [path]: value };
  if (model instanceof ActorModel) await whileSaving(model.ref.uuid, model.actor.update(changes));
  else await whileSaving(model.item.parent?.uuid ?? "", model.item.update(changes));
}

/** Gives an edit of an owned item as an edit of its actor. */
function onHolder(item: ItemModel, { path, edit: asked }: FieldEdit): FieldEdit {
  const also = Object.entries("to" in asked ? (asked.also ?? {}) : {}).map(([at, to]) => [item.path(at), to] as const);
  return { path: item.path(path), edit: "to" in asked ? { to: asked.to, also: Object.fromEntries(also) } : asked };
}

/** Saves an edit of an actor, or of its items and effects, through its journal. */
async function queue(actor: ActorModel, { path, edit: asked }: FieldEdit): Promise<void> {
  const { uuid, pack } = actor.actor;
  if (!pack) {
    await whileSaving(uuid, edit(uuid, path, asked));
    return;
  }
  const values =
    "by" in asked
      ? { [path]: Math.max(0, Number(getAt(actor.state, path)) + asked.by) }
      : { [path]: asked.to, ...asked.also };
  await whileSaving(uuid, editOwned(actor, values));
}

/**
 * Saves an edit made on a sheet. The numbers, flags and lists of an actor and of its items go through the actor's queue
 * and journal. Free text is simply written, and so is an item that nobody holds.
 */
export async function commit(model: Edited, change: FieldEdit): Promise<void> {
  if (model instanceof ActorModel && isEmbedded(change.path)) return queue(model, change);
  const { form } = model;
  const kind = fieldAt(form.shape, storedPath(form.data, change.path))?.shape.kind;
  const holder: unknown = model instanceof ActorModel ? model : model.item.parent?.system;
  if (holder instanceof ActorModel && !holder.actor.pack && kind !== "text" && kind !== "paragraph") {
    return queue(holder, model instanceof ActorModel ? change : onHolder(model, change));
  }
  const [path, value] = resolveEdit(form, change);
  await update(model, `system.${path}`, value);
}

/** Saves several values of an actor, its items and its effects as one edit, which one Undo takes back. */
export async function commitAll(actor: ActorModel, values: Patch): Promise<void> {
  const { uuid, pack } = actor.actor;
  if (!pack) await whileSaving(uuid, editOwned(actor, values));
  else for (const [path, to] of Object.entries(values)) await commit(actor.current, { path, edit: { to } });
}

/** Reads the input of a number that the model shows but does not store. Like any count, it takes a total or `+3`. */
function readDerived(
  model: Edited,
  { dataset: { field = "" }, value }: HTMLInputElement,
): FieldEdit | Refusal | undefined {
  if (!(model instanceof ActorModel) || !model.storedEdit?.(field, { by: 0 })) return undefined;
  const asked = parseCount(value);
  return isRefusal(asked) ? asked : model.storedEdit(field, asked);
}

/** Renames an actor or an item. Effects that find an item by its name follow it, in the same edit. */
async function rename(model: Edited, name: string): Promise<void> {
  const holder: unknown = model instanceof ActorModel ? null : model.item.parent?.system;
  if (model instanceof ActorModel || !(holder instanceof ActorModel)) return update(model, "name", name);
  const keys = keysRenamed(holder.current, model.id, name);
  if (Object.keys(keys).length === 0) return update(model, "name", name);
  return commitAll(holder.current, { [`${model.path()}.name`]: name, ...keys });
}

/** Saves what a sheet's input holds, or tells the user why it cannot. */
export async function saveInput(model: Edited, input: HTMLInputElement): Promise<void> {
  if (input.matches("prose-mirror")) return update(model, input.dataset.field ?? "", input.value);
  if (input.matches(".q-name, .q-item-name")) {
    return input.value.trim() ? rename(model, input.value.trim()) : void notifyRefusal(refuse("noName"));
  }
  const change = readDerived(model, input) ?? readInput(model.form, input);
  if (isRefusal(change)) notifyRefusal(change);
  else await commit(model, change);
}

/** Saves what a sheet's open rich text editors hold, before the sheet closes. */
export async function saveOpenEditor(model: Edited, frame: HTMLElement): Promise<void> {
  const editors = frame.querySelectorAll<HTMLInputElement & { open?: boolean }>("prose-mirror");
  for (const editor of editors) if (editor.open) await saveInput(model, editor);
}

/** Refuses a dropped item whose name is among those `held`, and tells whether it did. */
export function refuseRepeat(held: readonly { name: string }[], item: ItemModel): boolean {
  const refusal = repeated(held, item.localName);
  if (refusal) notifyRefusal(refusal);
  return refusal !== null;
}
