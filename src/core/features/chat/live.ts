// Draws cards into the chat, and redraws those on screen when the journals change.
import { applyAutomatic, applyStep, finishStep, undoStep } from "../../cards/apply.ts";
import { cardAt, cardOf, type Card } from "../../cards/card.ts";
import { stepAt } from "../../cards/steps.ts";
import { diceLanded } from "../../foundry/dice.ts";
import { runReportingErrors } from "../../foundry/notify.ts";
import { onSignal } from "../../foundry/signals.ts";
import { rendererOf } from "../../foundry/templates.ts";
import { handleAction, keepKeys, type Click } from "../../ui/events.ts";
import { morph } from "../../ui/morph.ts";
import { contextOf, offerId, pressed, unfolded } from "./context.ts";
import { applyRows, undoRows } from "./list.ts";
import { openOffers } from "./rows.ts";
import { takeOffer } from "./taking.ts";
import { isReply, showParent } from "./thread.ts";

interface Drawn {
  id: string;
  content: Element;
  sender: Element | null;
  shown: string;
  since: number;
}

/** A card is drawn before Foundry puts it on the page, so one that is off the page gets this long to appear. */
const ATTACH_TIMEOUT = 10_000;
/** Other cards wait this long after a change, so that the card that was clicked, and the server's answer, come first. */
const REDRAW_DELAY = 40;
const SLICE_DURATION = 4;

const drawn = new Set<Drawn>();
let due: Drawn[] = [];
let working = false;
let renderCard: ((context: object) => string) | undefined;

function draw(target: Drawn, card: Card): void {
  const context = contextOf(card);
  const shown = JSON.stringify(context);
  if (shown === target.shown) return;
  target.shown = shown;
  // The stored speaker is the name that anyone may know.
  const name = card.header.readable ? card.actor.name : "";
  if (name && name !== target.sender?.textContent) target.sender?.replaceChildren(name);
  const holder = target.content.ownerDocument.createElement("div");
  holder.innerHTML = renderCard?.(context) ?? "";
  const next = holder.firstElementChild;
  if (!next) return;
  const prior = target.content.querySelector(":scope > .q-card");
  if (prior) morph(prior, next);
  else target.content.replaceChildren(next);
}

function clickOffer(card: Card, { data, quick }: Click): Promise<void> {
  const offer = openOffers(card).find((each) => offerId(each) === data.offer);
  const picked = offer?.picks?.filter((index) => pressed.has(`${card.id}.${index}`)) ?? [];
  return takeOffer(card, offer, { quick, picked });
}

function toggle(set: Set<string>, key: string): void {
  if (!set.delete(key)) set.add(key);
  redrawCards();
}

async function act(card: Card, click: Click): Promise<void> {
  const { action, data } = click;
  if (action === "offer") return clickOffer(card, click);
  if (action === "applyAll") return applyRows(card);
  if (action === "undoAll") return undoRows(card);
  if (action === "copy") return (await import("../windows.ts")).copyCard(card, data.format ?? "");
  if (action === "copyRun") return (await import("../windows.ts")).copyCardsFrom(card);
  if (action === "amend") return (await import("../windows.ts")).amendCard(card);
  if (action === "pickDie") toggle(pressed, `${card.id}.${data.index ?? ""}`);
  if (action === "unfold") toggle(unfolded, card.id);
  const step = stepAt(card.id, data.step ?? "", data.target ?? "");
  const applied = step && action === "apply" && (await applyStep(step, data.choice, Number(data.revision)));
  // The changes that need no click were waiting for this cost.
  if (applied && step.isCost) await applyAutomatic(card);
  if (step && action === "undo") await undoStep(step, Number(data.revision));
  if (step && action === "finish") await finishStep(step);
}

/** Fills a message's element. If the card's data cannot be read, its plain content stays. */
function drawCard(message: ChatMessage.Implementation, html: HTMLElement): void {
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
  html.classList.toggle("q-reply", isReply(card));
  drawn.add(target);
  try {
    draw(target, card);
  } catch (error) {
    drawn.delete(target);
    console.error(error);
    return;
  }
  const onAction = async (click: Click): Promise<void> => {
    const current = cardAt(card.id);
    if (!current) return;
    if (click.action === "showParent") {
      showParent(current, content);
      return;
    }
    await act(current, click);
    const after = cardAt(card.id);
    if (after) draw(target, after);
  };
  keepKeys(content);
  // The chat log's own actions would miss a card that is popped out, so each card listens for itself.
  content.addEventListener("click", (event) => {
    const element = (event.target as HTMLElement).closest<HTMLElement>("[data-action]");
    if (!element || !content.contains(element)) return;
    // After a click on Apply, Space must pause the game, and not press the Undo that took its place.
    if (event.detail && element.ariaDisabled !== "true") element.blur();
    handleAction(event, element, content, onAction);
  });
}

/** Loads the template that a card needs before it can be drawn. */
export async function loadCardTemplate(): Promise<void> {
  renderCard ??= await rendererOf("core/card");
}

/** Draws cards ahead of every module's hook, so that a module finds the card, and what it adds is kept. */
export function drawCardsFirst(): void {
  Hooks.on("renderChatMessageHTML", (message, html) => drawCard(message, html));
}

function redrawSlice(): void {
  // An earlier card may tell the result of the dice that are still rolling.
  const landed = diceLanded();
  if (landed) return void landed.then(redrawSlice);
  const start = performance.now();
  for (let target = due.pop(); target; target = performance.now() - start < SLICE_DURATION ? due.pop() : undefined) {
    const card = cardAt(target.id);
    const current = target;
    if (!card || (!target.content.isConnected && start - target.since > ATTACH_TIMEOUT)) drawn.delete(target);
    else runReportingErrors(() => draw(current, card));
  }
  working = due.length > 0;
  if (working) setTimeout(redrawSlice);
}

/** Draws every card again, the newest first, in slices that leave the page responsive. */
function redrawCards(): void {
  due = [...drawn];
  if (!working) setTimeout(redrawSlice, REDRAW_DELAY);
  working = true;
}

/** Redraws the cards on screen whenever something that they show may have changed. */
export function redrawCardsOnChange(): void {
  onSignal(redrawCards);
}
