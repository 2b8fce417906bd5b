// A foe's traits and assets are on its sheet, which a player may not be allowed to read.
import { t } from "../../../core/foundry/i18n.ts";
import { seesNumbers } from "../../../core/models/visibility.ts";
import { isTemporary } from "../rules/temporary.ts";
import type { DuneActor } from "./actors.ts";
import { currentBoard } from "./conflict.ts";
import type { DuneAsset, TraitOrAsset } from "./items.ts";

/** Keeps the traits or assets that this user knows of. Everyone knows those made in this scene or on the board. */
export function knownItems<I extends TraitOrAsset>({ ref }: DuneActor, items: readonly I[]): I[] {
  if (seesNumbers(ref.uuid)) return [...items];
  const placed = currentBoard().pieces.flatMap(({ actor, asset }) => (actor === ref.uuid ? asset : []));
  return items.filter(({ id, effects }) => isTemporary(effects) || placed.includes(id));
}

/** Lists an actor's usable assets, with a number in place of each name that this user does not know. */
export function assetsAsSeen(owner: DuneActor): Pick<DuneAsset, "id" | "name" | "tangible">[] {
  const known = knownItems(owner, owner.usableAssets).map(({ id }) => id);
  return owner.usableAssets.map(({ id, name, tangible }, index) => ({
    id,
    tangible,
    name: known.includes(id) ? name : t("QUINTE.dune.referee.unknownAsset", { number: index + 1 }),
  }));
}
