// The drawing of the conflict board: its zones, their links, and the pieces in them.
import { t } from "../../../core/foundry/i18n.ts";
import { withAssets } from "../actions/move.ts";
import { conflictPool, duneActorAt, pieceName, shownPieces, sideName } from "../models/conflict.ts";
import { neighbours, type Piece } from "../rules/board.ts";
import { cellOf, linkPaths, type Cell } from "../rules/layout.ts";
import { destinations } from "./moving.ts";

interface PieceChip extends Piece {
  title: string;
  /** An asset that is with its owner. */
  carried: boolean;
  movable: boolean;
  picked: boolean;
  active: boolean;
  down: boolean;
}

interface ZoneRow extends Cell {
  id: string;
  name: string;
  near: string;
  others: { id: string; name: string; linked: boolean }[];
  pieces: PieceChip[];
  /** The label of the button that moves the picked piece here, if it may come. */
  receives: string;
}

/** Describes the board to the `dune/zones` template. */
export interface Drawing {
  zones: ZoneRow[];
  links: string[];
  /** The height of the links' drawing. */
  height: number;
}

/** Lists the pieces to draw. A GM owns everyone, so sees carried assets only on the characters in `open`. */
function piecesToDraw(open: readonly (string | undefined)[]): (Piece & { carried: boolean })[] {
  const placed = shownPieces().filter(
    ({ actor, asset }) => !asset || duneActorAt(actor)?.usableAssets.some(({ id }) => id === asset),
  );
  return placed.flatMap((piece) => {
    const unpacks = game.user.isGM ? open.includes(piece.actor) : duneActorAt(piece.actor)?.actor.isOwner;
    const assets = unpacks && !piece.asset ? withAssets(piece) : [];
    const carried = assets.filter(({ id }) => !placed.some((each) => each.id === id));
    return [{ ...piece, carried: false }, ...carried.map((each) => ({ ...each, carried: true }))];
  });
}

/** Draws the board. `picked` is the piece that the user is about to move, and `deciding` the actor whose choices show. */
export function drawing(picked: Piece | undefined, deciding: string | undefined): Drawing {
  const board = conflictPool.state;
  const open = picked ? destinations(picked) : [];
  const chips = piecesToDraw([picked?.actor, deciding]).map((piece): PieceChip => {
    const owner = duneActorAt(piece.actor);
    const down = !piece.asset && !!owner?.defeated;
    const about = [
      sideName(piece.side),
      piece.asset && owner?.ref.name,
      down && t(`QUINTE.dune.states.${owner.defeat.state}`),
    ];
    return {
      ...piece,
      name: pieceName(piece),
      title: about.filter(Boolean).join(" · "),
      movable: board.zones.length > 1 && (game.user.isGM || !!owner?.actor.isOwner),
      picked: piece.id === picked?.id,
      active: piece.id === board.turn.active,
      down,
    };
  });
  const zones = board.zones.map((zone, index): ZoneRow => {
    const near = neighbours(board, zone.id);
    return {
      ...zone,
      ...cellOf(index),
      near: near.map(({ name }) => name).join(", "),
      others: board.zones.filter((each) => each !== zone).map((each) => ({ ...each, linked: near.includes(each) })),
      pieces: chips.filter((piece) => piece.zone === zone.id),
      receives: picked && open.includes(zone.id) ? `${pieceName(picked)} → ${zone.name}` : "",
    };
  });
  return { zones, links: linkPaths(board), height: (zones.at(-1)?.row ?? 0) * 100 };
}
