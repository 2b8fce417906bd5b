import { copiedRecord } from "../../../../core/models/records.ts";
import type { RddActor } from "../../models/actor.ts";
import { RddMark, RddSpell } from "../../models/magic.ts";
import { withSecretsKept } from "../../models/secrets.ts";
import type { Mark } from "../../rules/dreamer.ts";
import type { ScriptContext } from "../../rules/script.ts";

/** Turns an item into a mark to take, with the data of the copy that the actor will hold. */
export function markOf(item: RddMark): Mark {
  const source = withSecretsKept(copiedRecord(item, item.id));
  return { ...item.held, name: source.name, source: { ...source } };
}

function marksAmong(documents: readonly unknown[]): RddMark[] {
  return documents.flatMap((each) => {
    const system: unknown = each instanceof Item ? each.system : null;
    return system instanceof RddMark ? system : [];
  });
}

let shipped: RddMark[] | undefined;

async function shippedMarks(): Promise<RddMark[]> {
  // A GM may have closed the compendium to this user. The world's own marks still serve.
  shipped ??= await game.packs
    .get("quinte.rdd-dream")
    ?.getDocuments()
    .then(marksAmong, () => undefined);
  return shipped ?? [];
}

/** Lists what a script may draw: the world's marks, and those of the compendium that the world has no copy of. */
export async function markTablesFor(actor: RddActor): Promise<ScriptContext["lore"]> {
  const own = marksAmong(game.items.contents);
  const others = (await shippedMarks()).filter(({ slug }) => !own.some((each) => each.slug === slug));
  const key = ({ slug, id }: RddMark): string => slug || id;
  const table = [...own, ...others].filter(({ drawn }) => drawn).sort((a, b) => (key(a) < key(b) ? -1 : 1));
  return { marks: table.map(markOf), spells: actor.current.itemsOf(RddSpell).map(({ ref }) => ref.name) };
}
