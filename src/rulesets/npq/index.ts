import { PlainItem } from "../../core/models/belonging.ts";
import { CONTAINER, type Ruleset, type TurnOrder } from "../../core/ruleset/ruleset.ts";
import { runAction } from "../../core/ruleset/run-action.ts";
import { edit } from "../../core/writes/submit.ts";
import { abilities } from "./cards/abilities.ts";
import { advanceCard } from "./cards/advance.ts";
import { call } from "./cards/calls.ts";
import { dealCard } from "./cards/deal.ts";
import { criticalCard, damageCard, threatCard, woundCard } from "./cards/harm.ts";
import { callCard, helpCard } from "./cards/help.ts";
import { pushCard, restCard, spellCard } from "./cards/resources.ts";
import { rollCard } from "./cards/roll.ts";
import { boostCard, initiativeCard, roundCard, sceneCard } from "./cards/scene.ts";
import { KO, NpqCharacter } from "./models/character.ts";
import { characterIn, followInitiative, showInitiative } from "./models/combat.ts";
import { conversions } from "./models/conversions.ts";
import { NpqFigurant } from "./models/figurant.ts";
import { NpqAspect, NpqCoup, NpqGear, NpqSpell, NpqTerrain } from "./models/items.ts";
import { settings } from "./models/settings.ts";
import { deck, scene } from "./models/shared-pools.ts";

async function placeFigurant(actor: NpqFigurant, combatant: Combatant.Implementation): Promise<unknown> {
  if (!actor.rollsInitiative) return combatant.update({ initiative: actor.fixedInitiative });
  const card = await runAction("npq", call("figurantInitiative", {}), { actor });
  return card?.is(initiativeCard) ? combatant.update({ initiative: card.data.total }) : undefined;
}

const turns: TurnOrder = {
  rank: () => [],
  async rollInitiative(combatant) {
    const actor: unknown = combatant.actor?.system;
    if (actor instanceof NpqFigurant) return placeFigurant(actor, combatant);
    if (!(actor instanceof NpqCharacter)) return undefined;
    // One who rolled from the scene's card, before the tracker was opened, keeps that roll.
    if (actor.initiativeNow !== null && actor.inOpenScene) return combatant.update({ initiative: actor.initiativeNow });
    await runAction("npq", call("initiative", {}), { actor });
    return showInitiative(actor.current);
  },
  async onRound({ combatant, round, id }) {
    const actor = characterIn(combatant);
    if (actor && round > 1) await runAction("npq", call("newRound", { turn: id }), { actor });
  },
  async onTurn({ combatant }) {
    const actor = characterIn(combatant);
    if (actor && actor.actions !== actor.actionsARound)
      await edit(actor.ref.uuid, "actions", { to: actor.actionsARound });
  },
};

/** Declares N'imPorte Quoi to core. */
export const npq: Ruleset = {
  id: "npq",
  actors: {
    npqCharacter: {
      model: NpqCharacter,
      size: { width: 920, height: 660 },
      role: "character",
      token: { bars: ["fatigueBar"] },
    },
    npqFigurant: { model: NpqFigurant, size: { width: 640, height: 560 }, role: "npc", token: { bars: ["boxes"] } },
    npqContainer: CONTAINER,
  },
  items: {
    npqAspect: NpqAspect,
    npqCoup: NpqCoup,
    npqGear: NpqGear,
    npqSpell: NpqSpell,
    npqTerrain: NpqTerrain,
    npqItem: PlainItem,
  },
  cards: [
    ...[rollCard, callCard, helpCard, dealCard, criticalCard],
    ...[sceneCard, initiativeCard, boostCard, roundCard],
    ...[threatCard, damageCard, woundCard, pushCard, spellCard, restCard, advanceCard],
  ],
  settings,
  abilities,
  currency: { coins: [{ id: "coin", worth: 1 }], name: () => settings.get().coin },
  conversions,
  load: () => import("./gameplay.ts"),
  creates: "npqCharacter",
  turns,
  sequences: true,
  pools: [deck, scene],
  statuses: [{ id: KO, name: "QUINTE.npq.fields.ko", icon: "npq/ko.svg" }],
  tools: [
    {
      id: "scene",
      label: "QUINTE.npq.pools.scene",
      icon: "npq/scene.svg",
      gmOnly: true,
      ...call("openScene", {}),
    },
    {
      id: "deck",
      label: "QUINTE.npq.pools.deck",
      icon: "npq/ruleset.svg",
      ...call("openDeck", {}),
    },
  ],
  init: followInitiative,
};
