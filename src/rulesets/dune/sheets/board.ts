import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal, runReportingErrors } from "../../../core/foundry/notify.ts";
import { isHidden } from "../../../core/models/tokens.ts";
import { seesNumbers } from "../../../core/models/visibility.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { runAction } from "../../../core/ruleset/run-action.ts";
import { onKey } from "../../../core/ui/events.ts";
import { openWindow, type Panel, type QuinteWindow } from "../../../core/ui/window.ts";
import { call } from "../cards/calls.ts";
import { conflictPool, duneActorAt, pieceName, shownPieces, sideName, turnText } from "../models/conflict.ts";
import { settings } from "../models/settings.ts";
import { SIDES, type Piece, type Side } from "../rules/board.ts";
import { choicesOf, type TurnChoice } from "./choices.ts";
import { dragPieces, movablePiece, moveTo } from "./moving.ts";
import { editBoard, regroupTracker, setUp } from "./set-up.ts";
import { lastSetUp, undoSetUp, type SetUpStep } from "./undo-set-up.ts";
import { drawing, type Drawing } from "./zones.ts";

/** The ruleset's actions that the GM's buttons name. */
const GM_ACTIONS = ["startTask", "spendThreat", "endScene", "startAdventure"] as const;

interface SelectOption {
  value: string;
  label: string;
  selected: boolean;
}

interface FighterRow extends Piece {
  /** The defeat track, if this user may see it. */
  track: string | false | null;
  active: boolean;
  down: boolean;
  /** Other players do not see this piece. */
  unseen: boolean;
  state: string;
  sides: SelectOption[];
  zones: SelectOption[];
}

interface BoardContext extends Drawing {
  gm: boolean;
  /** The GM is setting the board up. */
  editing: boolean;
  undo: SetUpStep | false | null;
  started: boolean;
  status: string;
  penalty: boolean;
  threat: boolean;
  sides: { id: Side; name: string; fighters: FighterRow[] }[];
  deciders: (Piece & { shown: boolean })[];
  choices?: (Pick<TurnChoice, "id" | "label" | "hint"> & { piece: string })[];
}

function fighterRow(piece: Piece): FighterRow {
  const { turn, zones } = conflictPool.state;
  const actor = duneActorAt(piece.actor);
  const track =
    actor &&
    actor.rank !== "minor" &&
    seesNumbers(piece.actor) &&
    `${actor.defeat.points} / ${actor.defeatThreshold().requirement}`;
  const acted = turn.acted.includes(piece.id) && turn.active !== piece.id ? t("QUINTE.dune.board.hasActed") : "";
  return {
    ...piece,
    name: pieceName(piece),
    track,
    active: turn.active === piece.id,
    unseen: !!actor && isHidden(actor.actor),
    down: actor?.defeated ?? true,
    state: actor?.defeated ? t(`QUINTE.dune.states.${actor.defeat.state}`) : acted,
    sides: SIDES.map((value) => ({ value, label: sideName(value), selected: value === piece.side })),
    zones: zones.map(({ id, name }) => ({ value: id, label: name, selected: id === piece.zone })),
  };
}

/** Lists this user's characters who have a choice to make. */
function deciders(): { piece: Piece; choices: TurnChoice[] }[] {
  return conflictPool.state.pieces.flatMap((piece) => {
    const actor = piece.asset ? null : duneActorAt(piece.actor);
    const choices = actor ? choicesOf(actor, piece) : [];
    return choices.length > 0 ? [{ piece, choices }] : [];
  });
}

function boardPanel(window: QuinteWindow): Panel {
  let editing = conflictPool.state.turn.round < 1;
  let chosen = "";
  /** The id of the piece that the user is about to move. */
  let picked = "";
  const redraw = async (focus: string): Promise<void> => {
    if (!window.rendered) return;
    await window.render();
    window.element.querySelector<HTMLElement>(focus)?.focus();
  };
  const putDown = (id: string): Promise<void> => {
    picked = "";
    return redraw(`.q-dune-zone [data-piece="${id}"]`);
  };
  const move = async (id: string, zone: string, quick: boolean): Promise<void> => {
    await putDown(id);
    await moveTo(id, zone, { settingUp: editing, quick });
  };
  return {
    scope: "dune",
    template: "dune/board",
    follows: ["pools", "actors", "settings"],
    context(): BoardContext {
      const { turn } = conflictPool.state;
      const pieces = shownPieces();
      const gm = game.user.isGM;
      const all = deciders();
      const shown = all.find(({ piece }) => piece.id === chosen) ?? all[0];
      const sides = SIDES.map((id) => ({
        id,
        name: sideName(id),
        fighters: pieces.filter(({ side, asset }) => side === id && !asset).map(fighterRow),
      }));
      return {
        gm,
        editing: gm && editing,
        undo: gm && lastSetUp(),
        started: turn.round > 0,
        status: turnText(turn),
        penalty: turn.penalty,
        threat: settings.get().threat,
        sides: sides.filter(({ fighters }) => fighters.length > 0),
        ...drawing(movablePiece(picked), shown?.piece.actor),
        deciders: all.map(({ piece }) => ({ ...piece, shown: piece === shown?.piece })),
        choices: shown?.choices.map(({ id, label, hint }) => ({ id, label, hint, piece: shown.piece.id })),
      };
    },
    async click({ action, data, quick }) {
      if (action === "moveTo") return move(picked, data.zone ?? "", quick);
      if (action === "pick") {
        if (picked === data.piece) return putDown(picked);
        picked = data.piece ?? "";
        return redraw("[data-action=moveTo]");
      }
      if (action === "choose") {
        const decider = deciders().find(({ piece }) => piece.id === data.piece);
        const choice = decider?.choices.find(({ id }) => id === data.choice);
        return decider && choice && runAction("dune", choice, { actor: duneActorAt(decider.piece.actor), quick });
      }
      if (action === "decider") chosen = data.piece ?? "";
      if (action === "edit" || action === "give") editing = action === "edit" && !editing;
      const gmAction = GM_ACTIONS.find((each) => each === action);
      if (action === "undo") await undoSetUp(data.entry);
      else if (game.user.isGM) await (gmAction ? runAction("dune", call(gmAction, {})) : setUp(action, data));
      if (game.user.isGM) await regroupTracker();
      return window.rendered ? window.render() : undefined;
    },
    async change({ value, dataset }) {
      if (value.trim()) await editBoard(dataset.field ?? "", value.trim());
      else notifyRefusal(refuse("noName"));
      await regroupTracker();
      await window.render();
    },
    opened(frame) {
      dragPieces(frame, move);
      onKey(frame, ".q-dune-board", (key) => {
        const [id, cancels] = [picked, key === "Escape" && picked !== ""];
        if (cancels) runReportingErrors(() => putDown(id));
        return cancels;
      });
    },
  };
}

/** Opens the conflict window, or brings it forward. */
export function openBoard(): Promise<void> {
  const options = {
    window: { title: t("QUINTE.dune.pools.conflict"), resizable: true },
    position: { width: 620, top: 170, left: 110 },
  };
  return openWindow("dune-conflict", options, boardPanel);
}
