// Gathers all that an item's abilities can name, with its labels.
import { abilityRulesOf, type AbilityRules } from "../../cards/abilities/rules.ts";
import { nameOf, t } from "../../foundry/i18n.ts";
import { ActorModel } from "../../models/actor.ts";
import type { Word } from "../../models/vocabulary.ts";
import { ITEM_TRACKS } from "../../rules/abilities/ability.ts";
import type { Scores } from "../../rules/abilities/formula.ts";
import { gameplayOf } from "../../ruleset/registry.ts";
import type { Rollable, RollProvider } from "../../ruleset/rolls.ts";
import type { Clock } from "../../ruleset/ruleset.ts";
import { blankActors, charactersOf, keysOf, type Keys } from "../effects/keys.ts";
import { clockOf } from "../effects/words.ts";

/** Holds labels by id. */
export type Labels = ReadonlyMap<string, string>;

function labelled(words: readonly Word[]): Labels {
  return new Map(words.map((word) => [word.id, nameOf(word)]));
}

function valuesByFact(rules: AbilityRules, actors: readonly ActorModel[]): Map<string, Labels> {
  const all: Readonly<Record<string, readonly Word[]>>[] = [
    {
      self: Object.entries(rules.conditions).map(([id, word]) => ({ ...word, id })),
      result: ["success", "failure"].map((id) => ({ id, key: `QUINTE.core.abilities.results.${id}` })),
    },
    ...actors.map((actor) => rules.choices(actor)),
  ];
  const facts = new Set(all.flatMap((each) => Object.keys(each)));
  return new Map([...facts].map((fact) => [fact, labelled(all.flatMap((each) => each[fact] ?? []))]));
}

/** Holds the words of one ruleset, for one actor or for any. Each list is built when it is first read. */
export class Lexicon {
  readonly scope: string;
  readonly rules: AbilityRules;
  readonly clock: Clock | undefined;
  readonly rolls: RollProvider;

  readonly #owner: ActorModel | null;
  /** What only an ability can roll. */
  readonly #extra: readonly Rollable[];
  #actors: ActorModel[] | undefined;
  #keys: Keys | undefined;
  #names: Labels | undefined;
  #samples: Scores | undefined;
  #rolled: Rollable[] | undefined;
  #tracks: Labels | undefined;
  #values: ReadonlyMap<string, Labels> | undefined;

  private constructor(
    scope: string,
    rules: AbilityRules,
    owner: ActorModel | null,
    rolls: RollProvider,
    extra: readonly Rollable[],
  ) {
    this.scope = scope;
    this.rules = rules;
    this.clock = clockOf(scope);
    this.#owner = owner;
    this.rolls = rolls;
    this.#extra = extra;
  }

  /** Loads a ruleset's words, as they are for whoever holds an item. Null if the ruleset has no abilities. */
  static async load(scope: string, holder: unknown): Promise<Lexicon | null> {
    const rules = abilityRulesOf(scope);
    if (!rules) return null;
    const { rolls, abilities } = await gameplayOf(scope);
    const owner = holder instanceof ActorModel && holder instanceof rules.model ? holder : null;
    return new Lexicon(scope, rules, owner, rolls, abilities?.rollables ?? []);
  }

  /** Its owner or else the user's characters, then a blank actor of each kind, since an item may go to any and an outcome may reach any. */
  get actors(): ActorModel[] {
    const blank = (): ActorModel[] => blankActors(this.scope);
    return (this.#actors ??= [...(this.#owner ? [this.#owner.current] : charactersOf(this.scope)), ...blank()].filter(
      (each) => each instanceof this.rules.model,
    ));
  }

  /** What an effect can change. */
  get keys(): Keys {
    return (this.#keys ??= keysOf(this.actors));
  }

  /** What a formula can name. */
  get names(): Labels {
    const own = ["times", "die", "tokens"].map((id) => ({ id, key: `QUINTE.core.abilities.names.${id}` }));
    const scores = (): Word[] => this.actors.flatMap((actor) => this.rules.scores(actor));
    return (this.#names ??= labelled([...scores(), ...(this.rules.numbers ?? []), ...own]));
  }

  /** A value for each of those names, with which a formula can be checked. */
  get samples(): Scores {
    return (this.#samples ??= Object.fromEntries([...this.names.keys()].map((id) => [id, 4])));
  }

  /** What an ability or its target can roll. */
  get rollables(): Rollable[] {
    const { rolls } = this;
    const rollers = this.#owner instanceof rolls.model ? [null, this.#owner] : [null];
    const all = (): Rollable[] => [
      ...this.#extra,
      ...rollers.flatMap((actor) => rolls.rollables(actor)).filter(({ kind }) => !kind),
    ];
    return (this.#rolled ??= [...new Map(all().map((each) => [each.id, each])).values()]);
  }

  /** What a cost can be paid in. */
  get tracks(): Labels {
    const label = (scope: string, id: string): [string, string] => [
      id,
      t(`QUINTE.${scope}.abilities.tracks.${id}.label`),
    ];
    return (this.#tracks ??= new Map([
      ...Object.keys(this.rules.tracks).map((id) => label(this.scope, id)),
      ...ITEM_TRACKS.map((id) => label("core", id)),
    ]));
  }

  /** Gives the values that a test of one fact offers. */
  values(fact: string): Labels {
    this.#values ??= valuesByFact(this.rules, this.actors);
    return this.#values.get(fact === "target" ? "self" : fact) ?? new Map();
  }
}
