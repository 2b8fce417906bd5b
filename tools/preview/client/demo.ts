import { asData, asText, type Data } from "../shared/data.ts";
import { ALL_GAMES, DEMO_GAME, FIRST_SCENE, LEVELS } from "../shared/protocol.ts";
import { send } from "./core/connection.ts";
import { host, world } from "./core/host.ts";
import { COLUMNS, DEMO_SCENES, ROWS, SQUARE } from "./demo-scenes.ts";
import { Actor } from "./documents/actor.ts";
import { Combat } from "./documents/combat.ts";
import { Scene } from "./documents/scene.ts";

const roleOf = (actor: Actor | Data): unknown => asData(asData(actor.flags)[host.manifest.id]).demo;

/** Imports a game's pack entries that are flagged for the demo, and hands the characters out. */
async function importCast(game: string): Promise<Actor[]> {
  const { actors, packs, users } = world();
  const wanted: Data[] = [];
  for (const pack of packs.filter(({ documentName }) => documentName === "Actor")) {
    if (game !== ALL_GAMES && asData(pack.metadata.flags[host.manifest.id]).ruleset !== game) continue;
    const entries = (await pack.getDocuments()).sort((a, b) => a.sort - b.sort || a.name.localeCompare(b.name));
    let dealt = 0;
    for (const entry of entries) {
      const demo = roleOf(entry._source);
      if (demo !== "player" && demo !== "foe") continue;
      const owner = demo === "player" ? users.players[dealt++ % users.players.length]?.id : null;
      const ownership = { default: LEVELS.NONE, ...(owner ? { [owner]: LEVELS.OWNER } : {}) };
      wanted.push({ ...actors.fromCompendium(entry, { keepId: true }), ownership });
    }
  }
  // Ids are kept, so that a tab closed half-way leaves nothing to be made twice.
  await Actor.implementation.createDocuments(
    wanted.filter(({ _id }) => !actors.has(String(_id))),
    { keepId: true },
  );
  return wanted.flatMap(({ _id }) => actors.get(String(_id)) ?? []);
}

/** Makes a game's scene the active one, creating it the first time. */
async function openScene(game: string): Promise<Scene | undefined> {
  const { scenes } = world();
  const _id = game === ALL_GAMES ? FIRST_SCENE : `scene${game.replace(/[^a-z\d]/gi, "")}`.padEnd(16, "0").slice(0, 16);
  const own = DEMO_SCENES[game];
  if (!scenes.has(_id)) {
    const name = own?.name[host.lang === "fr" ? 1 : 0] ?? game;
    const look = own && { flags: { preview: { picture: `/scenes/${game}.svg` } }, ...(own.grid && { grid: own.grid }) };
    await Scene.create({ _id, name, width: COLUMNS * SQUARE, height: ROWS * SQUARE, ...look }, { keepId: true });
  }
  for (const scene of scenes.contents)
    if (scene.active !== (scene.id === _id)) await scene.update({ active: scene.id === _id });
  return scenes.get(_id);
}

/** Stands the party on the left and the foes on the right, in files of six. On a game's own scene, one foe comes twice. */
async function placeCast(scene: Scene, cast: Actor[], game: string): Promise<void> {
  const { size, sceneX, sceneY } = scene.dimensions;
  const columns = DEMO_SCENES[game]?.columns ?? [6, 9];
  const unplaced = cast.filter(({ id }) => !scene.tokens.some(({ actorId }) => actorId === id));
  const party = unplaced.filter((actor) => roleOf(actor._source) === "player");
  const foes = unplaced.filter((actor) => !party.includes(actor));
  const extras = game === ALL_GAMES ? [] : foes.filter(({ prototypeToken }) => !prototypeToken.actorLink).slice(0, 1);
  const tokens = [party, [...foes, ...extras]].flatMap((side, index) =>
    side.map((actor, rank) => {
      const column = (columns[index] ?? 0) + Math.floor(rank / 6) * (index === 0 ? -3 : 3);
      const row = ROWS / 2 - Math.min(6, side.length) + (rank % 6) * 2;
      return actor.getTokenDocument({ x: sceneX + column * size, y: sceneY + row * size });
    }),
  );
  await scene.createEmbeddedDocuments("Token", await Promise.all(tokens));
}

/** Puts a scene's tokens in a combat, ready to start, unless it has one. No other combat stays active. */
async function readyFight(scene: Scene, wanted: boolean): Promise<void> {
  const { combats } = world();
  const isHere = ({ _source }: Combat): boolean => _source.scene === scene.id;
  for (const combat of combats.contents)
    if (combat.active !== isHere(combat)) await combat.update({ active: isHere(combat) });
  if (!wanted || combats.some(isHere)) return;
  const combat = await Combat.implementation.create({ scene: scene.id, active: true });
  const combatants = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  await combat?.createEmbeddedDocuments("Combatant", combatants);
}

/** Lays the game that was chosen on the start page, or every game on one scene. */
export async function layDemoTable(): Promise<void> {
  const game = asText(host.store.settings.get(DEMO_GAME)) || ALL_GAMES;
  const cast = await importCast(game);
  const scene = await openScene(game);
  if (scene) {
    await placeCast(scene, cast, game);
    await readyFight(scene, game !== ALL_GAMES);
  }
  send({ type: "seeded" });
}
