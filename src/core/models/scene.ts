// Reads a scene as the journal sees it, and plans new tokens on it.
import { tokenRecord } from "../foundry/placing.ts";
import type { Plan } from "../journal/ports.ts";
import { withPending, type Placement, type TokenRecord } from "../rules/embedded.ts";
import { hash } from "../rules/hash.ts";
import { ownPending, type DocumentJournal } from "../rules/journal.ts";
import { getAt, type Data } from "../rules/paths.ts";
import { refuse, type Refusal } from "../rules/refusal.ts";
import { conform } from "../rules/schema.ts";
import { t } from "../foundry/i18n.ts";
import { DOCUMENT_JOURNAL } from "./actor.ts";
import { actorAt, type Ref } from "./lookup.ts";
import { tokensOf } from "./tokens.ts";

/** Says where a scene stores its journal. */
export const SCENE_JOURNAL = "flags.quinte.journal";

/** Asks for new tokens of one actor. */
export interface Placing {
  /** Names these tokens among all others, such as the card's id with the step. Their ids come from it. */
  key: string;
  /** An actor of the world or of a compendium. */
  actor: Ref;
  count: number;
  /** The UUID of the actor to stand by. Without a token of it on the scene, they stand in the middle. */
  beside?: string;
  /** Token fields that replace the prototype's, such as `hidden` or `disposition`. */
  token?: Data;
}

/** Finds a scene by its UUID. */
export function sceneAt(uuid: string): Scene.Implementation | null {
  return game.scenes.get(/^Scene\.(\w+)$/.exec(uuid)?.[1] ?? "") ?? null;
}

/** Names a scene on a card. Players may not know its own name. */
export function sceneRef({ uuid }: Scene.Implementation): Ref {
  return { uuid, name: t("QUINTE.core.owned.scene") };
}

/** Picks the scene on which an actor acts: the one on view or the active one, first among those with its token. */
export function sceneFor(uuid = ""): Ref | null {
  const actor = actorAt(uuid);
  const own = (actor ? tokensOf(actor) : []).map(({ parent }) => parent);
  const shown = [game.scenes.current, game.scenes.active].flatMap((scene) => scene ?? []);
  const scene = shown.find((each) => own.includes(each)) ?? actor?.token?.parent ?? shown[0] ?? own[0];
  return scene ? sceneRef(scene) : null;
}

/** Reads a scene's stored journal. */
export function journalOf(scene: Scene.Implementation): DocumentJournal {
  return conform(DOCUMENT_JOURNAL, getAt(scene._source, SCENE_JOURNAL));
}

/** Lists the records of a scene's tokens, as they are stored. */
export function storedTokens(scene: Scene.Implementation): { tokens: TokenRecord[] } {
  return { tokens: scene.tokens.map(({ _source }) => tokenRecord(_source)) };
}

/** Gives what the journal sees of a scene: its tokens, with any write to them that is still pending. */
export function sceneState(scene: Scene.Implementation): Data {
  return withPending(storedTokens(scene), ownPending(journalOf(scene), scene.uuid));
}

/** Finds an actor's token on a scene. */
export function tokenOn(scene: Scene.Implementation, uuid: string): TokenDocument.Implementation | null {
  const actor = actorAt(uuid);
  return (actor && tokensOf(actor).find(({ parent }) => parent === scene)) ?? null;
}

function exists(uuid: string): boolean {
  const [, pack, id = ""] = /^Compendium\.(.+)\.Actor\.(\w+)$/.exec(uuid) ?? [];
  return pack ? !!game.packs.get(pack)?.index.has(id) : !!actorAt(uuid);
}

/** Plans new tokens. Only a single token of a world actor that stays for good can be linked to it. */
export function placing(
  scene: Scene.Implementation,
  { key, actor, count, beside = "", token }: Placing,
): Plan | Refusal {
  if (!exists(actor.uuid)) return refuse("gone", { name: actor.name });
  const placed: Placement = { uuid: actor.uuid, name: actor.name, beside: tokenOn(scene, beside)?.id ?? "" };
  const unlinked = (count > 1 || !actor.uuid.startsWith("Actor.") || !!getAt(token, "flags.quinte.lasting")) && {
    actorLink: false,
  };
  const ids = Array.from({ length: count }, (_, index) => hash(key, actor.uuid, String(index)));
  const record = (id: string): Data =>
    foundry.utils.mergeObject({ ...unlinked, id, flags: { quinte: { placed } } }, token ?? {}, { inplace: false });
  return { set: Object.fromEntries(ids.map((id) => [`tokens#${id}`, record(id)])) };
}
