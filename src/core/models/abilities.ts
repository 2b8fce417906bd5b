import { abilityId, type Held } from "../rules/abilities/ability.ts";
import type { Circumstances, Facts } from "../rules/abilities/applies.ts";
import { grantedBy, hasPassives, passiveEffects } from "../rules/abilities/effects.ts";
import type { Scores } from "../rules/abilities/formula.ts";
import { getAt, isList } from "../rules/paths.ts";
import type { Working } from "../rules/scores.ts";
import type { Model } from "./base.ts";
import { BelongingModel } from "./belonging.ts";
import { ItemModel } from "./item.ts";
import type { Class } from "./lookup.ts";
import { vocabularyOf, type Vocabulary } from "./vocabulary.ts";

/** Describes what abilities need of an actor's model, which itself imports them. */
interface Owner extends Model {
  readonly actor: Actor.Implementation;
  readonly effects: { readonly working: readonly Working[] };
  itemsOf<M extends ItemModel>(of: Class<M>): M[];
}

/** Lists an item's abilities, those that it only grants included. */
export function abilitiesOn(model: ItemModel): Held[] {
  const { id: item, abilities: siblings, used, tokens } = model;
  return siblings.map((ability, index) => {
    const id = abilityId(ability, index);
    const name = ability.name.trim() || model.publicName;
    const quantity = model instanceof BelongingModel ? model.quantity : 0;
    return { key: `${item}-${id}`, id, name, ability, item, ends: "", used: used[id] ?? 0, tokens, quantity, siblings };
  });
}

/** Holds the abilities that an actor has now, and what they read of it. It is made anew at each preparation. */
export class ActorAbilities {
  /** Undefined for an actor that can have no abilities, such as a container. */
  readonly vocabulary: Vocabulary | undefined;

  readonly #actor: Owner;
  #held: Held[] | undefined;

  constructor(actor: Owner) {
    const vocabulary = vocabularyOf(actor.scope);
    this.#actor = actor;
    this.vocabulary = vocabulary && actor instanceof vocabulary.model ? vocabulary : undefined;
  }

  /** The abilities of its items that are in play, then those that its effects grant. */
  get held(): Held[] {
    if (!this.vocabulary) return [];
    return (this.#held ??= [
      ...this.#actor
        .itemsOf(ItemModel)
        .flatMap((item) => abilitiesOn(item).filter(({ ability }) => item.hasInPlay(ability)))
        .filter(({ ability }) => !ability.granted),
      ...this.#actor.effects.working.flatMap(grantedBy),
    ]);
  }

  /** Finds one by its key. */
  at(key: string): Held | undefined {
    return this.held.find((each) => each.key === key);
  }

  /** The numbers that its formulas may name. */
  get scores(): Scores {
    return Object.fromEntries((this.vocabulary?.scores(this.#actor) ?? []).map(({ id, value }) => [id, value]));
  }

  /** The words that are true of it: its conditions and effects, the gear that it has in play, and its kind. */
  get facts(): Facts {
    const model = this.#actor;
    const { self = [], equipped = [], foe = [], ...more } = this.vocabulary?.facts?.(model) ?? {};
    const conditions = Object.entries(this.vocabulary?.conditions ?? {}).filter(([, { path, word }]) => {
      const value = getAt(model, path);
      return word ? isList(value) && value.includes(word) : value === true;
    });
    const gear = model.itemsOf(BelongingModel).filter(({ inPlay, quantity }) => inPlay && quantity > 0);
    const { name } = model.actor;
    return {
      ...more,
      self: [...self, ...conditions.map(([id]) => id), ...model.effects.working.map(({ effect }) => effect.name)],
      equipped: [...equipped, ...gear.flatMap(({ item, slug }) => [item.name, slug])],
      foe: [...foe, name, ...name.split(/[^\p{L}]+/u)],
    };
  }

  /** Gives what its abilities read at a roll that has these facts and numbers, against these actors. */
  circumstances(
    facts: Facts = {},
    against: readonly { abilities: ActorAbilities }[] = [],
    numbers: Scores = {},
  ): Circumstances {
    const { foe: _kind, ...own } = this.facts;
    const targets = against.map(({ abilities: { facts: theirs } }) => ({ target: theirs.self, foe: theirs.foe }));
    return { facts: { ...own, ...facts }, targets, scores: { ...this.scores, ...numbers } };
  }

  /** Gives the effects of its abilities that are always on. Their formulas read its scores without those effects. */
  passives(): Working[] {
    const { held, vocabulary } = this;
    return vocabulary && held.some(hasPassives) ? passiveEffects(held, this.circumstances(), vocabulary) : [];
  }
}
