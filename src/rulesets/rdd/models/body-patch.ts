// Turns what the rules did to a copy of a body into values to store, on the actor and on their items.
import { t } from "../../../core/foundry/i18n.ts";
import { ActorModel } from "../../../core/models/actor.ts";
import { newId } from "../../../core/models/lookup.ts";
import { newItemRecord } from "../../../core/models/records.ts";
import { changesOf, type Change, type Patch } from "../../../core/rules/changes.ts";
import type { ItemRecord } from "../../../core/rules/embedded.ts";
import { hash } from "../../../core/rules/hash.ts";
import { differences, type Data } from "../../../core/rules/paths.ts";
import { conform, field } from "../../../core/rules/schema.ts";
import { draftOf, ILL, REMEDY, STORED_BODY, type Body, type Ill, type Provision, type Remedy } from "../rules/body.ts";
import { MARK, type Mark } from "../rules/dreamer.ts";
import { lossEffects } from "../rules/marks.ts";
import { RddIll, RddRemedy } from "./items.ts";
import { RddKit } from "./kit.ts";
import { RddMark } from "./magic.ts";

type Held = Ill | Remedy | Mark | Provision;

/** A body as it was before the rules ran, with the records of the items that its lists stand for. */
export interface Snapshot {
  body: Body;
  items: ItemRecord[];
}

/** Copies an actor's body, with effects applied, and the items behind it. */
export function snapshotOf(owner: ActorModel): Snapshot {
  const held = [...owner.itemsOf(RddIll), ...owner.itemsOf(RddRemedy), ...owner.itemsOf(RddMark)];
  const provisions = owner.itemsOf(RddKit).filter(({ provides }) => provides);
  return { body: draftOf(owner), items: [...held, ...provisions].map(({ record }) => record) };
}

function itemPatch<H extends Held>(before: readonly H[], after: readonly H[], create?: (held: H) => ItemRecord): Patch {
  const patch: Patch = {};
  for (const { id } of before) if (!after.some((each) => each.id === id)) patch[`items#${id}`] = null;
  for (const held of after) {
    const was = before.find(({ id }) => id === held.id);
    if (was) Object.assign(patch, differences({ ...was }, { ...held }, `items#${held.id}.system.`));
    else if (create) {
      const record = create(held);
      patch[`items#${record.id}`] = record;
    }
  }
  return patch;
}

/** A potion keeps the picture and the text of what it was made from, but not its price. */
function potionRecord(id: string, potion: Remedy, source: ItemRecord | undefined): ItemRecord {
  const { quantity, name } = potion;
  const system = { ...source?.system, ...conform(field.object(REMEDY), potion), quantity, slug: "", price: 0 };
  return newItemRecord({ id, name, type: "rddRemedy", img: source?.img, system, effects: source?.effects });
}

function markRecord(id: string, mark: Mark): ItemRecord {
  const source: Partial<ItemRecord> = mark.source;
  const name = mark.name || t(`QUINTE.rdd.dream.natures.${mark.nature}`);
  const system = { ...source.system, ...conform(field.object(MARK), mark) };
  const effects = [...(source.effects ?? []), ...lossEffects(name, mark)];
  return newItemRecord({ id, name, type: "rddMark", img: source.img, flags: source.flags, system, effects });
}

/** Gives the values to store, by path, that turn a snapshot into `draft`. The ids of new items come from `seed`. */
export function bodyPatch({ body, items }: Snapshot, draft: Body, seed = ""): Patch {
  // A draft's scores move only as effects begin and end, which must not be stored.
  const own = (each: Body): Data => ({ ...conform(field.object(STORED_BODY), each), carac: {}, skills: {} });
  const idOf = (list: string, { id }: Held): string => hash(seed, list, id);
  const madeFrom = ({ from }: Remedy): ItemRecord | undefined => items.find(({ id }) => id === from);
  return {
    ...differences(own(body), own(draft)),
    ...itemPatch(body.ills, draft.ills, (ill) =>
      newItemRecord({ id: idOf("ills", ill), name: ill.name, type: "rddIll", system: conform(field.object(ILL), ill) }),
    ),
    ...itemPatch(body.remedies, draft.remedies, (each) => potionRecord(idOf("remedies", each), each, madeFrom(each))),
    ...itemPatch(body.provisions, draft.provisions),
    ...itemPatch(body.marks, draft.marks, (mark) => markRecord(idOf("marks", mark), mark)),
  };
}

/** Lists the changes that turn a snapshot into `draft`, for a card to record. */
export function bodyChanges(before: Snapshot, draft: Body): Change[] {
  return changesOf({ ...before.body, items: before.items }, bodyPatch(before, draft, newId()));
}
