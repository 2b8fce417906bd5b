// The adversaries that the encounter builder offers. Compendia are read from their indexes, so a large one costs little.
import { importedCopy } from "../../../core/foundry/placing.ts";
import { getAt } from "../../../core/rules/paths.ts";
import { DaggerheartAdversary, ROLES } from "../models/adversary.ts";
import type { Foes } from "../rules/encounter.ts";

const TYPE = "daggerheartAdversary";

/** One adversary of the world or of a compendium. */
export interface Listed extends Omit<Foes, "count"> {
  uuid: string;
  name: string;
  img: string;
  /** The compendium's label, or "". */
  source: string;
}

/** An index holds no defaults, so they are given here. */
function listed(entry: { uuid: string }, source = ""): Listed {
  const [name, img, tier] = ["name", "img", "system.tier"].map((path) => getAt(entry, path));
  const role = ROLES.find((each) => each === getAt(entry, "system.role")) ?? "standard";
  const text = (value: unknown): string => (typeof value === "string" ? value : "");
  return { uuid: entry.uuid, name: text(name), img: text(img), tier: Number(tier ?? 1), role, source };
}

/** Reads every adversary that a GM can place, by its UUID. */
export class Bestiary {
  readonly #indexed = new Set<string>();

  /** A compendium's entry that the world has imported leads to that copy, since the copy is what gets placed. */
  async read(): Promise<Map<string, Listed>> {
    const packs = game.packs.filter(
      ({ documentName, visible, index }) =>
        documentName === "Actor" && visible && index.some((entry) => getAt(entry, "type") === TYPE),
    );
    const options: object = { fields: ["system.tier", "system.role"] };
    const unread = packs.filter(({ collection }) => !this.#indexed.has(collection));
    await Promise.all(unread.map((pack) => pack.getIndex(options)));
    for (const { collection } of unread) this.#indexed.add(collection);

    const own = game.actors.filter(({ system }) => system instanceof DaggerheartAdversary);
    const found = new Map(own.map(({ uuid, _source }) => [uuid, listed({ ..._source, uuid })]));
    for (const { index, title } of packs) {
      for (const entry of index.filter((each) => getAt(each, "type") === TYPE))
        found.set(entry.uuid, found.get(importedCopy(entry.uuid)?.uuid ?? "") ?? listed(entry, title));
    }
    return found;
  }
}
