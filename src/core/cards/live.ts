// Draws cards into the chat, and keeps those on screen true to the journals.
import { morph } from "../apps/morph.ts";
import { onClick, type Click } from "../apps/events.ts";
import { onSignal } from "../foundry/signals.ts";
import { renderHtml } from "../foundry/templates.ts";
import { attempt, reasonFor } from "../foundry/words.ts";
import { rulesetOf } from "../registry.ts";
import { cardAt, cardOf, type Card } from "./card.ts";
import { readersView } from "./export.ts";
import { COPY_FORMATS } from "./formats.ts";
import type { Offer } from "./kind.ts";
import { applyStep, finishStep, undoStep } from "./landing.ts";
import { openOffers, rowView } from "./rows.ts";
import { stepAt, stepsOf } from "./steps.ts";

interface Drawn {
  id: string;
  content: Element;
  sender: Element | null;
  shown: string;
  since: number;
}

/** A card is drawn before Foundry puts it on the page, so one that is off the page gets this long to appear. */
const GRACE = 10_000;
/** Other cards wait this long after a change, so that the card that was clicked, and the server's answer, come first. */
const LULL = 40;
const SLICE = 4;

const drawn = new Set<Drawn>();
const running = new Set<string>();
/** The dice that this user has pressed, as `<card>.<position>`. */
const pressed = new Set<string>();
let due: Drawn[] = [];
let working = false;

function offerId({ step, id = "" }: Offer): string {
  return `${step}:${id}`;
}

function contextOf(card: Card): object {
  // Not even the ruleset's colour shows: it would hint at what was rolled.
  if (!card.envelope.readable) return { scope: "core", hidden: true };
  const open = openOffers(card);
  const offers = open.map((offer) => ({
    id: offerId(offer),
    label: offer.label,
    hint: offer.refusal ? reasonFor(offer.refusal, card.scope) : offer.hint,
    disabled: !!offer.refusal || running.has(`${card.id}.${offer.step}`),
  }));
  const { scope, superseded } = card;
  const view = readersView(card);
  const picks = open.flatMap((offer) => (offer.refusal ? [] : (offer.picks ?? [])));
  const dice = view.dice?.map((group, at) => ({
    ...group,
    dice: group.dice.map((die, index) =>
      at === 0 && picks.includes(index) ? { ...die, pickable: true, picked: pressed.has(`${card.id}.${index}`) } : die,
    ),
  }));
  const amendable =
    game.user.isGM &&
    !superseded &&
    card.source.link?.mode !== "extend" &&
    rulesetOf(card.kind.type)?.referee?.amends.includes(card.kind);
  const rows = stepsOf(card).map(rowView);
  return { scope, superseded, ...view, dice, rows, offers, amendable, formats: COPY_FORMATS, name: card.actor.name };
}

async function draw(target: Drawn, card: Card): Promise<void> {
  const context = contextOf(card);
  const shown = JSON.stringify(context);
  if (shown === target.shown) return;
  target.shown = shown;
  // The stored speaker is the name that anyone may know.
  const name = card.envelope.readable ? card.actor.name : "";
  if (name && name !== target.sender?.textContent) target.sender?.replaceChildren(name);
  const fresh = target.content.ownerDocument.createElement("template");
  fresh.innerHTML = await renderHtml("core/card", context);
  if (target.shown !== shown) return;
  const [prior, next] = [target.content.querySelector(":scope > .q-card"), fresh.content.firstElementChild];
  if (prior && next) morph(prior, next);
  else target.content.replaceChildren(fresh.content);
}

async function takeOffer(card: Card, { data, quick }: Click): Promise<void> {
  const offer = openOffers(card).find((each) => offerId(each) === data.offer);
  const key = `${card.id}.${offer?.step ?? ""}`;
  if (!offer || offer.refusal || running.has(key)) return;
  running.add(key);
  redrawCards();
  try {
    await offer.run(quick, offer.picks?.filter((index) => pressed.has(`${card.id}.${index}`)) ?? []);
  } finally {
    running.delete(key);
    redrawCards();
  }
}

async function act(card: Card, click: Click): Promise<void> {
  const { action, data } = click;
  if (action === "offer") return takeOffer(card, click);
  if (action === "pickDie") {
    const key = `${card.id}.${data.index ?? ""}`;
    if (!pressed.delete(key)) pressed.add(key);
    redrawCards();
    return;
  }
  if (action === "copy") return (await import("./copy.ts")).copyCard(card, data.format ?? "");
  if (action === "copyRun") return (await import("./copy.ts")).copyRun(card);
  if (action === "amend") return (await import("../referee/amend.ts")).amendCard(card);
  const step = stepAt(card.id, data.step ?? "", data.target ?? "");
  if (step && action === "apply") await applyStep(step, data.choice, Number(data.revision));
  if (step && action === "undo") await undoStep(step, Number(data.revision));
  if (step && action === "finish") await finishStep(step);
}

/** Fills a message's element. If the card's data cannot be read, its plain content stays. */
export async function drawCard(message: ChatMessage.Implementation, html: HTMLElement): Promise<void> {
  const card = cardOf(message);
  const content = html.querySelector<HTMLElement>(".message-content");
  if (!card || !content) return;
  const target: Drawn = {
    id: card.id,
    content,
    sender: html.querySelector(".message-sender"),
    shown: "",
    since: performance.now(),
  };
  drawn.add(target);
  try {
    await draw(target, card);
  } catch (error) {
    drawn.delete(target);
    console.error(error);
    return;
  }
  onClick(content, async (click) => {
    const current = cardAt(card.id);
    // Undo appears where Apply stood: the second half of a double click must not reach it.
    if (!current || click.repeat) return;
    await act(current, click);
    const after = cardAt(card.id);
    if (after) await draw(target, after);
  });
}

function work(): void {
  const start = performance.now();
  for (let target = due.pop(); target; target = performance.now() - start < SLICE ? due.pop() : undefined) {
    const card = cardAt(target.id);
    const current = target;
    if (!card || (!target.content.isConnected && start - target.since > GRACE)) drawn.delete(target);
    else attempt(() => draw(current, card));
  }
  working = due.length > 0;
  if (working) setTimeout(work);
}

/** The newest first, in slices that leave the page responsive. */
function redrawCards(): void {
  due = [...drawn];
  if (!working) setTimeout(work, LULL);
  working = true;
}

export function keepCardsLive(): void {
  onSignal(redrawCards);
}
