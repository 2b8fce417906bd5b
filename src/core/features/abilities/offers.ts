// The buttons that abilities put on a card: to resist it, to play its impacts, and to answer it.
import { answerStep, automaticPlay } from "../../cards/abilities/answers.ts";
import { abilityCosts } from "../../cards/abilities/costs.ts";
import { abilityHarms, impactOffers } from "../../cards/abilities/outcomes.ts";
import { reaches, resistStep, situationOf, targetsOf } from "../../cards/abilities/reach.ts";
import { abilityRulesOf, type AbilityRules } from "../../cards/abilities/rules.ts";
import type { CardSituation } from "../../cards/situation.ts";
import { playText } from "../../cards/abilities/words.ts";
import type { Card } from "../../cards/card.ts";
import { original } from "../../cards/chain.ts";
import { cannotPay, overdrawn } from "../../cards/cost.ts";
import { isLatest, isRecent } from "../../cards/links.ts";
import type { Offer } from "../../cards/offer.ts";
import { stepsLeftBy } from "../../cards/steps.ts";
import { t } from "../../foundry/i18n.ts";
import { ActorModel } from "../../models/actor.ts";
import { modelAt, type Ref } from "../../models/lookup.ts";
import type { Stage } from "../../rules/abilities/ability.ts";
import { adjustsNow, applying, type Applying, type Circumstances, type Facts } from "../../rules/abilities/applies.ts";
import { play, withoutRoll } from "../../rules/abilities/play.ts";
import { usesLeft } from "../../rules/abilities/supply.ts";
import { hash } from "../../rules/hash.ts";
import { isRefusal } from "../../rules/refusal.ts";
import type { Using } from "../../ui/ability-choices.ts";
import { areAllies, present } from "../../ui/targets.ts";

/** Holds the arguments of the action that answers a card with an ability. */
export interface AnswerArgs {
  using: Using;
  /** The step that it answers. `replace` revises the roll. */
  step: string;
  /** Set for help that is handed to the roller. Its card stands alone, so that their reroll does not undo it. */
  once?: string;
}

/** Holds the arguments of the action that resists an ability. */
export interface ResistArgs {
  step: string;
  what: string[];
  difficulty?: number;
}

/** Describes one chance that a card gives abilities to step in. */
interface Opening {
  stage: Stage;
  subject: Ref;
  /** Those on the other side of it. */
  others: readonly Ref[];
  facts?: Facts;
  /** The roll can no longer be changed. */
  settled?: boolean;
}

function resistOffers(card: Card, situation: CardSituation): Offer[] {
  return card.abilities.flatMap((played, index) => {
    const { resist } = played;
    if (!resist) return [];
    const reached = targetsOf(situation, played).filter((target) => reaches(situation, target));
    return reached.map(({ uuid, name }): Offer => {
      const step = resistStep(index, { uuid, name });
      const args: ResistArgs = { step, what: resist.what, difficulty: resist.difficulty ?? situation.resistAt };
      return {
        step,
        label: t("QUINTE.core.abilities.resist"),
        hint: name,
        by: { uuid, name },
        action: "resistAbility",
        args,
      };
    });
  });
}

function openingsOf(card: Card, situation: CardSituation): Opening[] {
  const { actor, id, kind, source } = card;
  const { facts, targets = [], harms = [], announces, defends, settled } = situation;
  const [recent, rolled] = [isRecent(id), !!facts.roll?.length && !!actor.uuid];
  const attacker = actor.uuid ? [actor] : [];
  const open = [...harms, ...abilityHarms(card, situation)].filter(
    ({ step, target }) => !card.applied(step, target.uuid),
  );
  const aims = rolled && recent && !defends && (announces ?? situation.success !== undefined);
  const isOwnRoll =
    rolled && recent && !announces && source.link?.mode !== "extend" && isLatest(id, kind.type, actor.uuid);
  return [
    ...(isOwnRoll
      ? [
          {
            stage: "afterRoll",
            subject: actor,
            others: targets,
            settled: typeof settled === "function" ? settled() : settled,
          } as const,
        ]
      : []),
    ...(aims ? targets : []).map((target): Opening => {
      const hit = reaches(situation, target);
      const own = (facts.result ?? []).filter((word) => word !== "success" && word !== "failure");
      const result = hit === null ? undefined : [...own, hit ? "success" : "failure"];
      return { stage: "targeted", subject: target, others: attacker, facts: { result }, settled: target.settled };
    }),
    ...[...new Map(open.map(({ target }) => [target.uuid, target])).values()].map((subject): Opening => ({
      stage: "damage",
      subject,
      others: attacker,
      facts: harms.find(({ target }) => target.uuid === subject.uuid)?.facts,
    })),
  ];
}

/** Lists the abilities that were used on a card or on one that led to it. None is offered again, so no chain is endless. */
function usedBefore(card: Card | null): string[] {
  return card ? [...card.abilities.map(({ owner, key }) => owner.uuid + key), ...usedBefore(card.parent)] : [];
}

/** Tells whether an ability has counted already, with no button. */
function isAutomatic(owner: ActorModel, each: Applying, { stage }: Opening, now: Circumstances): boolean {
  if (stage === "damage") return !!automaticPlay(owner, each, now);
  const { cost, uses } = each.held.ability;
  return (
    stage === "targeted" && each.sure && each.outcomes.every(adjustsNow) && !uses && !Object.values(cost).some(Boolean)
  );
}

