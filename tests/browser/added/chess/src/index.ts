// A ruleset that exists only in tests. It is copied to src/rulesets/chess, where these imports resolve.
import { askRoll } from "../../core/apps/roll-dialog.ts";
import { onActor, onPool } from "../../core/cards/kind.ts";
import { postCard } from "../../core/cards/post.ts";
import { SharedPool } from "../../core/foundry/pools.ts";
import { modelAt } from "../../core/foundry/references.ts";
import { defineSettings } from "../../core/foundry/settings.ts";
import { t } from "../../core/foundry/words.ts";
import { actorModel } from "../../core/models/actor.ts";
import { itemModel } from "../../core/models/item.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { field } from "../../core/rules/schema.ts";
import { meter } from "../../core/sheets/parts.ts";

class Player extends actorModel({ clock: field.track(10, 10), rating: field.int(1500) }) {}
class Piece extends itemModel({ rating: field.int(1) }) {}

const tension = new SharedPool({
  scope: "chess",
  id: "tension",
  shape: field.object({ value: field.count() }),
  counter: { max: 20, icon: "chess/ruleset.svg" },
});

/** A move costs its die in time, and adds as much to the shared tension. */
const moveCard = {
  type: "chessMove",
  view: ({ data }) => ({ title: t("QUINTE.chess.move"), dice: [{ dice: [{ face: data.face, sides: 6 }] }] }),
  effects: ({ actor, data: { face } }) => [
    onActor(Player, {
      step: "clock",
      label: t("QUINTE.chess.move"),
      target: actor,
      lands: "cost",
      plan: ({ clock }) => (clock.value < face ? refuse("noTime") : { set: { "clock.value": clock.value - face } }),
      parts: [
        onPool(tension, {
          step: "tension",
          label: tension.name,
          plan: ({ value }) => ({ set: { value: value + face } }),
        }),
      ],
    }),
  ],
  offers: (card) => [
    {
      step: "replace",
      label: t("QUINTE.chess.again"),
      by: card.actor,
      run: () => move(modelAt(card.actor.uuid, Player), card.replace()),
    },
  ],
};

async function move(actor, link = null) {
  const view = () => ({ controls: [], dice: [{ count: 1, sides: 6 }] });
  const { dice } = await askRoll({ scope: "chess", title: t("QUINTE.chess.move"), quick: true, initial: {}, view });
  await postCard(moveCard, { actor, data: { face: dice.faces[0][0] }, dice, link });
}

function rename(data, from, to) {
  if (!data || !(from in data)) return;
  if (typeof data[from] !== "number") throw new Error(`${from} is not a number`);
  data[to] = data[from];
  Reflect.deleteProperty(data, from);
}

const definition = {
  header: "chess/header",
  tabs: {},
  context: (player) => ({ clock: meter(player, "clock.value") }),
  actions: { move: (player) => move(player) },
};

const sheet = { size: { width: 400, height: 300 }, load: () => Promise.resolve(definition) };

export const chess = {
  id: "chess",
  actors: { chessPlayer: { model: Player, sheet, token: { linked: false, bars: ["clock"] } } },
  items: { chessPiece: Piece },
  cards: [moveCard],
  settings: defineSettings("chess", {}),
  pools: [tension],
  turns: { rank: () => [] },
  migrations: [
    { version: 900, type: "chessPlayer", convert: (system) => rename(system, "elo", "rating") },
    { version: 900, type: "chessPiece", convert: (system) => rename(system, "elo", "rating") },
    { version: 900, type: "chessMove", convert: (system) => rename(system.data, "die", "face") },
  ],
};
