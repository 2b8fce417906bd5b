// Each action asks what it is targeted at, then goes to the dice, to a contest, or straight to a card.
import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { lastChoices, lastTarget, rememberChoices, rememberTarget } from "../../../core/models/last-choices.ts";
import { seesToken } from "../../../core/models/visibility.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { optionsOf, type Control } from "../../../core/ui/controls.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { actorOptions, candidates, targetedActors } from "../../../core/ui/targets.ts";
import type { DuneActionArgs } from "../cards/calls.ts";
import { cannotApply, type StoredChange } from "../cards/changes.ts";
import { contestCard } from "../cards/contest.ts";
import type { TestRequest } from "../cards/request.ts";
import { DuneActor } from "../models/actors.ts";
import {
  areAllies,
  conflictPool,
  currentBoard,
  duneActorAt,
  guardsOf,
  hasTurn,
  pieceInPlay,
  pieceOf,
} from "../models/conflict.ts";
import { DuneTrait, type DuneAsset } from "../models/items.ts";
import { assetsAsSeen, knownItems } from "../models/known.ts";
import { afterRemoval, helpsAlly, isMove, usualDifficulty, type ConflictAction } from "../rules/actions.ts";
import { reach, zoneOf } from "../rules/board.ts";
import { SKILLS, type Skill } from "../rules/character.ts";
import { recover } from "../rules/defeat.ts";
import { postAct } from "./act.ts";
import { assetControl, nameControl, recordOptions, skillControl } from "./controls.ts";
import { askMove } from "./move.ts";
import { newRecord } from "./spend.ts";
import { rollTest } from "./test.ts";

type Kind = ConflictAction | "contest";
/** What an action is to do, before any roll. `opposed` means that its target defends. */
type Intent = Omit<TestRequest, "action"> & { opposed?: boolean };

interface Values {
  target: string;
  asset: string;
  record: string;
  skill: Skill;
  opposed: boolean;
  name: string;
  makes: "trait" | "tangible" | "intangible";
}

/** Lists those whom an action can target. In a conflict, they are the enemies or the allies. */
export function targetsOf(actor: DuneActor, action: Kind): DuneActor[] {
  const side = pieceOf(actor.ref.uuid)?.side;
  const friendly = helpsAlly(action);
  const pieces = conflictPool.state.pieces.filter((piece) => !piece.asset && (piece.side === side) === friendly);
  const among = { of: DuneActor, except: actor };
  const all =
    side && action !== "contest"
      ? pieces.flatMap((piece) => duneActorAt(piece.actor) ?? [])
      : [...new Set([...targetedActors(among), ...candidates(among)])];
  return all.filter((each) => {
    if (each.ref.uuid === actor.ref.uuid || !seesToken(each.ref.uuid)) return false;
    if (action === "disarm") return each.usableAssets.length > 0;
    if (action === "relieve") return knownItems(each, each.heldTraits).length > 0;
    if (action === "save") return each.defeated && each.defeat.state !== "saved";
    return each.defeated === (action === "recover");
  });
}

/**
 * Picks the target that a dialog starts from. It is `chosen` when the user has pointed at it, or the board holds no
 * other, and `sure` when a Shift-click may take it unseen.
 */
function firstTarget(actor: DuneActor, action: Kind): { target: string; chosen: boolean; sure: boolean } {
  const offered = targetsOf(actor, action);
  const likely = offered.filter((each) => areAllies(actor, each) === helpsAlly(action));
  // An ally is attacked only if the user has targeted them: a token that is merely selected does not say so.
  const aimed = [...game.user.targets].map((token) => token.actor?.uuid);
  const pointed = targetedActors({ of: DuneActor, except: actor }).find(
    (each) => likely.includes(each) || (offered.includes(each) && aimed.includes(each.ref.uuid)),
  );
  const known = pointed ?? (action === "attack" ? lastTarget(actor.ref, likely) : undefined);
  return {
    target: (known ?? likely[0])?.ref.uuid ?? "",
    chosen: !!pointed || (likely.length === 1 && !!pieceOf(actor.ref.uuid)),
    sure: !!known || likely.length === 1,
  };
}

function rememberAttack({ ref }: DuneActor, { target, asset, skill }: Values): void {
  rememberTarget(ref, [target]);
  rememberChoices(ref, "asset", { asset });
  rememberChoices(ref, `fought ${asset}`, { skill });
}

