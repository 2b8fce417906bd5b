// Cards and a late difficulté change a roll. Each action here posts a chat card that takes the roll's place.
import { situationOf } from "../../../core/cards/abilities/reach.ts";
import { cardAt, type Card } from "../../../core/cards/card.ts";
import { cardsThatWaited } from "../../../core/cards/links.ts";
import { stepAt } from "../../../core/cards/steps.ts";
import { plural, t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { seesNumbers } from "../../../core/models/visibility.ts";
import { withoutRoll } from "../../../core/rules/abilities/play.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { runAction } from "../../../core/ruleset/run-action.ts";
import { optionsOf, type Control } from "../../../core/ui/controls.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { plainText } from "../../../core/ui/plain-link.ts";
import type { NpqActionArgs } from "../cards/calls.ts";
import { cannotChange, coupAbilities, rollCard } from "../cards/roll.ts";
import { difficultySecret, type Rolled, type RollRequest } from "../cards/rolled.ts";
import type { NpqCharacter } from "../models/character.ts";
import { NpqCoup } from "../models/items.ts";
import { settings } from "../models/settings.ts";
import { deck } from "../models/shared-pools.ts";
import { GM, heldBy } from "../rules/deck.ts";
import { weakestFirst } from "../rules/poignee.ts";
import { CARD_USES, resultOf } from "../rules/roll.ts";
import { cardOptions, faceOptions } from "./controls.ts";
import { rollLots } from "./dice.ts";
import { postRoll } from "./post-roll.ts";

function replaceRoll(actor: NpqCharacter, card: Card<Rolled>, change: Partial<RollRequest>): Promise<Card | null> {
  return postRoll(actor, { ...card.data, ...change }, { link: card.replace(), lots: card.data.lots });
}

/** Words how a roll would turn out. It leaves out an outcome that would give a hidden difficulté away. */
function previewText(request: RollRequest): string {
  const result = resultOf(request, settings.get());
  if (isRefusal(result)) return "";
  const { score, pouvoir, qualites, outcome } = result;
  const secret = difficultySecret(request);
  const seesOutcome = request.difficulty !== null && (!secret || seesNumbers(secret));
  return [
    seesOutcome ? t(`QUINTE.npq.outcomes.${outcome}`) : "",
    t("QUINTE.npq.roll.reading", { score, seuil: request.seuil }),
    plural("QUINTE.npq.roll.qualites", qualites),
    t("QUINTE.npq.roll.pouvoir", { pouvoir }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Lists the cards that were played while no GM was there. They stay in the hand until one comes. */
function pendingCards(): string[] {
  return cardsThatWaited().flatMap((id) => {
    const card = cardAt(id);
    const step = stepAt(id, "play", deck.uuid);
    return card?.is(rollCard) && !card.superseded && step && !step.entry ? (card.data.played?.card ?? []) : [];
  });
}

interface Play {
  card: string;
  use: (typeof CARD_USES)[number];
  die: number;
  coup: string;
}

function playControls(actor: NpqCharacter, data: Rolled, { use }: Play, cards: Control): Control[] {
  const uses = optionsOf("QUINTE.npq.uses", CARD_USES);
  const coups = actor.itemsOf(NpqCoup).map(({ id, ref }) => ({ value: id, label: ref.name }));
  const controls: Control[] = [cards, { kind: "choice", name: "use", label: t("QUINTE.npq.deck.use"), options: uses }];
  if (use === "die")
    controls.push({ kind: "choice", name: "die", label: t("QUINTE.npq.deck.die"), options: faceOptions(data) });
  if (use === "coup") controls.push({ kind: "choice", name: "coup", label: "", options: coups });
  return controls;
}

/** Lists the impacts that nobody would aim at their opponent. */
const BOONS = ["healing", "aspect", "treat", "heal", "effort", "magic", "actions"];

/** Plays a coup's ability on a card that answers the roll, so that the GM's veto undoes it. */
export async function playCoup(
  actor: NpqCharacter,
  card: Card<Rolled>,
  { key }: NpqActionArgs["playCoup"],
): Promise<Card | null> {
  const held = coupAbilities(actor.current, card.data).find((each) => each.key === key);
  if (!held) return notifyRefusal(refuse("noAbility"));
  const { name, ability } = held;
  const { foe } = card.data;
  const helps = ability.outcomes.some(({ to, what }) => to === "targets" && BOONS.includes(what));
  const using = {
    key,
    name,
    outcomes: ability.roll ? ability.outcomes : withoutRoll(ability, ability.outcomes),
    targets: foe && !helps ? [{ uuid: foe.uuid, name: foe.name }] : [],
    numbers: situationOf(card).numbers,
  };
  return runAction("npq", { action: "answerWithAbility", args: { using, step: "coup" } }, { actor, card });
}

/** Plays a card from the hand on a roll. `coup` is the id of a coup to start from. */
export async function playCard(actor: NpqCharacter, card: Card<Rolled>, coup?: string): Promise<Card | null> {
  const { data } = card;
  const pending = pendingCards();
  const playable = (): NpqCharacter["hand"] => actor.current.hand.filter(({ id }) => !pending.includes(id));
  const changeOf = ({ card: id, use, die, coup: item }: Play): Partial<RollRequest> => {
    const chosen = actor.itemsOf(NpqCoup).find((each) => each.id === item);
    const text = [chosen?.ref.name, plainText(chosen?.description ?? "", false).slice(0, 300)]
      .filter(Boolean)
      .join(" – ");
    const detail = use === "die" ? { replaces: die } : use === "coup" ? { coup: text, item } : {};
    return { played: { card: id, use, ...detail }, magic: data.magic || use === "magic" };
  };
  const refusalOf = (play: Play): Refusal | null => {
    const over = cannotChange(card);
    if (over) return over;
    if (actor.current.handUnsettled) return refuse("unsettled");
    if (!playable().some(({ id }) => id === play.card)) return refuse("notInHand");
    if (play.use === "coup" && !play.coup) return refuse("noCoup");
    const result = resultOf({ ...data, ...changeOf(play) }, settings.get());
    return isRefusal(result) ? result : null;
  };
  const die = weakestFirst(data.faces).find((index) => data.faces[index] !== 1) ?? 0;
  const play = await ask<Play>({
    scope: "npq",
    title: t("QUINTE.npq.deck.play"),
    confirm: t("QUINTE.npq.deck.play"),
    needs: [actor.ref],
    initial: {
      card: playable()[0]?.id ?? "",
      use: coup ? "coup" : "die",
      die,
      coup: coup ?? actor.itemsOf(NpqCoup)[0]?.id ?? "",
    },
    view: (values) => ({
      controls: playControls(actor, data, values, {
        kind: "choice",
        name: "card",
        label: "",
        options: cardOptions(playable()),
      }),
      notes: refusalOf(values) ? [] : [previewText({ ...data, ...changeOf(values) })],
      refusal: refusalOf(values),
    }),
  });
  const posted = play && (await replaceRoll(actor, card, changeOf(play)));
  if (!posted?.is(rollCard)) return null;
  // A coup that can do several things leaves the choice on the card.
  const [only, other] = coupAbilities(actor.current, posted.data);
  if (only && !other) await playCoup(actor, posted, { key: only.key });
  return posted;
}

/** Refuses the card that a player put down, or buys it back for two others. */
export async function vetoCard(
  actor: NpqCharacter,
  card: Card<Rolled>,
  { veto }: NpqActionArgs["vetoCard"],
): Promise<Card | null> {
  const { played } = card.data;
  const lots = veto === "bought" ? await rollLots(2) : undefined;
  // Playing for magic points turned the roll's magic on, so it goes back to what was first asked.
  const first = card.replaced().at(-1);
  const magic = first?.is(rollCard) ? first.data.magic : card.data.magic;
  return played && replaceRoll(actor, card, { played: { ...played, veto, lots }, magic });
}

/** Gives the difficulté of a roll that was made without one. */
export async function giveDifficulty(actor: NpqCharacter, card: Card<Rolled>): Promise<Card | null> {
  const given = await ask({
    scope: "npq",
    title: t("QUINTE.npq.roll.setDifficulty"),
    needs: [actor.ref],
    initial: { difficulty: card.data.difficulty ?? 1 },
    view: (values) => ({
      controls: [{ kind: "number", name: "difficulty", label: t("QUINTE.npq.roll.difficulty"), min: 0, max: 100 }],
      notes: [previewText({ ...card.data, ...values })],
    }),
  });
  return given && replaceRoll(actor, card, given);
}

/** Plays one of the GM's cards against a roll. */
export async function playAgainst(actor: NpqCharacter, card: Card<Rolled>): Promise<Card | null> {
  const cards = heldBy(deck.state.cards, GM);
  const chosen = await ask({
    scope: "npq",
    title: t("QUINTE.npq.deck.gmPlay"),
    needs: [actor.ref],
    initial: { against: cards[0]?.id ?? "" },
    view: (values) => ({
      controls: [{ kind: "choice", name: "against", label: "", options: cardOptions(cards) }],
      refusal: cannotChange(card),
      notes: [previewText({ ...card.data, ...values })],
    }),
  });
  return chosen && replaceRoll(actor, card, chosen);
}
