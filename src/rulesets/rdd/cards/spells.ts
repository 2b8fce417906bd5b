// A spell that has been cast lands through its item's abilities, each on a card that answers the casting.
import type { Card } from "../../../core/cards/card.ts";
import type { Offer } from "../../../core/cards/offer.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import type { Held } from "../../../core/rules/abilities/ability.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { RddActor } from "../models/actor.ts";
import { RddSpell } from "../models/magic.ts";
import type { LogEntry } from "../rules/script.ts";
import { call } from "./calls.ts";

/** A step of haut-rêve, in which spells may have been cast or fired from a reserve. */
export type Casting = Card<{ lead: LogEntry | null; log: LogEntry[]; round: string }>;

/** One ability of a spell that was cast with so many points of rêve. */
export interface Landing {
  step: string;
  held: Held;
  spell: RddSpell;
  points: number;
  difficulty: number;
  refusal: Refusal | null;
}

/** Lists the abilities of a card's spells that have yet to land. A reserve knows its spell only by name. */
export function landingsOf(card: Casting): Landing[] {
  const { lead, log, round } = card.data;
  const spells = [...log, ...(lead ? [lead] : [])].filter(({ code }) => code === "cast" || code === "fires");
  const actor = spells.length > 0 ? modelAt(card.actor.uuid, RddActor) : null;
  if (!actor || !card.applied("dream", card.actor.uuid)) return [];
  const refusal = round && round === actor.round ? refuse("spellWaits") : null;
  return spells
    .flatMap(({ name, n: points = 0, difficulty }, index) => {
      const spell = actor.itemsOf(RddSpell).find(({ ref }) => ref.name === name);
      if (!spell) return [];
      const own = actor.abilities.held.filter(({ item }) => item === spell.id);
      const cast = { spell, points, difficulty: difficulty ?? spell.difficulty, refusal };
      return own.map((held) => ({ ...cast, step: `spell${index}-${held.id}`, held }));
    })
    .filter(({ step }) => !card.reply(step));
}

/** Offers to land a card's spells. */
export function spellOffers(card: Casting): Offer[] {
  return landingsOf(card).map(({ step, held, refusal }) => ({
    step,
    label: t("QUINTE.rdd.abilities.land", { name: held.name }),
    by: card.actor,
    refusal,
    ...call("landSpell", { casting: card.id, step }),
  }));
}

/** Tells why a casting cannot be undone: what its spell did still stands. */
export function spellLanded(card: Card): Refusal | null {
  const stands = (reply: Card): boolean => reply.changes().some(({ step, target }) => reply.applied(step, target.uuid));
  return card.replies().some(stands) ? refuse("spellLanded") : null;
}