/** Gives the id of the asset that an attack starts from: the last one while it can be used, else the first weapon. */
function usualAsset({ ref, usableAssets }: DuneActor): string {
  const last = usableAssets.find(({ id }) => id === lastChoices(ref, "asset").asset);
  return (last ?? usableAssets.find(({ tangible, defensive }) => tangible && !defensive))?.id ?? "";
}

/** Gives the skill with which an asset's target holds out. Against an intangible one, such as a rumour, none is obvious. */
function usualSkill({ ref, usableAssets }: DuneActor, asset: string): Skill | undefined {
  const last = SKILLS.find((id) => id === lastChoices(ref, `fought ${asset}`).skill);
  return last ?? (usableAssets.find(({ id }) => id === asset)?.tangible ? "battle" : undefined);
}

function attackIntent(actor: DuneActor, target: DuneActor, values: Values): Intent | Refusal {
  const board = currentBoard();
  const asset = actor.usableAssets.find(({ id }) => id === values.asset);
  if (values.asset && !asset) return refuse("noRecord");
  // An intangible asset, such as a rumour, knows no distance.
  const from = asset?.tangible === false ? undefined : zoneOf(board, actor.ref.uuid, asset?.id);
  const distance = reach(board, { from, to: zoneOf(board, target.ref.uuid), ranged: asset?.ranged ?? false });
  if (isRefusal(distance)) return distance;
  const modifiers = Object.fromEntries(
    Object.entries({ distance, guards: guardsOf(target) }).filter(([, value]) => value > 0),
  );
  return {
    target: target.ref,
    text: asset?.name,
    asset: asset?.id,
    quality: actor.qualityOf(values.asset),
    skill: values.skill,
    modifiers,
    opposed: true,
  };
}

function intentOf(actor: DuneActor, action: Kind, values: Values): Intent | Refusal {
  if (action === "create") {
    const change = newRecord(actor, values.makes === "trait" ? "traits" : "assets", values.name, {
      tangible: values.makes === "tangible",
    });
    return values.name.trim() ? { text: values.name.trim(), deeds: [change] } : refuse("noName");
  }
  const offered = targetsOf(actor, action);
  const other = action === "retrieve" ? actor : offered.find(({ ref }) => ref.uuid === values.target);
  if (!other) return refuse(offered.length > 0 ? "pickSomeone" : "nobody");
  const target = other.ref;
  if (action === "attack") return attackIntent(actor, other, values);
  if (action === "contest") return { target, opposed: true };
  if (action === "save") return { target, deeds: [{ do: "save", target }] };
  if (action === "recover") {
    const recovered = recover(other.defeat, 0);
    return isRefusal(recovered) ? recovered : { target };
  }
  const list = action === "relieve" ? "traits" : "assets";
  const record = recordsOf(actor, action, values.target).find(({ id }) => id === values.record);
  if (!record) return refuse("pickRecord");
  const removed = "tangible" in record ? afterRemoval(record) : null;
  const changes: StoredChange[] = [
    { do: "change", target, list, id: record.id, to: action === "retrieve" ? { lost: false } : removed },
  ];
  return {
    target,
    text: record.name,
    deeds: changes,
    opposed: action === "disarm" && values.opposed && !other.defeated,
  };
}

function recordsOf(
  actor: DuneActor,
  action: Kind,
  target: string,
): (DuneTrait | Pick<DuneAsset, "id" | "name" | "tangible">)[] {
  if (action === "retrieve") return actor.heldAssets.filter(({ lost }) => lost);
  const other = duneActorAt(target);
  if (!other) return [];
  return action === "relieve" ? knownItems(other, other.heldTraits) : assetsAsSeen(other);
}

function controlsOf(actor: DuneActor, action: Kind, values: Values): Control[] {
  if (action === "create") {
    const options = optionsOf("QUINTE.dune.makes", ["trait", "tangible", "intangible"]);
    return [{ kind: "choice", name: "makes", label: "", options }, nameControl()];
  }
  const offered = actorOptions(targetsOf(actor, action));
  const none = offered.some(({ value }) => value === values.target) ? [] : [{ value: values.target, label: "–" }];
  const target: Control = {
    kind: "select",
    name: "target",
    label: t("QUINTE.core.target.label"),
    options: [...none, ...offered],
  };
  const record: Control = {
    kind: "choice",
    name: "record",
    label: "",
    options: recordOptions(recordsOf(actor, action, values.target)),
  };
  if (action === "attack") return [target, assetControl(actor), skillControl(t("QUINTE.dune.test.fought"))];
  if (action === "disarm")
    return [target, record, { kind: "toggle", name: "opposed", label: t("QUINTE.dune.test.opposed") }];
  if (action === "retrieve") return [record];
  return action === "relieve" ? [target, record] : [target];
}

