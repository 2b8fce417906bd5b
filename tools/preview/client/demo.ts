import { asData, type Data } from "../shared/data.ts";
import { LEVELS } from "../shared/protocol.ts";
import { send } from "./core/connection.ts";
import { host, world } from "./core/host.ts";
import { Actor } from "./documents/actor.ts";

/** Imports the pack entries flagged for the demo, hands the characters out, and gives each a token. */
export async function layDemoTable(): Promise<void> {
  const { actors, packs, scenes, users } = world();
  const wanted: Data[] = [];
  for (const pack of packs.filter(({ documentName }) => documentName === "Actor")) {
    const entries = (await pack.getDocuments()).sort((a, b) => a.sort - b.sort || a.name.localeCompare(b.name));
    let dealt = 0;
    for (const entry of entries) {
      const { demo } = asData(entry.flags[host.manifest.id]);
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
  const scene = scenes.current;
  const unplaced = actors.filter(({ id }) => !scene?.tokens.some(({ actorId }) => actorId === id));
  await scene?.createEmbeddedDocuments("Token", await Promise.all(unplaced.map((actor) => actor.getTokenDocument())));
  send({ type: "seeded" });
}
