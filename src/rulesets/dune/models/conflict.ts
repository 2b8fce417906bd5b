import { t } from "../../../core/foundry/i18n.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import { SharedPool } from "../../../core/models/shared-pool.ts";
import { nameFor, seesTakePart } from "../../../core/models/visibility.ts";
import type { Change } from "../../../core/rules/changes.ts";
import { field } from "../../../core/rules/schema.ts";
import { guards, SIDES, zoneOf, type Board, type Piece, type Side } from "../rules/board.ts";
import { MARKS, mayAct, type Turn } from "../rules/turns.ts";
import { DuneActor } from "./actors.ts";
import { itemNamed, type TraitOrAsset } from "./items.ts";

const id = field.id();
const name = field.text();
const side = field.choice("QUINTE.dune.sides", SIDES);
const flag = field.bool();

/** The board and the turn of the current conflict, which everyone shares. */
export const conflictPool: SharedPool<Pick<Board, keyof Board> & { turn: Turn }> = new SharedPool({
  scope: "dune",
  id: "conflict",
  shape: field.object({
    zones: field.list(field.object({ id, name })),
    links: field.list(field.object({ id })),
    pieces: field.list(field.object({ id, name, actor: id, asset: id, side, zone: id })),
    turn: field.object({
      round: field.int(),
      side,
      active: id,
      done: flag,
      mark: field.choice("", MARKS),
      penalty: flag,
      held: flag,
      acted: field.list(id),
      kept: field.list(id),
    }),
  }),
  describe,
});

/** Finds the asset that a piece stands for. Undefined once it has been removed or given away. */
export function assetOf({ actor, asset }: Piece): TraitOrAsset | undefined {
  const owner = duneActorAt(actor);
  return owner ? itemNamed(owner, "assets", asset) : undefined;
}

/** Gives the board with each asset's piece under its item's id and name, and none for an asset that is gone. */
export function currentBoard(): Board {
  const { zones, links, pieces } = conflictPool.state;
  const current = (piece: Piece): Piece[] => {
    const item = assetOf(piece);
    return item ? [{ ...piece, asset: item.id, name: item.name }] : [];
  };
  return { zones, links, pieces: pieces.flatMap((piece) => (piece.asset ? current(piece) : piece)) };
}

/** Names a side in the user's language. */
export function sideName(which: Side): string {
  return t(`QUINTE.dune.sides.${which}`);
}

/** Gives the name of a zone, or "" if it is gone. */
export function zoneName(zone: string | undefined): string {
  return conflictPool.state.zones.find((each) => each.id === zone)?.name ?? "";
}

/** Names a piece as this user may know it. An asset on the board is there for all to see. */
export function pieceName({ actor: uuid, asset, name }: Piece): string {
  return asset ? name : (duneActorAt(uuid)?.ref.name ?? nameFor({ uuid, name }));
}

/** Lists the pieces that this user may see. A hidden character's assets are hidden with them. */
export function shownPieces(): Piece[] {
  return currentBoard().pieces.filter(({ actor }) => seesTakePart(actor));
}

/** Words the round, and whose turn it is. */
export function turnText(turn: Turn): string {
  if (turn.round < 1) return t("QUINTE.dune.board.idle");
  const active = shownPieces().find((each) => each.id === turn.active);
  const details = { round: turn.round, name: active ? pieceName(active) : sideName(turn.side) };
  return t(turn.done ? "QUINTE.dune.board.acted" : "QUINTE.dune.board.toAct", details);
}

function describe([path, before, after]: Change): string | null {
  if (path === "turn") return turnText(after as Turn);
  const piece = path.startsWith("pieces#") ? ((after ?? before) as Piece) : null;
  const zone = piece && zoneName(after ? piece.zone : piece.asset && zoneOf(conflictPool.state, piece.actor));
  return zone && seesTakePart(piece.actor) ? `${pieceName(piece)} → ${zone}` : null;
}

/** Finds the character or NPC that has this UUID. */
export function duneActorAt(uuid: string): DuneActor | null {
  return modelAt(uuid, DuneActor);
}

/** Lists the characters in the conflict who are not defeated. */
export function undefeatedPieces(): Piece[] {
  return conflictPool.state.pieces.filter(({ actor, asset }) => !asset && duneActorAt(actor)?.defeated === false);
}

/** Finds an actor's own piece on the board. */
export function pieceOf(uuid: string): Piece | undefined {
  return conflictPool.state.pieces.find(({ actor, asset }) => actor === uuid && !asset);
}

/** Tells whether two actors are on one side: that of the board if both are on it, else the players' or the GM's. */
export function areAllies(a: DuneActor, b: DuneActor): boolean {
  const [first, second] = [pieceOf(a.ref.uuid), pieceOf(b.ref.uuid)];
  const isPlayers = ({ npc, actor }: DuneActor): boolean => !npc || actor.hasPlayerOwner;
  return first && second ? first.side === second.side : isPlayers(a) === isPlayers(b);
}

/** Finds an actor's piece, if a conflict is under way. */
export function pieceInPlay(uuid: string): Piece | undefined {
  return conflictPool.state.turn.round > 0 ? pieceOf(uuid) : undefined;
}

/** Tells whether an actor may take an action now. */
export function hasTurn(uuid: string): boolean {
  const piece = undefeatedPieces().find(({ actor }) => actor === uuid);
  return !!piece && mayAct(conflictPool.state.turn, piece);
}

/** Counts the defensive assets that protect a target where it stands. */
export function guardsOf({ ref }: DuneActor): number {
  const board = currentBoard();
  const uuids = [ref.uuid, ...board.pieces.map(({ actor }) => actor)];
  const defensive = uuids.map(
    (uuid) => [uuid, duneActorAt(uuid)?.defensiveAssets.map((asset) => asset.id) ?? []] as const,
  );
  return guards(board, ref.uuid, Object.fromEntries(defensive));
}