/** Gives the id of the piece whose turn an action uses. A bare contest uses none. */
function actingPiece({ ref }: DuneActor, action: Kind): string | undefined {
  return action === "contest" ? undefined : pieceInPlay(ref.uuid)?.id;
}

/** Tells why an actor cannot take an action now. */
export function cannotTake(actor: DuneActor, action: Kind): Refusal | null {
  return actor.cannotAct() ?? (actingPiece(actor, action) && !hasTurn(actor.ref.uuid) ? refuse("notYourTurn") : null);
}

/** Asks for the target and the other details of an action. Null when the dialog is dismissed. */
async function askIntent(
  actor: DuneActor,
  action: Kind,
  { quick, asset, move: picked }: Omit<DuneActionArgs["act"], "kind"> & { quick: boolean },
): Promise<Intent | null> {
  const title = t(`QUINTE.dune.actions.${action}`);
  if (action === "wait" || action === "obstacle") return {};
  if (action === "inquire") return { skill: "understand" };
  if (isMove(action)) {
    const move = await askMove(actor, title, "own", picked);
    return move && { text: move.text, always: [move.change], skill: "move" };
  }
  const { target, chosen, sure } = firstTarget(actor, action);
  const weapon = asset ?? usualAsset(actor);
  const skill = usualSkill(actor, weapon);
  const initial: Values = {
    target,
    asset: weapon,
    record: recordsOf(actor, action, target)[0]?.id ?? "",
    ...{ skill: skill ?? "battle", opposed: true, name: "", makes: "trait" },
  };
  const refusalOf = (values: Values): Refusal | null => {
    const result = intentOf(actor.current, action, values);
    return cannotTake(actor.current, action) ?? (isRefusal(result) ? result : cannotApply(result.deeds ?? []));
  };
  // An asset's own button, with a target chosen, leaves nothing to ask.
  const certain = ((quick && sure) || (chosen && !!asset && !!skill)) && !refusalOf(initial);
  const values = certain
    ? initial
    : await ask({
        scope: "dune",
        title,
        width: 480,
        needs: [actor.ref],
        initial,
        adjust: (now, before) =>
          now.asset === before.asset ? now : { ...now, skill: usualSkill(actor, now.asset) ?? now.skill },
        view: (now) => ({ controls: controlsOf(actor.current, action, now), refusal: refusalOf(now) }),
      });
  const result = values && intentOf(actor.current, action, values);
  if (isRefusal(result)) return notifyRefusal(result, "dune");
  if (values && action === "attack") rememberAttack(actor, values);
  return result;
}

/** Takes an action, which uses the turn in a conflict. A bare contest is no action, and may come at any time. */
export async function takeAction(
  actor: DuneActor,
  { kind: action, asset, move }: DuneActionArgs["act"],
  { quick }: ActionContext,
): Promise<Card | null> {
  const unable = cannotTake(actor, action);
  if (unable) return notifyRefusal(unable, "dune");
  const intent = await askIntent(actor, action, { quick, asset, move });
  if (!intent) return null;
  const late = cannotTake(actor.current, action);
  if (late) return notifyRefusal(late, "dune");
  const piece = actingPiece(actor, action);
  const { opposed, ...rest } = intent;
  const turn: StoredChange[] = piece ? [{ do: "turn", step: { op: "act", who: piece } }] : [];
  if (action === "move" || action === "retrieve" || action === "wait") {
    return postAct(actor, action, { text: rest.text, changes: [...turn, ...(rest.always ?? rest.deeds ?? [])] });
  }
  const modifiers = { ...rest.modifiers, ...(piece && conflictPool.state.turn.penalty && { initiative: 1 }) };
  const request: TestRequest = { action, difficulty: usualDifficulty(action), ...rest, modifiers };
  if (!opposed) return rollTest(actor, { ...request, piece }, { quick });
  // A player who must defend has to see the card.
  const mode = actor.npc && duneActorAt(rest.target?.uuid ?? "")?.actor.hasPlayerOwner ? "public" : undefined;
  return postCard(contestCard, { actor, data: { request, deeds: turn }, mode });
}
