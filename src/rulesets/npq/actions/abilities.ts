// How spells, coups and figurants play their abilities.
import { cardOf, type Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import type { AbilityPlay } from "../../../core/ruleset/abilities.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { threatCard } from "../cards/harm.ts";
import { cannotChange, cannotPlayCard, rollCard } from "../cards/roll.ts";
import type { NpqActor } from "../models/actor.ts";
import { NpqCharacter } from "../models/character.ts";
import { NpqFigurant } from "../models/figurant.ts";
import { NpqCoup } from "../models/items.ts";
import { ATTRIBUTS } from "../rules/character.ts";
import { threaten } from "./harm.ts";
import { playCard } from "./play-card.ts";
import { reviseRoll } from "./reroll.ts";
import { postSpell, spellOf } from "./resources.ts";
import { fightRollables } from "./rolls.ts";
import { rollTest } from "./test.ts";

/** A coup takes a card, so using one from the sheet offers to play a card on the character's last roll. */
async function coupOnLastRoll(actor: NpqCharacter, coup: string): Promise<Card | null> {
  const isOwnRoll = (card: Card | null): boolean => !!card?.is(rollCard) && card.actor.uuid === actor.ref.uuid;
  const message = game.messages.contents.findLast((each) => isOwnRoll(cardOf(each)));
  const card = message && cardOf(message);
  if (!card?.is(rollCard) || !card.header.readable || (cannotChange(card) ?? cannotPlayCard(card.data)))
    return notifyRefusal(refuse("coupNeedsCard"), "npq");
  return playCard(actor, card, coup);
}

/** A figurant never rolls: it sets the difficulté of its current rating against the ability's. */
function figurantResists(actor: NpqFigurant, { difficulty: resists = 1, link }: ActionContext): Promise<Card | null> {
  const { rating } = actor;
  const data = { rating, talent: "", difficulty: actor.difficulty(rating), targets: [], resists };
  return postCard(threatCard, { actor, data, link });
}

/** Holds the ways in which this game plays abilities. */
export const abilities: AbilityPlay<NpqActor> = {
  rollables: fightRollables,

  use(actor, { key, item, ability }, context) {
    if (actor instanceof NpqFigurant) return ability.roll ? threaten(actor, {}, context) : undefined;
    if (!(actor instanceof NpqCharacter)) return undefined;
    if (actor.itemAt(item) instanceof NpqCoup && ability.when === "use" && !context.link)
      return coupOnLastRoll(actor, item);
    // A spell that needs a roll is paid for on that roll's card.
    const spell = ability.roll ? undefined : spellOf(actor, { key });
    return spell && postSpell(actor, spell, context);
  },

  resist(actor, what, context) {
    if (actor instanceof NpqFigurant) return figurantResists(actor, context);
    const attribut = ATTRIBUTS.find((id) => what.includes(id));
    return actor instanceof NpqCharacter ? rollTest(actor, { attribut }, context) : undefined;
  },

  async revise(actor, card, context) {
    return actor instanceof NpqCharacter && card.is(rollCard)
      ? reviseRoll(actor, card, context)
      : notifyRefusal(refuse("noRevision"));
  },
};
