// The part of a roll dialog that abilities add: a tick for each that applies, with what it does and costs.
import { standingDefences } from "../cards/abilities/answers.ts";
import { abilityCosts, totalCost } from "../cards/abilities/costs.ts";
import { abilityRulesOf, type AbilityRules, timeIn } from "../cards/abilities/rules.ts";
import { playText } from "../cards/abilities/words.ts";
import type { CardChange } from "../cards/change.ts";
import { cannotPay } from "../cards/cost.ts";
import { distanceNote } from "../cards/distances.ts";
import type { Line } from "../cards/view.ts";
import { diceFormula } from "../foundry/dice.ts";
import { plural, reasonFor, t } from "../foundry/i18n.ts";
import { ActorModel } from "../models/actor.ts";
import type { Distance } from "../models/card.ts";
import type { Ref } from "../models/lookup.ts";
import type { Played } from "../models/played.ts";
import { sceneFor } from "../models/scene.ts";
import { unknownSummons, withSummoned } from "../models/summons.ts";
import { forAnyone, seesNumbers } from "../models/visibility.ts";
import type { Cost, Held, Outcome } from "../rules/abilities/ability.ts";
import { adjustmentsOf, type Adjustment } from "../rules/abilities/adjustments.ts";
import { applying, type Circumstances, type Facts } from "../rules/abilities/applies.ts";
import type { Scores } from "../rules/abilities/formula.ts";
import { diceOf, mostTimes, play, withFaces } from "../rules/abilities/play.ts";
import { areDice, spendsManyDice, usesLeft } from "../rules/abilities/supply.ts";
import type { Data } from "../rules/paths.ts";
import { isRefusal, refuse, type Refusal } from "../rules/refusal.ts";
import type { DiceSpec } from "../rules/typed-input.ts";
import { distanceHint, distancesTo, type Area } from "./aiming.ts";
import type { Control, Option } from "./controls.ts";
import { actorOptions, alliesOf, candidates, targetedActors } from "./targets.ts";

/** Holds the ability that an action is playing. The action hands it to its roll dialog. */
export interface Using {
  key: string;
  name: string;
  /** A ruleset may leave out those that its own card plays. */
  outcomes: readonly Outcome[];
  /** Those whom the card that it answers gives it. With none, its owner picks. */
  targets?: readonly Ref[];
  subject?: Ref;
  numbers?: Scores;
  /** Those whom the map puts in its area. Its dialog starts with them. */
  area?: Area;
  /** How far its given targets are, where the ruleset has measured that. */
  distances?: Distance[];
}

/** Describes a roll that is being set up. */
export interface RollSituation {
  /** `roll` holds the kinds of roll, `score` the scores used, `item` the ids of the gear used, and so on. */
  facts: Facts;
  /** Absent if the dialog has no picker. Core then adds one, where an ability needs it. */
  targets?: readonly ActorModel[];
  /** How far the weapon reaches: one of the ruleset's bands, or metres. An ability's own range comes first. */
  range?: string;
}

/** Tells a roll dialog whose abilities take part. */
export interface RollAbilities<V> {
  actor: ActorModel;
  using?: Using;
  /** Null where no other ability takes part, as in a reroll. */
  situation(values: V): RollSituation | null;
  /** Lists the targets of a dialog that has a picker but no situation. */
  targets?(values: V): readonly ActorModel[];
}

/** Holds what the abilities that take part do to a roll. */
export interface Assistance {
  adjustments: Adjustment[];
  /** What they cost, by track. */
  cost: Cost;
  /** The use of the ability that is being played, for a ruleset whose own card plays some of its outcomes. */
  own?: Played;
}

/** Holds all that follows from a dialog's values. */
export interface Chosen {
  plays: Played[];
  controls: Control[];
  lines: Line[];
  notes: string[];
  costs: CardChange[];
  distances: Distance[];
  refusal: Refusal | null;
}

interface Entry {
  held: Held;
  outcomes: readonly Outcome[];
  scores: Scores;
  /** It takes part without a tick. */
  sure: boolean;
}

const TICKS = "abilities";
const PICKED = "abilityTargets";
const timesOf = (key: string): string => `times-${key}`;
const dieOf = (key: string): string => `die-${key}`;
const diceKey = (key: string): string => `dice-${key}`;

