import { SharedPool } from "../../../core/models/shared-pool.ts";
import { field, type ValueOf } from "../../../core/rules/schema.ts";
import { PACES } from "../rules/encounter.ts";

const encounter = field.object({
  id: field.id(),
  name: field.text(),
  /** The number of characters and their tier, where they are not the party's own. */
  size: field.nullable(field.int(4, { min: 1 })),
  tier: field.nullable(field.int(1, { min: 1 })),
  pace: field.choice("QUINTE.daggerheart.encounters.paces", PACES),
  fierce: field.bool(),
  /** `name` is kept to tell which adversary is missing, once it has been deleted. */
  foes: field.list(field.object({ id: field.id(), uuid: field.id(), name: field.text(), count: field.count() })),
});

/** A fight that the GM has prepared. */
export type Encounter = ValueOf<typeof encounter>;

/** The saved encounters. */
export const encounterPool = new SharedPool({
  scope: "daggerheart",
  id: "encounters",
  shape: field.object({ list: field.list(encounter) }),
  describe: () => null,
});
