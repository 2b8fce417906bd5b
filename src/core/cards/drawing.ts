// A card's HTML. The latest is kept, because Foundry draws a new message twice and its author can draw it in advance.
import { renderHtml } from "../foundry/templates.ts";
import { same } from "../rules/paths.ts";
import { Card } from "./card.ts";
import { contextOf } from "./context.ts";

export interface Drawing {
  /** What it shows, as JSON. Two drawings with the same look alike. */
  shown: string;
  /** A fresh copy at each call. */
  element(): Promise<Element | null>;
  /** Makes the next copy now. */
  prepare(): Promise<void>;
}

let kept: { card: Card; drawing: Drawing } | null = null;
let planned: ReturnType<typeof setTimeout> | undefined;

export function drawingOf(card: Card): Drawing {
  const context = contextOf(card);
  let html: Promise<string> | undefined;
  const parse = async (): Promise<Element | null> => {
    const holder = document.createElement("div");
    holder.innerHTML = await (html ??= renderHtml("core/card", context));
    return holder.firstElementChild;
  };
  const ready: Promise<Element | null>[] = [];
  return {
    shown: JSON.stringify(context),
    element: () => ready.pop() ?? parse(),
    async prepare() {
      ready.push(parse());
      await ready[0];
    },
  };
}

/** Call it whenever the world changes. */
export function forgetDrawing(): void {
  clearTimeout(planned);
  kept = null;
}

export function keepDrawing(card: Card): Drawing {
  forgetDrawing();
  kept = { card, drawing: drawingOf(card) };
  return kept.drawing;
}

/** Null unless it is of this card as it is: a module may change what a message says, or who reads it. */
export function keptDrawing({ id, kind, source, envelope }: Card): Drawing | null {
  if (kept?.card.id !== id) return null;
  const { card, drawing } = kept;
  // A draft leaves out what the stored card has empty.
  const said = ({ actor, link, slot, idle, typed, amended, caption, data }: Card["source"]): unknown[] => [
    actor,
    link,
    slot,
    idle,
    typed,
    amended ?? null,
    caption ?? "",
    data,
  ];
  const sameReaders = same({ ...envelope, time: card.envelope.time }, card.envelope);
  return kind === card.kind && sameReaders && same(said(source), said(card.source)) ? drawing : null;
}

/** Draws a new card while its message is on the way to the server. */
export function drawAhead({ kind, source, envelope }: Card): void {
  // A card that follows another changes how both read, and a blind one may show nothing.
  if (source.link || envelope.blind) return;
  // A new card is never too old, whatever this user's clock says.
  const card = new Card(kind, source, { ...envelope, time: Infinity });
  const draw = async (): Promise<void> => keepDrawing(card).prepare();
  forgetDrawing();
  // A later task, so that the message leaves first. A fault is told once the card is drawn in earnest.
  planned = setTimeout(() => void draw().catch(forgetDrawing));
}
