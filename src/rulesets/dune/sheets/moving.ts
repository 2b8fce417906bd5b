// Moving a piece on the board, by dragging it or by picking it and then a zone.
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal, runReportingErrors } from "../../../core/foundry/notify.ts";
import { titleWithTargets } from "../../../core/cards/view.ts";
import { isRefusal, type Refusal } from "../../../core/rules/refusal.ts";
import { runAction } from "../../../core/ruleset/run-action.ts";
import { optionsOf } from "../../../core/ui/controls.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { dataOf } from "../../../core/ui/events.ts";
import { cannotTake } from "../actions/conflict-action.ts";
import { withAssets } from "../actions/move.ts";
import { call } from "../cards/calls.ts";
import { conflictPool, duneActorAt, pieceName, shownPieces, zoneName } from "../models/conflict.ts";
import { movePiece, neighbours, zoneOf, type Piece } from "../rules/board.ts";
import { editBoard } from "./set-up.ts";

const WAYS = ["move", "subtle", "bold"] as const;

/** Finds a piece that this user may move: a character, or an asset that is placed or carried. */
export function movablePiece(id: string | undefined): Piece | undefined {
  const own = shownPieces().filter(
    ({ actor, asset }) => !asset && (game.user.isGM || duneActorAt(actor)?.actor.isOwner),
  );
  return own.flatMap(withAssets).find((piece) => piece.id === id);
}

/** Lists the ids of the zones that a piece can be taken to. A GM may put it anywhere. */
export function destinations({ actor, asset }: Piece): string[] {
  const board = conflictPool.state;
  const from = zoneOf(board, actor, asset) ?? "";
  return (game.user.isGM ? board.zones : neighbours(board, from)).map(({ id }) => id).filter((id) => id !== from);
}

/** Tells why a piece's owner cannot take a Move action to bring it to a zone. */
function cannotMove(piece: Piece, to: string): Refusal | null {
  const owner = duneActorAt(piece.actor);
  const moved = movePiece(conflictPool.state, { ...piece, name: pieceName(piece) }, to);
  return (owner && cannotTake(owner, "move")) ?? (isRefusal(moved) ? moved : null);
}

/** Puts a piece in a zone as part of the set-up. An asset that reaches its owner is carried again. */
function place(piece: Piece, to: string): Promise<boolean> {
  const path = `pieces#${piece.id}`;
  if (!piece.asset) return editBoard(`${path}.zone`, to);
  return editBoard(path, zoneOf(conflictPool.state, piece.actor) === to ? null : { ...piece, zone: to });
}

/**
 * Takes a piece to a zone. On its owner's turn that is a Move action, and the user says which kind. Otherwise only a GM
 * can do it, and it uses no turn.
 */
export async function moveTo(
  id: string | undefined,
  to: string,
  { settingUp = false, quick = false },
): Promise<unknown> {
  const piece = movablePiece(id);
  if (!piece || !zoneName(to) || zoneOf(conflictPool.state, piece.actor, piece.asset) === to) return null;
  const [actor, refusal, { isGM }] = [duneActorAt(piece.actor), cannotMove(piece, to), game.user];
  if (isGM && (settingUp || refusal || !actor || conflictPool.state.turn.round < 1)) return place(piece, to);
  if (refusal) return notifyRefusal(refusal, "dune");
  const options = [
    ...optionsOf("QUINTE.dune.actions", WAYS),
    ...(isGM ? [{ value: "place", label: t("QUINTE.dune.board.place") }] : []),
  ];
  const initial = { way: "move" };
  const values = quick
    ? initial
    : await ask({
        scope: "dune",
        title: titleWithTargets(pieceName(piece), [{ name: zoneName(to) }]),
        initial,
        view: ({ way }) => ({
          controls: [{ kind: "choice", name: "way", label: "", options }],
          notes: [t(`QUINTE.dune.board.ways.${way}`)],
          refusal: way === "place" ? null : cannotMove(piece, to),
        }),
      });
  if (!values) return null;
  const kind = WAYS.find((way) => way === values.way);
  if (kind) return runAction("dune", call("act", { kind, move: { piece: piece.id, to } }), { actor, quick });
  return movablePiece(id) && zoneName(to) ? place(piece, to) : null;
}

/** Lets pieces be dragged between the zones under `frame`. It marks the zones without a redraw, which would end the drag. */
export function dragPieces(frame: HTMLElement, drop: (id: string, zone: string, quick: boolean) => unknown): void {
  let dragged: Piece | undefined;
  // A drag can start on a text node.
  const near = ({ target }: Event, selector: string): HTMLElement | null =>
    (target as Partial<HTMLElement>).closest?.<HTMLElement>(selector) ?? null;
  const hold = (piece?: Piece): void => {
    dragged = piece;
    const open = piece ? destinations(piece) : [];
    for (const zone of frame.querySelectorAll<HTMLElement>(".q-dune-zone"))
      zone.classList.toggle("q-dune-open", open.includes(zone.dataset.zone ?? ""));
  };
  frame.addEventListener("dragstart", (event) => {
    hold(movablePiece(dataOf(near(event, "[draggable=true]"), frame).piece));
    if (dragged) event.dataTransfer?.setData("application/x-quinte-piece", dragged.id);
  });
  frame.addEventListener("dragover", (event) => {
    if (dragged && near(event, ".q-dune-zone")) event.preventDefault();
  });
  frame.addEventListener("drop", (event) => {
    const [piece, zone] = [dragged, near(event, ".q-dune-zone")?.dataset.zone];
    if (!piece || !zone) return;
    event.preventDefault();
    event.stopPropagation();
    hold();
    runReportingErrors(() => drop(piece.id, zone, event.shiftKey));
  });
  frame.addEventListener("dragend", () => hold());
}
