// One world out of those that the scenarios leave. They all share their users and their scene.
import { getAt } from "../../src/core/rules/paths.ts";
import type { Snapshot } from "../../tools/preview/shared/protocol.ts";

/** The release stamps its own format, and the smoke suite's setting is not the system's. */
const NOT_PLAYED = ["quinte.format", "quinte.smoke"];

const text = (value: unknown) => JSON.stringify(value);
const unique = (documents) => [...new Map(documents.map((each) => [each._id, each])).values()];

/** A card with the cards that it answers, and the tokens and actors that they name. */
function played({ documents }: Snapshot, card) {
  const cards = [];
  for (let each = card; each; each = documents.ChatMessage.find(({ _id }) => _id === each.system.link?.card)) {
    cards.unshift(each);
  }
  const tokens = (documents.Scene[0]?.tokens ?? []).filter(({ _id }) => text(cards).includes(_id));
  const actors = documents.Actor.filter(({ _id }) => text([cards, tokens]).includes(_id));
  const applied = text([actors, tokens]).includes(card._id);
  return { cards, tokens, actors, merit: (applied ? 2 : 0) + (tokens.length > 0 ? 1 : 0) };
}

function bestOf(worlds: Snapshot[], type: string) {
  const [best] = worlds
    .flatMap((world) =>
      world.documents.ChatMessage.filter((card) => card.type === type).map((card) => played(world, card)),
    )
    .sort((a, b) => b.merit - a.merit || text(a).length - text(b).length);
  return best;
}

/** The longest value of each setting, which for a shared pool is the one with the most history. */
function settingsOf(worlds: Snapshot[]) {
  const all = worlds.flatMap(({ settings }) => Object.entries(settings));
  const ours = all.filter(([key]) => key.startsWith("quinte.") && !NOT_PLAYED.includes(key));
  return Object.fromEntries(ours.sort(([, a], [, b]) => text(a).length - text(b).length));
}

/** Takes each card from `worlds`. A subtype that none of them holds is carried over from an `earlier` release. */
export function gather(worlds: Snapshot[], earlier: Snapshot[], cardTypes: string[]): Snapshot {
  const fresh = cardTypes.map((type) => bestOf(worlds, type));
  const picks = cardTypes.map((type, index) => fresh[index] ?? bestOf(earlier, type));
  const carried = cardTypes.filter((_, index) => !fresh[index] && picks[index]);
  if (carried.length > 0) console.log(`Carried over from an earlier release: ${carried.join(", ")}`);
  const missing = cardTypes.filter((_, index) => !picks[index]);
  if (missing.length > 0) throw new Error(`No scenario leaves a card of these subtypes: ${missing.join(", ")}`);
  const { User, Scene } = worlds.find(({ documents }) => documents.Scene.length > 0).documents;
  // The test of a saved world undoes a blow, so one is always kept.
  const [blow] = worlds
    .filter(({ documents }) => documents.Scene.length > 0)
    .flatMap((world) =>
      world.documents.ChatMessage.filter(({ _id, type }) => type === "poolAttack" && _id === lastBlow(world)?.card).map(
        (card) => played(world, card),
      ),
    )
    .sort((a, b) => text(a).length - text(b).length);
  const all = (what: string) => unique([blow, ...picks].flatMap((pick) => pick[what]));
  return {
    documents: {
      User,
      Scene: [{ ...Scene[0], tokens: all("tokens") }],
      Actor: all("actors"),
      ChatMessage: all("cards").sort((a, b) => a.timestamp - b.timestamp),
    },
    settings: { ...settingsOf(earlier), ...settingsOf(worlds) },
    packs: [],
  };
}

/** The last thing that happened to an unlinked token, where that was a card lowering or raising a number. */
export function lastBlow(world) {
  const [scene] = world.documents.Scene;
  const blows = scene.tokens.flatMap(({ _id, actorLink, delta }) => {
    const [last] = Object.values(delta?.system?.journal?.entries ?? {}).sort((a, b) => b.seq - a.seq);
    const kept = last?.rev % 2 === 1 && world.documents.ChatMessage.some(({ _id }) => _id === last.card);
    const numeric =
      kept && last.changes.every(([at, , after]) => Number.isFinite(after) && getAt(delta.system, at) === after);
    return !actorLink && numeric && last.changes.length > 0
      ? { ...last, token: `Scene.${scene._id}.Token.${_id}` }
      : [];
  });
  return blows[0];
}