/** Works out the abilities of one roll dialog, from its values and the actors as they are now. */
export class AbilityChoices<V extends object> {
  readonly #question: RollAbilities<V>;
  readonly #rules: AbilityRules;

  private constructor(question: RollAbilities<V>, rules: AbilityRules) {
    this.#question = question;
    this.#rules = rules;
  }

  /** Gives null for a dialog in which no ability can take part. */
  static for<V extends object>(question: RollAbilities<V> | undefined): AbilityChoices<V> | null {
    const rules = question && abilityRulesOf(question.actor.scope);
    return rules ? new AbilityChoices(question, rules) : null;
  }

  get #actor(): ActorModel {
    return this.#question.actor.current;
  }

  get #candidates(): ActorModel[] {
    return [...new Set([...candidates({ of: this.#rules.model }), ...targetedActors({ of: this.#rules.model })])];
  }

  /** The values that it adds to the dialog's own. */
  get initial(): Data {
    const { held } = this.#actor.abilities;
    const repeated = held.filter(({ ability }) => ability.repeat).map(({ key }): [string, number] => [timesOf(key), 1]);
    return {
      [TICKS]: [],
      [PICKED]: (this.#question.using?.area?.caught ?? targetedActors({ of: ActorModel }).map(({ ref }) => ref)).map(
        ({ uuid }) => uuid,
      ),
      ...Object.fromEntries(repeated),
      ...Object.fromEntries(held.filter(spendsManyDice).map(({ key }) => [diceKey(key), ["0"]])),
    };
  }

  #entries(situation: RollSituation | null): Entry[] | Refusal {
    const { using } = this.#question;
    const { abilities } = this.#actor;
    const now = (): Circumstances => abilities.circumstances(situation?.facts, situation?.targets);
    const others = situation ? applying(abilities.held, { stage: "beforeRoll" }, now, this.#rules) : [];
    const held = using && abilities.at(using.key);
    if (using && !held) return refuse("abilityGone", { name: using.name });
    const scores = held || others.length > 0 ? abilities.scores : {};
    const used = held ? [{ held, outcomes: using.outcomes, sure: true, scores: { ...scores, ...using.numbers } }] : [];
    const rest = others.filter((each) => each.held !== held && usesLeft(each.held, scores) > 0);
    // What costs something is never spent unasked, even if it is always on.
    return [
      ...used,
      ...rest.map((each) => ({
        ...each,
        scores,
        sure: each.sure && !Object.values(each.held.ability.cost).some(Boolean),
      })),
    ];
  }

  #play({ held, outcomes, scores }: Entry, values: Data): Played | Refusal {
    const { ref, scope } = this.#actor;
    const [times, die] = [
      values[timesOf(held.key)],
      [values[dieOf(held.key)]].find((face) => held.tokens?.faces.includes(face as number)),
    ];
    const places = values[diceKey(held.key)] as string[] | undefined;
    const dice = held.tokens?.faces.length ? places?.flatMap((at) => held.tokens?.faces[Number(at)] ?? []) : undefined;
    const chosen = { times: Number(times ?? 1), die: die as number | undefined, dice };
    const made = play(held, outcomes, { ...chosen, scores, words: this.#rules, now: timeIn(scope) });
    return isRefusal(made) ? { ...made, details: { ...made.details, ability: held.name } } : { ...made, owner: ref };
  }

  #cannotPay(plays: readonly Played[]): Refusal | null {
    const { scope, ref } = this.#actor;
    return cannotPay(abilityCosts(scope, ref.uuid, plays));
  }

  #option(entry: Entry, made: Played | Refusal, ticked: boolean): Option {
    const { held, scores } = entry;
    const { scope } = this.#actor;
    const refusal = isRefusal(made) ? made : this.#cannotPay([made]);
    const left = usesLeft(held, scores);
    const words = isRefusal(made)
      ? []
      : [playText(scope, made), left < Infinity && plural("QUINTE.core.abilities.left", left)];
    const hint = refusal ? reasonFor(refusal, scope) : words.filter(Boolean).join(" · ");
    return { value: held.key, label: held.name, hint, disabled: !!refusal && !ticked };
  }

  #amountControls({ held: { key, name, ability, tokens }, scores }: Entry): Control[] {
    if (spendsManyDice({ ability, tokens })) {
      const kept = (tokens?.faces ?? []).map((face, at) => ({ value: String(at), label: String(face) }));
      const label = t("QUINTE.core.abilities.dice", { name });
      return kept.length > 1 ? [{ kind: "checks", name: diceKey(key), label, options: kept }] : [];
    }
    const max = mostTimes(ability, scores);
    const times: Control = {
      kind: "number",
      name: timesOf(key),
      label: t("QUINTE.core.abilities.times", { name }),
      min: 1,
      max,
    };
    const faces = [...new Set(areDice(tokens) && ability.cost.tokens ? tokens?.faces : [])];
    const options = faces.map((value) => ({ value, label: String(value) }));
    const die: Control = { kind: "select", name: dieOf(key), label: t("QUINTE.core.abilities.die", { name }), options };
    return [...(max > 1 ? [times] : []), ...(faces.length > 1 ? [die] : [])];
  }

  #defences({ facts, targets = [] }: RollSituation): Played[] {
    return targets.flatMap((target) => standingDefences(target, this.#actor, facts));
  }

  /** Tells whether the map decides which allies a use reaches. */
  #gathersAllies({ key, landings }: Played): boolean {
    const { using } = this.#question;
    const isOwn = key === using?.key && !!using.area && this.#actor.abilities.at(key)?.ability.aim?.area === "allies";
    return isOwn && landings.some(({ to }) => to === "allies" || to === "party");
  }

  /** Measures to the targets that the user picks. Those that an earlier card gives were judged there. */
  #distances(situation: RollSituation | null, picked: Ref[] | null): Distance[] {
    const { using } = this.#question;
    if (using?.targets?.length) return using.distances ?? [];
    const own = using && this.#actor.abilities.at(using.key)?.ability.aim;
    const aim = own ?? (situation?.range === undefined ? null : { range: situation.range });
    const targets = situation?.targets?.map(({ ref }) => ref) ?? picked ?? [];
    return aim ? distancesTo(this.#actor, targets, aim, using) : [];
  }

  #mapNotes(distances: readonly Distance[]): string[] {
    const { using } = this.#question;
    const noted = distances.filter(({ beyond }) => beyond ?? distances.length === 1);
    const bursts = !!using && !using.targets?.length && !!this.#actor.abilities.at(using.key)?.ability.aim?.radius;
    const lacksCentre = bursts && !using.area && !!canvas.scene;
    return [
      ...noted.map((each) => distanceNote(this.#actor.scope, each)),
      ...(lacksCentre ? [t("QUINTE.core.distance.noCentre")] : []),
    ];
  }

  /** Gives a use those whom it may reach, where its card will not name them. */
  #aimed(played: Played, picked: Ref[] | null): Played {
    const { using } = this.#question;
    const reaches = (...words: string[]): boolean => played.landings.some(({ to }) => words.includes(to));
    const own = using?.key === played.key ? using : undefined;
    const targets = own?.targets?.length ? [...own.targets] : reaches("targets") || played.resist ? picked : null;
    const near = own?.area && (picked ?? own.area.caught).map(({ uuid }) => uuid);
    const allies = (): Ref[] =>
      alliesOf(this.#actor, this.#rules.model)
        .map(({ ref }) => ref)
        .filter(({ uuid }) => !this.#gathersAllies(played) || near?.includes(uuid));
    const scene = played.landings.some(({ kind }) => kind === "summon") && sceneFor(played.owner.uuid);
    return {
      ...played,
      ...(scene && { scene, landings: played.landings.map((each) => withSummoned(this.#actor.scope, each)) }),
      ...(targets && { targets }),
      ...(own?.subject && { subject: own.subject }),
      ...(reaches("allies", "party") && { allies: allies() }),
    };
  }

  /** Works out which abilities take part, and what the dialog shows of them. */
  chosen(given: V): Chosen {
    const values = given as Data;
    const { using } = this.#question;
    const { scope, ref } = this.#actor;
    const situation = this.#question.situation(given);
    const entries = this.#entries(situation);
    if (isRefusal(entries))
      return { plays: [], controls: [], lines: [], notes: [], costs: [], distances: [], refusal: entries };
    const ticks = values[TICKS] as string[];
    const all = entries.map((entry) => ({
      entry,
      made: this.#play(entry, values),
      ticked: ticks.includes(entry.held.key),
    }));
    // A wrong formula in an ability that is always on must not stop every roll.
    const isImposed = ({ entry, made }: (typeof all)[number]): boolean =>
      entry.sure && (!isRefusal(made) || entry.held.key === using?.key);
    const taking = all.filter((each) => isImposed(each) || each.ticked);
    const options = all
      .filter((each) => !isImposed(each))
      .map(({ entry, made, ticked }) => this.#option(entry, made, ticked));
    const own = taking.flatMap(({ made }) => (isRefusal(made) ? [] : made));

    const isAimed = (each: Played): boolean => !!each.resist || each.landings.some(({ to }) => to === "targets");
    const needing = own.filter(
      (each) => this.#gathersAllies(each) || (isAimed(each) && !(each.key === using?.key && using.targets?.length)),
    );
    const among = needing.length > 0 && !situation?.targets ? this.#candidates : null;
    const picked =
      among && among.map((each) => each.ref).filter(({ uuid }) => (values[PICKED] as string[]).includes(uuid));
    const picker: Control | null = among && {
      kind: "checks",
      name: PICKED,
      label: t("QUINTE.core.target.label"),
      options: actorOptions(among, (target) => distanceHint(this.#actor, target)),
    };
    const plays = [...own.map((each) => this.#aimed(each, picked)), ...(situation ? this.#defences(situation) : [])];
    const costs = abilityCosts(scope, ref.uuid, plays).filter(({ applies }) => applies === "cost");
    const ticking: Control = { kind: "checks", name: TICKS, label: t("QUINTE.core.abilities.title"), options };
    const unaimed = picked?.length === 0 && needing.some((each) => each.key === using?.key && isAimed(each));
    const distances = this.#distances(situation, this.#question.targets?.(given).map((each) => each.ref) ?? picked);
    return {
      plays,
      costs,
      distances,
      controls: [
        ...(picker ? [picker] : []),
        ...(options.length > 0 ? [ticking] : []),
        ...taking.flatMap(({ entry }) => this.#amountControls(entry)),
      ],
      lines: this.assistance(plays).adjustments.flatMap(({ key, name = "", dice }) =>
        dice.length > 0 ? { label: key ? t(key) : name, value: `+${diceFormula(dice, "+")}` } : [],
      ),
      notes: [
        ...this.#mapNotes(distances),
        ...all.filter(isImposed).flatMap(({ made }) => {
          const text = isRefusal(made) ? "" : playText(scope, made);
          return text && !isRefusal(made) ? t("QUINTE.core.abilities.named", { name: made.name, text }) : [];
        }),
      ],
      refusal:
        taking.map(({ made }) => made).find(isRefusal) ??
        unknownSummons(scope, plays) ??
        cannotPay(costs) ??
        (unaimed ? refuse("pickSomeone") : null),
    };
  }

  /** Gives what the ruleset's rules read of these uses. A foe's ability keeps its name to itself. */
  assistance(plays: readonly Played[]): Assistance {
    const { uuid } = this.#actor.ref;
    const adjustments = plays.flatMap((each) => {
      const target = each.owner.uuid;
      if (target === uuid) return adjustmentsOf(each);
      const name = forAnyone(() => seesNumbers(target)) ? {} : { key: "QUINTE.core.target.label", name: undefined };
      return adjustmentsOf(each).map((adjustment) => ({ ...adjustment, ...name, target }));
    });
    const paid = plays.filter(({ owner }) => owner.uuid === uuid);
    return { adjustments, cost: totalCost(paid), own: paid.find(({ key }) => key === this.#question.using?.key) };
  }

  /** Lists the dice that these uses throw. */
  dice(plays: readonly Played[]): DiceSpec[] {
    return plays.flatMap(({ landings }) => landings.flatMap((landing) => diceOf(landing, this.#rules)));
  }

  /** Gives these uses their faces, one list for each group of `dice`. */
  thrown(plays: readonly Played[], faces: readonly number[][]): Played[] {
    return withFaces(plays, faces, this.#rules);
  }
}
