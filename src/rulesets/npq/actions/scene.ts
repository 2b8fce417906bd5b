import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { library } from "../../../core/models/library.ts";
import { newId } from "../../../core/models/lookup.ts";
import { copiedRecord } from "../../../core/models/records.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { conform } from "../../../core/rules/schema.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { rollDice } from "../../../core/ui/dice.ts";
import { diceText } from "../cards/rolled.ts";
import { roundCard, sceneCard } from "../cards/scene.ts";
import { thrownOf } from "../cards/thrown.ts";
import { attributName, type NpqCharacter } from "../models/character.ts";
import { NpqTerrain } from "../models/items.ts";
import { TERRAIN } from "../models/schemas.ts";
import { settings } from "../models/settings.ts";
import { scene } from "../models/shared-pools.ts";
import { ATTRIBUTS } from "../rules/character.ts";

/** Gives a terrain's name and aspects as a scene holds them, in this user's language. */
function sceneryOf(terrain: NpqTerrain | undefined): Pick<typeof scene.state, "terrain" | "aspects"> | undefined {
  if (!terrain) return undefined;
  const { name, system } = copiedRecord(terrain);
  const aspects = conform(TERRAIN.aspects, system.aspects).filter((each) => each.name.trim() && each.score !== 0);
  return { terrain: name, aspects };
}

/** Opens a scene with a terrain and the attributs de circonstance that the GM offers. With none, it ends the scene. */
export async function openScene(): Promise<Card | null> {
  const options = ATTRIBUTS.map((value) => ({ value, label: attributName(value) }));
  const terrains = (await library(NpqTerrain, "npqTerrain")).sort((a, b) => a.localName.localeCompare(b.localName));
  const places = [
    { value: -1, label: t("QUINTE.npq.terrain.none") },
    ...terrains.map(({ localName }, value) => ({ value, label: localName })),
  ];
  const asked = await ask({
    scope: "npq",
    title: t("QUINTE.npq.scene.new"),
    initial: { offered: scene.state.offered, terrain: -1 },
    adjust(now, before) {
      const offered = now.terrain === before.terrain ? [] : (terrains[now.terrain]?.offered ?? []);
      return offered.length > 0 ? { ...now, offered: [...offered] } : now;
    },
    view: ({ offered, terrain }) => ({
      controls: [
        { kind: "select", name: "terrain", label: t("QUINTE.npq.fields.terrain"), options: places },
        { kind: "checks", name: "offered", label: t("QUINTE.npq.scene.offer"), options },
      ],
      lines: sceneryOf(terrains[terrain])?.aspects.map(({ name, score }) => ({ label: name, value: diceText(score) })),
      notes: [t(offered.length > 0 || terrain >= 0 ? "QUINTE.npq.scene.opens" : "QUINTE.npq.scene.ends")],
      refusal: terrain >= 0 && offered.length === 0 ? refuse("terrainNeedsAttribut") : null,
    }),
  });
  if (!asked) return null;
  const data = { id: newId(), offered: asked.offered, ...sceneryOf(terrains[asked.terrain]) };
  return postCard(sceneCard, { actor: null, data, mode: "public" });
}

/** Ends the scene, with no new one. */
export function endScene(): Promise<Card | null> {
  return postCard(sceneCard, { actor: null, data: { id: newId(), offered: [] }, mode: "public" });
}

/**
 * Begins a round, or faces a new opponent. `once` is the id of the combat tracker's event. The tracker refreshes
 * actions on each turn, so its rounds post a card only if something else changes.
 */
export async function newRound(actor: NpqCharacter, event: "round" | "opponent", once?: string): Promise<Card | null> {
  const specs = event === "round" && settings.get().soakAtInit ? [] : actor.wardDice;
  if (once && specs.length === 0 && actor.scene.boost === 0) return null;
  const dice = await rollDice(specs);
  const data = { event, ward: thrownOf(specs, dice.faces), refresh: !once && event === "round" };
  return postCard(roundCard, { actor: actor.current, data, dice, once, mode: once ? "public" : undefined });
}
