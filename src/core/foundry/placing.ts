// Turns the records of tokens to place into Foundry's data. It runs on a GM's tab, and needs no canvas.
import type { Placement, TokenRecord } from "../rules/embedded.ts";
import { hash } from "../rules/hash.ts";
import { getAt, isData, type Data } from "../rules/paths.ts";
import { freePlace, middleCell, type Box } from "../rules/placing.ts";
import { t } from "./i18n.ts";

/** Reads a token's data. The record shares its objects, so copy it before you keep it. */
export function tokenRecord(stored: object): TokenRecord {
  const { _id, _stats, ...plain } = stored as Data;
  return { ...plain, id: String(_id) };
}

/** Gives the data that creates a token from its record. */
export function tokenData({ id, ...plain }: TokenRecord): Data {
  return { ...structuredClone(plain), _id: id };
}

/** Reads what a token was placed from, if a card placed it. */
export function placementOf(record: unknown): Placement | undefined {
  return getAt(record, "flags.quinte.placed") as Placement | undefined;
}

/** Finds the world's copy of a compendium's actor, which its tokens stand for. */
export function importedCopy(uuid: string): Actor.Implementation | undefined {
  return game.actors.get(hash("placed", uuid)) ?? game.actors.find((each) => each._stats.compendiumSource === uuid);
}

/** Finds an actor in the world. A token cannot stand for one in a compendium, so that one is imported, once. */
async function worldActor({ uuid, name }: Placement): Promise<Actor.Implementation> {
  const id = hash("placed", uuid);
  const found: unknown = importedCopy(uuid) ?? (await foundry.utils.fromUuid(uuid));
  if (!(found instanceof Actor)) throw new Error(t("QUINTE.core.refused.gone", { name }));
  if (!found.pack) return found.token?.baseActor ?? found;
  const data: object = { ...game.actors.fromCompendium(found, { clearFolder: true }), _id: id };
  const created = await Actor.implementation.create(data as Actor.CreateData, { keepId: true });
  if (!created) throw new Error(t("QUINTE.core.refused.notStored"));
  return created;
}

function boxOf(token: object, cell: number): Box {
  const { x = 0, y = 0, width = 1, height = 1 } = token as Partial<Box>;
  return { x, y, width: width * cell, height: height * cell };
}

/** Gives the height and the level of a new token: its neighbour's, else the scene's first level. v13 has no levels. */
function floorOf(scene: Scene.Implementation, neighbour: object | undefined): Data {
  const elevation = getAt(neighbour, "elevation");
  const level =
    getAt(neighbour, "level") ?? getAt(scene._source, "initialLevel") ?? getAt(scene._source, "levels.0._id");
  return { ...(typeof elevation === "number" && { elevation }), ...(typeof level === "string" && { level }) };
}

/** Gives the data that creates these tokens. One that is new takes its actor's prototype, and a free place. */
export async function tokensToCreate(scene: Scene.Implementation, records: readonly TokenRecord[]): Promise<Data[]> {
  const { size: cell, sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  const area = { x, y, width, height };
  const taken = scene.tokens.map(({ _source }) => boxOf(_source, cell));
  const created: Data[] = [];
  for (const record of records) {
    const placement = "actorId" in record ? undefined : placementOf(record);
    if (!placement) {
      created.push(tokenData(record));
      continue;
    }
    const neighbour = scene.tokens.get(placement.beside)?._source;
    const { _id, delta, ...asked } = tokenData(record);
    const actor = await worldActor(placement);
    const token = (
      await actor.getTokenDocument({ ...floorOf(scene, neighbour), ...asked }, { parent: scene })
    ).toObject();
    const anchor = neighbour ? boxOf(neighbour, cell) : middleCell(area, cell);
    const place = "x" in asked ? boxOf(token, cell) : freePlace(boxOf(token, cell), anchor, { area, cell, taken });
    taken.push(place);
    // The versions differ in how a token in memory takes a delta, but not in how a new one does.
    created.push({ ...token, ...(isData(delta) && { delta }), _id, x: place.x, y: place.y });
  }
  return created;
}
