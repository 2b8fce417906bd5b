// What an ability can do to a character or a figurant.
import type { Impact, Reached } from "../../../core/cards/abilities/rules.ts";
import { onActor, type CardChange } from "../../../core/cards/change.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import { lastingEffect } from "../../../core/rules/abilities/effects.ts";
import { OWN_ITEM } from "../../../core/rules/effect.ts";
import { hash } from "../../../core/rules/hash.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { KEY_PREFIX } from "../../../core/rules/scores.ts";
import { clamp } from "../../../core/rules/track.ts";
import { NpqActor } from "../models/actor.ts";
import { newAspect, type Wound } from "../models/aspects.ts";
import { NpqCharacter } from "../models/character.ts";
import { NpqFigurant } from "../models/figurant.ts";
import { SCORES } from "../rules/character.ts";
import { RATINGS } from "../rules/harm.ts";
import { damageLeft, worseningOffers } from "./changes.ts";

type Landed = Reached & { id: string };
type Planner<M> = (target: M, landed: Landed) => Plan | Refusal;

const noEffect = ({ ref }: NpqActor): Refusal => refuse("charactersOnly", { name: ref.name });

/** Makes an impact's row from what it does to each kind of actor. */
function landing(character: Planner<NpqCharacter>, figurant: Planner<NpqFigurant> = noEffect): Impact["change"] {
  return (landed, row) =>
    onActor(NpqActor, {
      ...row,
      plan(target) {
        if (target instanceof NpqFigurant) return figurant(target, landed);
        return target instanceof NpqCharacter ? character(target, landed) : noEffect(target);
      },
    });
}

function planAspect(kind: "temporaire" | "faille" | "blessure", { id, name, value, options, lasting }: Landed): Plan {
  if (value < 1) return { set: {} };
  const item = newAspect({ id, name, kind, score: clamp(value, SCORES), permanent: options.includes("permanent") });
  const effects = lasting.until ? [{ ...lastingEffect(lasting, { id, name, origin: "" }), takes: OWN_ITEM }] : [];
  return { set: { [`items#${item.id}`]: { ...item, effects } } };
}

/** A figurant has no aspects, so all its ratings gain or lose the dice. */
function planRatings(sign: number, { id, name, value, lasting }: Landed): Plan {
  if (value < 1) return { set: {} };
  const by = sign * clamp(value, SCORES);
  const changes = RATINGS.map((rating) => ({ key: `${KEY_PREFIX}dice.${rating}`, type: "add", value: by }));
  return { set: { [`effects#${id}`]: lastingEffect({ ...lasting, changes }, { id, name, origin: "" }) } };
}

function aspect(kind: "temporaire" | "faille", sign: number): Impact {
  const change = landing(
    (_, landed) => planAspect(kind, landed),
    (_, landed) => planRatings(sign, landed),
  );
  return { amount: "number", lasts: true, change };
}

/** Makes the row that cares for one wound. Where several could be, each has a button. */
function care(landed: Landed, row: Parameters<NonNullable<Impact["change"]>>[1], heals: boolean): CardChange {
  const byMagic = landed.options.includes("evenPermanent");
  const woundsOf = (target: NpqActor): Wound[] =>
    target instanceof NpqCharacter
      ? target.wounds.filter(({ permanent, treated }) => (heals ? byMagic || !permanent : !treated))
      : [];
  const target = modelAt(row.target.uuid, NpqActor);
  return onActor(NpqActor, {
    ...row,
    ...(target && woundsOf(target).length > 1 && { applies: "click" }),
    choices: (self) => (woundsOf(self).length > 1 ? woundsOf(self).map(({ id, name }) => ({ id, label: name })) : []),
    plan(self, choice) {
      const wound = woundsOf(self).find(({ id }) => !choice || id === choice);
      if (!wound || !(self instanceof NpqCharacter)) return refuse("noWound", { name: self.ref.name });
      return self.planWound({ ...wound, change: heals ? "magic" : "treat" });
    },
  });
}

/** A negative amount takes away, down to 0. */
function gain(path: "effort" | "magic"): Impact {
  return {
    amount: "dice",
    change: landing((self, { value }) => ({ set: { [path]: Math.max(0, self[path] + value) } })),
  };
}

/** Lists the impacts, the commonest first. */
export const impacts: Record<string, Impact> = {
  damage: {
    amount: "dice",
    harms: true,
    change: landing(
      (self, { card, value }) => self.planDamage(damageLeft(card, self.ref, value)),
      (self, { card, value }) => self.planBoxes(damageLeft(card, self.ref, value)),
    ),
    follows: worseningOffers,
  },
  healing: {
    amount: "dice",
    change: landing(
      (self, { value }) => (value > 0 ? self.planHealing(value) : { set: {} }),
      (self, { value }) => self.planBoxes(-Math.max(0, value)),
    ),
  },
  aspect: aspect("temporaire", 1),
  faille: aspect("faille", -1),
  wound: {
    amount: "number",
    lasts: true,
    options: ["permanent"],
    change: landing(
      // Each use leaves a wound of its own, where an aspect is renewed.
      (_, landed) => planAspect("blessure", { ...landed, id: hash(landed.id, landed.card.source.slot) }),
      (self, { value }) => self.planBoxes(Math.max(0, value)),
    ),
  },
  treat: { amount: "none", change: (landed, row) => care(landed, row, false) },
  heal: { amount: "none", options: ["evenPermanent"], change: (landed, row) => care(landed, row, true) },
  effort: gain("effort"),
  magic: gain("magic"),
  actions: {
    amount: "number",
    change: landing((self, { value }) => ({ set: { actions: Math.max(0, self.actions + value) } })),
  },
};
