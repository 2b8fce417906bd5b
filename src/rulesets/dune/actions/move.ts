import type { Card } from "../../../core/cards/card.ts";
import { titleWithTargets } from "../../../core/cards/view.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { forAnyone, seesToken } from "../../../core/models/visibility.ts";
import { hash } from "../../../core/rules/hash.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { ask } from "../../../core/ui/dialog.ts";
import type { DuneActionArgs } from "../cards/calls.ts";
import type { StoredChange } from "../cards/changes.ts";
import type { DuneActor } from "../models/actors.ts";
import { assetOf, conflictPool, duneActorAt, pieceName, pieceOf, zoneName } from "../models/conflict.ts";
import type { DuneAsset } from "../models/items.ts";
import { knownItems } from "../models/known.ts";
import { neighbours, zoneOf, type Piece } from "../rules/board.ts";
import { postAct } from "./act.ts";
import { recordOptions } from "./controls.ts";

/** Lists a character's piece, then a piece for each of their assets: the one on the board, or a new one if it is carried. */
export function withAssets(piece: Piece): Piece[] {
  const owner = duneActorAt(piece.actor);
  const assets = owner ? knownItems(owner, owner.usableAssets) : [];
  const placed = conflictPool.state.pieces.filter(({ actor, asset }) => asset && actor === piece.actor);
  const pieceFor = ({ id, name }: DuneAsset): Piece => ({
    ...(placed.find((each) => assetOf(each)?.id === id) ?? { ...piece, id: hash(piece.id, id), asset: id }),
    name,
  });
  return [piece, ...assets.map(pieceFor)];
}

/** Whose pieces may move: the actor's own, their whole side's, or the other sides'. */
type Movable = "own" | "side" | "enemy";

/** Asks which piece moves, and to which zone, unless both were `picked` on the board. Null when the dialog is dismissed. */
export async function askMove(
  actor: DuneActor,
  title: string,
  whose: Movable,
  picked?: { piece: string; to: string },
): Promise<{ change: StoredChange; text: string } | null> {
  const self = pieceOf(actor.ref.uuid);
  const fits = ({ id, side }: Piece): boolean =>
    whose === "own" ? id === self?.id : (side === self?.side) === (whose === "side");
  const movable = conflictPool.state.pieces
    .filter((piece) => !piece.asset && seesToken(piece.actor) && fits(piece))
    .flatMap(withAssets);
  const where = (piece: Piece): string => zoneOf(conflictPool.state, piece.actor, piece.asset) ?? "";
  const read = (values: {
    piece: string;
    to: string;
  }): { piece?: Piece; zones: { id: string; name: string }[]; to?: string } => {
    const piece = movable.find(({ id }) => id === values.piece);
    const zones = piece ? neighbours(conflictPool.state, where(piece)) : [];
    return { piece, zones, to: zones.find(({ id }) => id === values.to)?.id };
  };
  const first = movable[0]?.id ?? "";
  const values =
    picked ??
    (await ask({
      scope: "dune",
      title,
      needs: [actor.ref],
      initial: { piece: first, to: read({ piece: first, to: "" }).zones[0]?.id ?? "" },
      view(now) {
        const { zones, to } = read(now);
        const options = movable.map((piece) => ({
          value: piece.id,
          label: pieceName(piece),
          hint: zoneName(where(piece)),
        }));
        return {
          controls: [
            { kind: "choice", name: "piece", label: t("QUINTE.dune.board.what"), options },
            { kind: "choice", name: "to", label: t("QUINTE.dune.board.to"), options: recordOptions(zones) },
          ],
          refusal: to ? null : refuse(zones.length > 0 ? "pickZone" : "nowhere"),
        };
      },
    }));
  const { piece, to } = values ? read(values) : {};
  return piece && to
    ? {
        change: { do: "move", piece, to },
        text: titleWithTargets(
          forAnyone(() => pieceName(piece)),
          [{ name: zoneName(to) }],
        ),
      }
    : null;
}

/** Makes the move that follows another: bought with Momentum, won by a bold move, or left to an enemy by a failure. */
export async function extraMove(
  actor: DuneActor,
  card: Card,
  { step, payment }: DuneActionArgs["extraMove"],
): Promise<Card | null> {
  const whose = ({ further: "own", push: "enemy", react: "side" } as const)[step];
  const move = await askMove(actor, t(`QUINTE.dune.acts.${step}`), whose);
  return move && postAct(actor, step, { text: move.text, payment, changes: [move.change], link: card.answer(step) });
}