function answersBy(
  owner: ActorModel,
  card: Card,
  situation: CardSituation,
  opening: Opening,
  rules: AbilityRules,
): Offer[] {
  const { stage, settled } = opening;
  const subject = modelAt(opening.subject.uuid, ActorModel);
  if (!subject) return [];
  const relation = subject.actor === owner.actor ? "own" : areAllies(owner, subject) ? "ally" : "foe";
  // Against a foe's roll or harm, that foe is the target.
  const targets = relation === "foe" ? [subject.ref] : opening.others.map(({ uuid, name }) => ({ uuid, name }));
  const { numbers } = situation;
  const facts = { ...situation.facts, ...opening.facts };
  const against = targets.flatMap(({ uuid }) => modelAt(uuid, ActorModel) ?? []);
  const now = (): Circumstances => owner.abilities.circumstances(facts, against, numbers);
  return applying(owner.abilities.held, { stage, relation }, now, rules).flatMap((each): Offer[] => {
    const { held, outcomes } = each;
    const { key, name, ability } = held;
    const adjusts = outcomes.some(adjustsNow);
    const circumstances = now();
    const isSpent = usesLeft(held, circumstances.scores) < 1 || usedBefore(card).includes(owner.ref.uuid + key);
    if (isSpent || (adjusts && settled) || (relation === "own" && isAutomatic(owner, each, opening, circumstances)))
      return [];
    // What does not adjust an announced roll is offered on the roll's own card.
    if (situation.announces && !adjusts) return [];
    const revises = adjusts && stage === "afterRoll";
    const step =
      revises && relation === "own" ? "replace" : answerStep(stage, hash(owner.ref.uuid, key, subject.ref.uuid));
    // Help is given once to a roll, however often its card is replaced.
    const once = revises && relation !== "own" ? original(card).id + step : undefined;
    if (once && game.messages.has(hash("ability", once))) return [];
    const given = once ? withoutRoll({ ...ability, when: stage }, outcomes) : outcomes;
    const made = play(held, given, { scores: circumstances.scores, words: rules });
    const costs = isRefusal(made) ? [] : abilityCosts(card.scope, owner.ref.uuid, [{ ...made, owner: owner.ref }]);
    const undone = step === "replace" ? stepsLeftBy([card, ...card.replaced()]) : [];
    const refusal = isRefusal(made) ? made : (cannotPay(costs) ?? overdrawn(costs, undone));
    // What follows from one's success spares the targets that the roll missed.
    const follows = stage === "afterRoll" && ability.if.some(({ values, not }) => !not && values.join() === "success");
    const missed = follows ? (situation.targets ?? []).filter(({ hit }) => hit === false) : [];
    const reached = targets.filter(({ uuid }) => !missed.some((target) => target.uuid === uuid));
    const args: AnswerArgs = {
      step,
      once,
      using: { key, name, outcomes: given, targets: reached, subject: subject.ref, numbers },
    };
    const whose = relation === "own" && (owner.ref.uuid === card.actor.uuid || !game.user.isGM) ? "" : owner.ref.name;
    const hint = [whose, relation !== "own" && `→ ${subject.ref.name}`, !isRefusal(made) && playText(card.scope, made)];
    // Someone who cannot act is still protected by their own abilities.
    const unable = stage === "damage" && relation === "own" ? null : owner.cannotAct();
    if (unable) return [];
    return [
      {
        step,
        id: key,
        label: name,
        hint: hint.filter(Boolean).join(" · "),
        by: owner.ref,
        refusal,
        action: "answerWithAbility",
        args,
      },
    ];
  });
}

/** Lists the answers that abilities could give to a card, for those present who pass `counts`. */
function answersOn(card: Card, situation: CardSituation, counts: (owner: ActorModel) => boolean): Offer[] {
  const rules = abilityRulesOf(card.scope);
  if (!rules) return [];
  const openings = openingsOf(card, situation);
  const subjects = openings.flatMap(({ subject }) => modelAt(subject.uuid, ActorModel) ?? []);
  const others = openings.length > 0 && isRecent(card.id) ? present(rules.model, { any: true }) : [];
  const owners = [...new Set([...subjects, ...others])].filter(
    (owner) => counts(owner) && owner.abilities.held.length > 0,
  );
  return openings.flatMap((opening) => owners.flatMap((owner) => answersBy(owner, card, situation, opening, rules)));
}

/** Lists the buttons that abilities put on a card for this user. */
export function abilityOffers(card: Card): Offer[] {
  if (!abilityRulesOf(card.scope) || (!card.kind.situation && !card.source.abilities?.length)) return [];
  const situation = situationOf(card);
  return [
    ...resistOffers(card, situation),
    ...impactOffers(card, situation),
    ...answersOn(card, situation, ({ actor }) => actor.isOwner),
  ];
}

/** Tells whether anyone, whoever plays them, could answer a card with an ability now. */
export function awaitsAbility(card: Card): boolean {
  return answersOn(card, situationOf(card), () => true).some(({ step, refusal }) => !refusal && !card.reply(step));
}
