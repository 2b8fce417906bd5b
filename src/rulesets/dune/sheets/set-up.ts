// The GM lays the board out by hand. Each edit goes through the pool's queue and journal.
import { ask } from "../../../core/apps/dialog.ts";
import { edit } from "../../../core/foundry/orders.ts";
import { newId } from "../../../core/foundry/references.ts";
import { actorOptions, aimedAt, candidates } from "../../../core/foundry/targets.ts";
import { t, tellRefusal } from "../../../core/foundry/words.ts";
import { getAt } from "../../../core/rules/paths.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { conflictPool, personaAt, pieceOf } from "../conflict.ts";
import { Persona } from "../models/actors.ts";
import { linkId, openTurn, SIDES, type Piece } from "../rules/index.ts";

export function put(path: string, to: unknown): Promise<boolean> {
  return edit(conflictPool.uuid, path, { to });
}

/** Those in Foundry's combat tracker, and the tokens aimed at, are ticked already. */
async function addFighters(): Promise<void> {
  const tracked = (game.combat?.combatants.contents ?? []).flatMap(({ actor }) => personaAt(actor?.uuid ?? "") ?? []);
  const likely = [...tracked, ...aimedAt({ of: Persona })];
  const absent = [...new Set([...candidates({ of: Persona }), ...likely])].filter(({ ref }) => !pieceOf(ref.uuid));
  const options = actorOptions(absent);
  const values = await ask({
    scope: "dune",
    title: t("QUINTE.dune.board.addFighters"),
    initial: { uuids: likely.map(({ ref }) => ref.uuid) },
    view: () => ({
      controls: [{ kind: "checks", name: "uuids", label: "", options }],
      refusal: options.length > 0 ? null : refuse("nobody"),
    }),
  });
  for (const { value: actor, label: name } of options) {
    if (!values?.uuids.includes(actor) || pieceOf(actor)) continue;
    const zone = conflictPool.state.zones[0]?.id ?? "";
    const piece: Piece = { id: newId(), name, actor, asset: "", side: personaAt(actor)?.npc ? "foes" : "party", zone };
    await put(`pieces#${piece.id}`, piece);
  }
}

/** A new zone is linked to the last. The first takes in everyone. */
async function addZone(): Promise<void> {
  const { zones, pieces } = conflictPool.state;
  const id = newId();
  const last = zones.at(-1);
  await put(`zones#${id}`, { id, name: t("QUINTE.dune.board.zone", { number: zones.length + 1 }) });
  if (last) await toggleLink(id, last.id);
  else if (pieces.length > 0)
    await put(
      "pieces",
      pieces.map((piece) => ({ ...piece, zone: id })),
    );
}

function toggleLink(a: string, b: string): Promise<boolean> {
  const id = linkId(a, b);
  return put(`links#${id}`, conflictPool.state.links.some((link) => link.id === id) ? null : { id });
}

export async function setUp(action: string, data: Record<string, string | undefined>): Promise<unknown> {
  const { pieces, turn } = conflictPool.state;
  const { zone = "", other = "" } = data;
  const side = SIDES.find((each) => each === data.side);
  if (action === "addFighters") return addFighters();
  if (action === "addZone") return addZone();
  if (action === "link") return toggleLink(zone, other);
  if (action === "give" && side) return put("turn", openTurn(side, { ...turn, round: Math.max(1, turn.round) }));
  if (action === "stop") return put("turn", openTurn("party", { round: 0 }));
  if (action === "removePiece") return removePiece(data.piece);
  if (action !== "removeZone") return undefined;
  return pieces.some((piece) => !piece.asset && piece.zone === zone)
    ? tellRefusal(refuse("occupied"), "dune")
    : removeZone(zone);
}

/** Assets left in a zone that goes are carried again. */
async function removeZone(zone: string): Promise<void> {
  const { pieces, links, zones } = conflictPool.state;
  const own = zones.map(({ id }) => linkId(zone, id));
  const rest = {
    pieces: pieces.filter((piece) => piece.zone !== zone),
    links: links.filter(({ id }) => !own.includes(id)),
    zones: zones.filter(({ id }) => id !== zone),
  };
  for (const [path, to] of Object.entries(rest)) await put(path, to);
}

/** Their assets go with them. If it was their turn, it goes back to their side, as nobody else could pass it. */
async function removePiece(id: string | undefined): Promise<void> {
  const { pieces, turn } = conflictPool.state;
  const leaving = pieces.find((piece) => piece.id === id)?.actor;
  const staying = pieces.filter(({ actor }) => actor !== leaving);
  await put("pieces", staying);
  if (turn.active === id) await put("turn", openTurn(turn.side, turn));
}

/** Foundry sorts its tracker only when a combatant changes, so each one notes its side. */
export async function regroupTracker(): Promise<void> {
  for (const combatant of game.combats.contents.flatMap(({ combatants }) => combatants.contents)) {
    const side = pieceOf(combatant.actor?.uuid ?? "")?.side ?? "";
    const update: object = { "flags.quinte.dune.side": side };
    if (side !== (getAt(combatant.flags, "quinte.dune.side") ?? "")) await combatant.update(update);
  }
}
