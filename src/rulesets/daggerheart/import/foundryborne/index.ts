// Converts the actors and items of Foundryborne's Daggerheart system.
import type { Converted, PeerDocument } from "../../../../core/import/peers/document.ts";
import type { Peer, PeerContext } from "../../../../core/import/peers/peer.ts";
import { characterOf } from "./character.ts";
import { companionOf } from "./companion.ts";
import { adversaryOf, environmentOf, npcOf, partyOf } from "./creatures.ts";
import { holderOf, HOLDERS, linkedFeatures, linksOf } from "./featured.ts";
import { plainItemOf } from "./items.ts";
import type { Scope } from "./scope.ts";

const ACTORS = new Map<string, (scope: Scope, actor: PeerDocument) => Converted>([
  ["character", characterOf],
  ["companion", companionOf],
  ["adversary", adversaryOf],
  ["npc", npcOf],
  ["environment", environmentOf],
  ["party", partyOf],
]);

/** The fields that set each type apart from its namesakes in other systems. One of them is enough. */
const SHAPES = new Map(
  Object.entries({
    ...{ character: "levelData", companion: "partner levelData", adversary: "resources.hitPoints", npc: "motives" },
    ...{
      environment: "potentialAdversaries impulses",
      party: "partyMembers",
      weapon: "burden",
      armor: "baseThresholds",
    },
    ...{ class: "characterGuide domains", subclass: "featureState", domainCard: "recallCost", beastform: "mainTrait" },
    ...{ ancestry: "features", community: "features", transformation: "features" },
    ...{ feature: "featureForm actions", consumable: "consumeOnUse", loot: "actions attribution" },
  }),
);

const listed = new WeakMap<PeerContext, Set<PeerDocument | undefined>>();

/** Tells whether a feature is part of another item of the import. */
function isListed(uuid: string, context: PeerContext): boolean {
  const all = listed.get(context) ?? new Set(context.documents.flatMap(linksOf).map(({ uuid }) => context.find(uuid)));
  listed.set(context, all);
  const found = context.find(uuid);
  return !!found && all.has(found);
}

/** Reads the documents of Foundryborne's system. */
export const foundryborne: Peer = {
  ids: ["daggerheart"],
  recognises: (document) =>
    !!SHAPES.get(document.type)
      ?.split(" ")
      .some((path) => document.peek(path) !== undefined),
  convert(document, context) {
    const scope = { ...context, top: document, isPart: (uuid: string) => isListed(uuid, context) };
    const actor = ACTORS.get(document.type);
    if (actor) return actor(scope, document);
    if (HOLDERS.includes(document.type)) return holderOf(scope, document, linkedFeatures(scope, document));
    if (document.type !== "feature" || !scope.isPart(document.id)) return plainItemOf(scope, document);
    document.absorb();
    return [];
  },
};
