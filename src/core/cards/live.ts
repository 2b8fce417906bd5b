// Draws cards into the chat, and keeps those on screen true to the journals.
import { morph } from "../apps/morph.ts";
import { onClick, type Click } from "../apps/events.ts";
import { atAGlance } from "../foundry/glance.ts";
import { onSignal } from "../foundry/signals.ts";
import { attempt } from "../foundry/words.ts";
import { cardAt, cardOf, type Card } from "./card.ts";
import { offerId, pressed, running, unfolded } from "./context.ts";
import { drawingOf, forgetDrawing, keepDrawing, keptDrawing } from "./drawing.ts";
import { applyStep, finishStep, undoStep } from "./landing.ts";
import { openOffers } from "./rows.ts";
import { stepAt } from "./steps.ts";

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
let due: Drawn[] = [];
let working = false;

async function draw(target: Drawn, card: Card, drawing = drawingOf(card)): Promise<void> {
  const { shown } = drawing;
  if (shown === target.shown) return;
  target.shown = shown;
  // The stored speaker is the name that anyone may know.
  const name = card.envelope.readable ? card.actor.name : "";
  if (name && name !== target.sender?.textContent) target.sender?.replaceChildren(name);
  const next = await drawing.element();
  if (target.shown !== shown || !next) return;
  const prior = target.content.querySelector(":scope > .q-card");
  if (prior) morph(prior, next);
  else target.content.replaceChildren(next);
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

function flip(set: Set<string>, key: string): void {
  if (!set.delete(key)) set.add(key);
  redrawCards();
}

async function act(card: Card, click: Click): Promise<void> {
  const { action, data } = click;
  if (action === "offer") return takeOffer(card, click);
  if (action === "copy") return (await import("./copy.ts")).copyCard(card, data.format ?? "");
  if (action === "copyRun") return (await import("./copy.ts")).copyRun(card);
  if (action === "amend") return (await import("../referee/amend.ts")).amendCard(card);
  if (action === "pickDie") flip(pressed, `${card.id}.${data.index ?? ""}`);
  if (action === "unfold") flip(unfolded, card.id);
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
    const kept = keptDrawing(card);
    await draw(target, card, kept ?? keepDrawing(card));
    // A kept drawing is checked, since a card may read what gives no signal, such as the log.
    if (kept) redrawSoon([...due, target]);
  } catch (error) {
    drawn.delete(target);
    console.error(error);
    return;
  }
  onClick(content, async (click) => {
    const current = cardAt(card.id);
    // Undo appears where Apply stood: the second half of a double click must not reach it.
    if (!current || (click.repeat && click.action !== "unfold")) return;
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
  if (working) setTimeout(workSlice);
}

function workSlice(): void {
  atAGlance(work);
}

/** The newest first, in slices that leave the page responsive. */
function redrawSoon(targets: Drawn[]): void {
  due = targets;
  if (!working) setTimeout(workSlice, LULL);
  working = true;
}

function redrawCards(): void {
  forgetDrawing();
  redrawSoon([...drawn]);
}

export function keepCardsLive(): void {
  onSignal(redrawCards);
}
